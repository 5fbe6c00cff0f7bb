import type { Cause, Effect, FrameExplanation, Work } from './explanation.ts';
import { sumWork } from './format.ts';
import { largestFirst } from './ledger.ts';

/** Entries with one key become one, with the work of them all. */
function merged<Entry extends { readonly work: Work }>(
  entries: readonly Entry[], keyOf: (entry: Entry) => unknown, rest: (group: Entry[]) => Partial<Entry> = () => ({}),
): Entry[] {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    const key = JSON.stringify(keyOf(entry));
    groups.get(key)?.push(entry);
    if (!groups.has(key)) groups.set(key, [entry]);
  }
  return largestFirst([...groups.values()].map((group) => ({ ...group[0], ...rest(group), work: sumWork(group.map(({ work }) => work)) })));
}

/** That of several frames together. A cause that recurs, as an animation does, is named once. */
export function mergeExplanations(explanations: readonly FrameExplanation[]): FrameExplanation {
  const causes = merged<Cause>(
    explanations.flatMap((explanation) => explanation.causes),
    ({ kind, summary, source, triggers }) => [kind, summary, source, triggers],
    (group) => ({
      times: group.reduce((total, { times }) => total + times, 0),
      effects: merged<Effect>(group.flatMap(({ effects }) => effects), ({ rules }) => rules),
    }),
  );
  return {
    frame: explanations[0]?.frame ?? 0,
    causes,
    fullRepaint: explanations.find(({ fullRepaint }) => fullRepaint !== null)?.fullRepaint ?? null,
    damage: explanations.flatMap(({ damage }) => damage),
  };
}
