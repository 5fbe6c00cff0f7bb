import { type ConstraintSpace, type IntrinsicWidths, sameSpace, sameSpaceButForHeight } from './constraint-space.ts';
import type { Fragment } from './fragment.ts';

const MOST_FRAGMENTS = 6;
const MOST_WIDTHS = 3;
/** Forgetting an answer within the pass that needs it again would multiply the work at each level of nesting. */
const MOST_IN_ONE_PASS = 64;
const NOTHING: readonly never[] = [];

export interface CachedWidths extends IntrinsicWidths {
  /** The definite height of the content box that they were measured with. */
  readonly height: number | null;
}

/** The answers that one box has given since it last changed, newest first. */
export class LayoutCache {
  fragments: readonly Fragment[] = NOTHING;
  widths: readonly CachedWidths[] = NOTHING;
  /** Whether these are all the answers that it gave, and all in one pass: then they are all that its parent relies on. */
  isComplete = true;
  private passId = 0;

  get isEmpty(): boolean {
    return this.fragments.length === 0 && this.widths.length === 0;
  }

  find(space: ConstraintSpace): Fragment | undefined {
    for (const fragment of this.fragments) if (answers(fragment, space)) return fragment;
    return undefined;
  }

  findWidths(height: number | null): IntrinsicWidths | undefined {
    for (const widths of this.widths) if (widths.height === height) return widths;
    return undefined;
  }

  add(fragment: Fragment, passId: number): void {
    this.fragments = this.withEntry(this.fragments, fragment, MOST_FRAGMENTS, passId);
  }

  addWidths(widths: CachedWidths, passId: number): void {
    this.widths = this.withEntry(this.widths, widths, MOST_WIDTHS, passId);
  }

  replace(stale: Fragment, fresh: Fragment): void {
    this.fragments = this.fragments.map((fragment) => (fragment === stale ? fresh : fragment));
  }

  clear(): void {
    this.fragments = this.widths = NOTHING;
    this.isComplete = true;
  }

  private withEntry<Entry>(entries: readonly Entry[], entry: Entry, mostKept: number, passId: number): Entry[] {
    const limit = passId === this.passId ? MOST_IN_ONE_PASS : mostKept;
    if (entries.length >= limit || (passId !== this.passId && !this.isEmpty)) this.isComplete = false;
    this.passId = passId;
    return entries.length === 0 ? [entry] : [entry].concat(entries.slice(0, limit - 1));
  }
}

/** Stretching a box to the height that it had anyway, as flex and grid so often do, needs no second layout. */
function answers(fragment: Fragment, space: ConstraintSpace): boolean {
  const known = fragment.space as ConstraintSpace;
  if (sameSpace(known, space)) return true;
  const isSameHeight = space.height === fragment.height && typeof known.height !== 'number';
  return isSameHeight && !fragment.usesHeightBasis && sameSpaceButForHeight(known, space);
}
