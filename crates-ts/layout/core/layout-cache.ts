import { type ConstraintSpace, type Constraints, type IntrinsicWidths, sameButForHeight, sameConstraints } from './constraint-space.ts';
import { type Few, isMany } from './few.ts';
import type { Fragment } from './fragment.ts';
import { fromUnits, toUnits } from './units.ts';

const MOST_FRAGMENTS = 6;
const MOST_WIDTHS = 3;
/** Forgetting an answer within the pass that needs it again would multiply the work at each level of nesting. */
const MOST_IN_ONE_PASS = 64;

export class CachedWidths implements IntrinsicWidths {
  /** The definite height of the content box that they were measured with. */
  readonly height: number | null;
  private readonly minUnits: number;
  private readonly maxUnits: number;

  constructor(min: number, max: number, height: number | null) {
    this.height = height;
    this.minUnits = toUnits(min);
    this.maxUnits = toUnits(max);
  }

  get min(): number {
    return fromUnits(this.minUnits);
  }

  get max(): number {
    return fromUnits(this.maxUnits);
  }
}

/** The answers that a box has given since it last changed, newest first. The fields are the box's own, to spare an object. */
export interface LayoutCache {
  fragments: Few<Fragment>;
  widths: Few<CachedWidths>;
  /** The pass of the last answer. Negative unless these are all the answers that it gave, and all in that pass. */
  answeredIn: number;
}

export function hasAnswers({ fragments, widths }: LayoutCache): boolean {
  return fragments !== null || widths !== null;
}

/** Whether the answers are all that the box's parent relies on. */
export function hasAllAnswers(cache: LayoutCache): boolean {
  return hasAnswers(cache) && cache.answeredIn > 0;
}

export function findFragment({ fragments }: LayoutCache, space: ConstraintSpace): Fragment | null {
  if (!isMany(fragments)) return fragments !== null && answers(fragments, space) ? fragments : null;
  for (const fragment of fragments) if (answers(fragment, space)) return fragment;
  return null;
}

export function findWidths({ widths }: LayoutCache, height: number | null): CachedWidths | null {
  if (!isMany(widths)) return widths !== null && widths.height === height ? widths : null;
  for (const entry of widths) if (entry.height === height) return entry;
  return null;
}

export function addFragment(cache: LayoutCache, fragment: Fragment, passId: number): void {
  cache.fragments = withEntry(cache, cache.fragments, fragment, MOST_FRAGMENTS, passId);
}

export function addWidths(cache: LayoutCache, widths: CachedWidths, passId: number): void {
  cache.widths = withEntry(cache, cache.widths, widths, MOST_WIDTHS, passId);
}

export function replaceFragment(cache: LayoutCache, stale: Fragment, fresh: Fragment): void {
  const { fragments } = cache;
  if (isMany(fragments)) cache.fragments = fragments.map((fragment) => (fragment === stale ? fresh : fragment));
  else if (fragments === stale) cache.fragments = fresh;
}

export function clearAnswers(cache: LayoutCache): void {
  cache.fragments = cache.widths = null;
}

function withEntry<Entry extends object>(
  cache: LayoutCache, known: Few<Entry>, entry: Entry, mostKept: number, passId: number,
): Few<Entry> {
  const isSamePass = passId === Math.abs(cache.answeredIn);
  const isComplete = !hasAnswers(cache) || cache.answeredIn === passId;
  cache.answeredIn = isComplete ? passId : -passId;
  if (known === null) return entry;
  if (!isMany(known)) return [entry, known];
  const limit = isSamePass ? MOST_IN_ONE_PASS : mostKept;
  if (known.length >= limit) cache.answeredIn = -passId;
  return [entry].concat(known.length < limit ? known : known.slice(0, limit - 1));
}

/** Stretching a box to the height that it had anyway, as flex and grid so often do, needs no second layout. */
function answers(fragment: Fragment, space: ConstraintSpace): boolean {
  const known = fragment.constraints as Constraints;
  if (fragment.askedWidth !== space.width) return false;
  if (sameConstraints(known, space)) return true;
  const isSameHeight = space.height === fragment.height && typeof known.height !== 'number';
  return isSameHeight && !fragment.usesHeightBasis && sameButForHeight(known, space);
}
