import type { TrackBreadth, TrackSize } from '../../style/index.ts';
import { fixedBreadth } from './template.ts';

type Sizing = number | 'auto' | 'min-content' | 'max-content';

function sizingOf(breadth: TrackBreadth, basis: number | null): Sizing {
  return typeof breadth === 'string' ? breadth : (fixedBreadth(breadth, basis) ?? 'auto');
}

export function flexFactorOf({ max }: TrackSize): number | null {
  return typeof max === 'object' && 'fr' in max ? max.fr : null;
}

/** A track while it is sized. https://drafts.csswg.org/css-grid/#algo-init */
export class Track {
  readonly min: Sizing;
  readonly max: Sizing | 'flex';
  readonly flex: number;
  /** The argument of `fit-content()`, or Infinity. */
  readonly fitContent: number;
  /** An empty `auto-fit` track: it has no size and no gap. */
  readonly isCollapsed: boolean;
  base: number;
  limit: number;
  isInfinitelyGrowable = false;
  /** The most that any item of the present group adds; -1 while none spans it. */
  planned = -1;
  /** What the present item adds. */
  increase = 0;

  /** `size` is null for a collapsed track. */
  constructor(size: TrackSize | null, basis: number | null) {
    const flex = size && flexFactorOf(size);
    this.isCollapsed = size === null;
    this.min = size ? sizingOf(size.min, basis) : 0;
    this.max = flex !== null ? 'flex' : size ? sizingOf(size.max, basis) : 0;
    this.flex = flex ?? 0;
    this.fitContent = fixedBreadth(size?.fitContent ?? 'auto', basis) ?? Infinity;
    this.base = typeof this.min === 'number' ? this.min : 0;
    this.limit = typeof this.max === 'number' ? Math.max(this.max, this.base) : Infinity;
  }

  get hasIntrinsicMax(): boolean {
    return typeof this.max === 'string' && this.max !== 'flex';
  }

  get hasMaxContentMax(): boolean {
    return this.max === 'max-content' || this.max === 'auto';
  }

  /** Whether its size is known whatever the items are. */
  get isFixed(): boolean {
    return typeof this.min === 'number' && typeof this.max === 'number';
  }
}

/** The items, or parts of subgrids, that size tracks. All sizes include margins. */
export interface Contributor {
  readonly start: number;
  readonly end: number;
  minContent(): number;
  maxContent(): number;
  /**
   * https://drafts.csswg.org/css-grid/#minimum-contribution
   * `autoLimit` caps the content-based automatic minimum, and is null where the tracks allow none.
   */
  minimum(autoLimit: number | null): number;
}
