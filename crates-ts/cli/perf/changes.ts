import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { type Counts, parseBaseline, projectOf } from '../../testing/index.ts';
import { type Base, Git } from './git.ts';

export interface NamedCounts {
  /** As a test gives it, after its package's folder if that is not the top. */
  readonly name: string;
  readonly counts: Counts;
}

export interface Move {
  readonly counter: string;
  readonly old: number;
  readonly next: number;
}

/** A baseline that is there both before and after. */
export interface Kept {
  readonly oldName: string;
  readonly name: string;
  readonly moves: readonly Move[];
}

export interface Changes {
  readonly base: Base;
  readonly kept: readonly Kept[];
  readonly added: readonly NamedCounts[];
  readonly removed: readonly NamedCounts[];
}

/** Git's own test, by lines, pairs unrelated baselines, and does not see untracked files. */
const LEAST_LIKENESS_OF_RENAME = 0.75;

/** How the baselines of the project that holds `folder` differ from those where HEAD left `ref`. */
export function baselineChanges(folder: string, ref?: string): Changes {
  const project = projectOf(folder);
  const git = new Git(project);
  const base = git.baseOf(ref);
  const kept: Kept[] = [];
  const added = new Set<NamedCounts>();
  const removed = new Set<NamedCounts>();
  for (const { path, existed } of git.changedFiles(base.commit, '**/baselines/**/*.json')) {
    if (path.split('/').includes('node_modules')) continue;
    const oldBytes = existed ? git.read(base.commit, path) : null;
    const bytes = existsSync(join(project, path)) ? readFileSync(join(project, path)) : null;
    // Other tools keep JSON in folders of this name too.
    if (![oldBytes, bytes].some((each) => each && legacyHookDecode(each).includes('"counters"'))) continue;
    const name = path.replace(/(^|\/)baselines\//, (_, slash) => (slash ? ': ' : '')).replace(/\.json$/, '');
    const old = oldBytes && { name, counts: parseBaseline(() => oldBytes, `${path} of ${base.ref}`).counters };
    const next = bytes && { name, counts: parseBaseline(() => bytes, path).counters };
    if (old && next) kept.push(compare(old, next));
    else if (old) removed.add(old);
    else if (next) added.add(next);
  }
  kept.push(...takeRenames(removed, added));
  return { base, kept, added: [...added], removed: [...removed] };
}

const countersOf = (old: NamedCounts, next: NamedCounts): string[] => Object.keys({ ...next.counts, ...old.counts });
const countIn = ({ counts }: NamedCounts, counter: string): number => (Object.hasOwn(counts, counter) ? counts[counter] ?? 0 : 0);

function compare(old: NamedCounts, next: NamedCounts): Kept {
  const all = countersOf(old, next).map((counter) => ({ counter, old: countIn(old, counter), next: countIn(next, counter) }));
  return { oldName: old.name, name: next.name, moves: all.filter((move) => move.old !== move.next) };
}

/** Pairs the likest first, and takes them out of both sets. */
function takeRenames(removed: Set<NamedCounts>, added: Set<NamedCounts>): Kept[] {
  const pairs = [...removed].flatMap((old) => [...added].map((next) => {
    const kept = compare(old, next);
    return { old, next, kept, likeness: 1 - kept.moves.length / Math.max(1, countersOf(old, next).length) };
  }));
  const renames: Kept[] = [];
  for (const { old, next, kept, likeness } of pairs.sort((a, b) => b.likeness - a.likeness)) {
    if (likeness < LEAST_LIKENESS_OF_RENAME || !removed.has(old) || !added.has(next)) continue;
    removed.delete(old);
    added.delete(next);
    renames.push(kept);
  }
  return renames;
}
