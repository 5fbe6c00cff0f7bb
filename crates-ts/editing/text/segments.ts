import { type Stop, endOf, startOf } from './stop.ts';

let segmenters: Record<'grapheme' | 'word', Intl.Segmenter> | null = null;

/** The locale is fixed, so that the host's does not matter. */
function segmentsOf(text: string, granularity: 'grapheme' | 'word'): Intl.Segments {
  segmenters ??= { grapheme: new Intl.Segmenter('en'), word: new Intl.Segmenter('en', { granularity: 'word' }) };
  // As in Chromium, a full stop parts two words, though not two digits: that is what a comma does.
  return segmenters[granularity].segment(granularity === 'word' ? text.replaceAll('.', ',') : text);
}

function segmentAt(segments: Intl.Segments, index: number): { start: number; end: number; kind: 'word' | 'space' | 'sign' } | null {
  const found = segments.containing(index);
  if (!found) return null;
  const kind = found.isWordLike ? 'word' : found.segment.trim() === '' ? 'space' : 'sign';
  return { start: found.index, end: found.index + found.segment.length, kind };
}

/** From one end of a passage to the nearest end of its neighbour. */
function intoNeighbour(stop: Stop, isForward: boolean): Stop {
  const neighbour = isForward ? stop.passage.next() : stop.passage.previous();
  return !neighbour ? stop : isForward ? startOf(neighbour) : endOf(neighbour);
}

/** Latin letters and signs never join each other, and the segmenter is slow to start and copies the whole text. */
function standsAlone(text: string, index: number): boolean {
  return index >= 0 && index < text.length && /^[ -\u02ff]+$/.test(text.slice(Math.max(0, index - 1), index + 2));
}

export function byGrapheme(stop: Stop, isForward: boolean): Stop {
  const { passage, index } = stop;
  const at = isForward ? index : index - 1;
  const cluster = standsAlone(passage.text, at) ? { start: at, end: at + 1 } : segmentAt(segmentsOf(passage.text, 'grapheme'), at);
  return cluster ? { passage, index: isForward ? cluster.end : cluster.start } : intoNeighbour(stop, isForward);
}

/** Over spaces, and then over one word or one run of signs. */
export function byWord(stop: Stop, isForward: boolean): Stop {
  const { passage } = stop;
  const segments = segmentsOf(passage.text, 'word');
  let { index } = stop;
  for (let last = 'space'; last !== 'word'; ) {
    const segment = segmentAt(segments, isForward ? index : index - 1);
    if (!segment || (last === 'sign' && segment.kind !== 'sign')) break;
    index = isForward ? segment.end : segment.start;
    last = segment.kind;
  }
  return index === stop.index ? intoNeighbour(stop, isForward) : { passage, index };
}

const EMOJI = /[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Variation_Selector}]/u;

/** Backspace takes an emoji whole, but an accent without its letter. */
export function beforeBackspace(stop: Stop): Stop {
  const { passage, index } = stop;
  const before = byGrapheme(stop, false);
  const cluster = before.passage === passage ? passage.text.slice(before.index, index) : '';
  return cluster === '' || EMOJI.test(cluster) ? before : { passage, index: index - ([...cluster].at(-1) as string).length };
}

/** The word, the spaces or the sign that the character at an index belongs to. */
export function wordAround({ passage, index }: Stop): [Stop, Stop] {
  const word = segmentAt(segmentsOf(passage.text, 'word'), Math.min(index, passage.text.length - 1));
  return [{ passage, index: word?.start ?? 0 }, { passage, index: word?.end ?? 0 }];
}
