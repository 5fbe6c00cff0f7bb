import { Counter, type PerfCounters } from '../perf/index.ts';
import type { ShapedWord } from './shaped-word.ts';

/** The bound, in characters. An entry counts for a few more than it has. */
const MOST_CACHED_CHARACTERS = 500_000;
const ENTRY_OVERHEAD = 8;
/** From this length on, the engine makes a slice a view that keeps all of its text alive. */
const SHORTEST_VIEW = 13;

/** Words by their setting, a number for all that shaping depends on but the text, and then by their text. */
type Generation = Map<number, Map<string, ShapedWord>>;

/** One document's shaped words. When those in use fill half of it, those not used since the last such time are dropped. */
export class WordCache {
  private recent: Generation = new Map();
  private older: Generation = new Map();
  private recentSize = 0;
  private readonly perf: PerfCounters;

  constructor(perf: PerfCounters) {
    this.perf = perf;
  }

  get(setting: number, text: string): ShapedWord | undefined {
    const known = this.recent.get(setting)?.get(text);
    if (known) return known;
    const olderWords = this.older.get(setting);
    const word = olderWords?.get(text);
    if (word && olderWords?.delete(text)) this.add(setting, text, word);
    return word;
  }

  add(setting: number, text: string, word: ShapedWord): void {
    const size = text.length + ENTRY_OVERHEAD;
    if (size > MOST_CACHED_CHARACTERS / 2) return;
    if (this.recentSize + size > MOST_CACHED_CHARACTERS / 2) this.dropOlder();
    this.recentSize += size;
    let words = this.recent.get(setting);
    if (!words) this.recent.set(setting, (words = new Map()));
    words.set(text.length < SHORTEST_VIEW ? text : ` ${text}`.slice(1), word);
  }

  clear(): void {
    this.recent.clear();
    this.older.clear();
    this.recentSize = 0;
  }

  private dropOlder(): void {
    for (const words of this.older.values()) this.perf.add(Counter.ShapeCacheEvictions, words.size);
    this.older = this.recent;
    this.recent = new Map();
    this.recentSize = 0;
  }
}
