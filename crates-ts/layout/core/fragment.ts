import { NO_SIDES, ORIGIN, type Point, type Rect, type Sides, addSides, insetRect, rect } from '../../geometry/index.ts';
import type { ComputedStyle } from '../../style/index.ts';
import type { Overflow } from '../scroll/overflow.ts';
import type { Box } from '../tree/box.ts';
import type { ChildRun } from '../tree/child-list.ts';
import type { ConstraintSpace, FloatArea } from './constraint-space.ts';
import { type MarginStrut, NO_MARGINS } from './margin-strut.ts';

export type FragmentType =
  /** The whole of a box, a paragraph included. */
  | 'box'
  /** A stretch of a wide container's children. It draws nothing; `box` is the container. */
  | 'run'
  /** A line; `box` is the paragraph. */
  | 'line'
  /** The part of an inline box that is on one line. */
  | 'inline'
  /** Glyphs; `box` is the inline box or paragraph whose style they have. */
  | 'text'
  /** Where an absolutely positioned box would be. Its containing block swaps in the real fragment. */
  | 'placeholder';

/** A child, at an offset from the top left of its parent's border box, before scrolling and transforms. */
export interface Placement extends Point {
  readonly fragment: Fragment;
}

/** How a block that is no formatting root affects the flow around it. */
export interface FlowEffects {
  /** Its descendants' margins that collapse with its top and bottom margins, which are not included. */
  readonly leadingMargins: MarginStrut;
  readonly trailingMargins: MarginStrut;
  /** It is empty, and its top and bottom margins adjoin. */
  readonly collapsesThrough: boolean;
  /** The floats in it that reach below its bottom edge. */
  readonly floats: readonly FloatArea[];
  /** Counted only under a line clamp. */
  readonly lineCount: number;
}

export const NO_FLOW_EFFECTS: FlowEffects = {
  leadingMargins: NO_MARGINS,
  trailingMargins: NO_MARGINS,
  collapsesThrough: false,
  floats: [],
  lineCount: 0,
};

/** What one kind of fragment carries beyond the common fields, such as glyphs or grid tracks. Immutable. */
export interface FragmentDetails {
  /** Whether both draw the same. Where this is missing, details draw nothing. */
  looksLike?(other: FragmentDetails): boolean;
  /** It is there for its geometry alone, as what an ellipsis hides: nothing in it is drawn or hit. */
  readonly isHidden?: boolean;
  /** Where the background and border go, if not over the whole fragment: a table without its captions. */
  readonly decorationRect?: Rect;
  /** The containing block of an absolutely positioned descendant, if not the padding box: a grid area. */
  containingRectFor?(box: Box): Rect;
  /** The box that gives those containing blocks. Its own children are aligned in them too. */
  readonly container?: Box;
}

/** Summary bits: what a fragment holds, at any depth. */
export enum Holds {
  AbsolutePlaceholder = 1,
  FixedPlaceholder = 2,
  /** A sticky box whose scroll container is this fragment or outside it. */
  Sticky = 4,
  /** A query container or a scrolled box, be it this fragment itself: the engine looks at these after each pass. */
  Watched = 8,
}

export interface FragmentParts {
  readonly style?: ComputedStyle;
  readonly children?: readonly Placement[];
  readonly border?: Sides;
  readonly padding?: Sides;
  readonly firstBaseline?: number | null;
  readonly lastBaseline?: number | null;
  readonly flow?: FlowEffects;
  readonly usesHeightBasis?: boolean;
  readonly run?: ChildRun | null;
  readonly details?: FragmentDetails | null;
}

const NO_CHILDREN: readonly Placement[] = [];

/**
 * The result of layout. Once the gateway has returned it, it never changes, so the tree of one frame can be compared
 * with that of the next, and whatever is derived from a fragment can be kept on it for good.
 */
export class Fragment {
  readonly type: FragmentType;
  readonly box: Box;
  readonly style: ComputedStyle;
  readonly width: number;
  readonly height: number;
  readonly children: readonly Placement[];
  readonly border: Sides;
  readonly padding: Sides;
  /** From the top of the border box. */
  readonly firstBaseline: number | null;
  readonly lastBaseline: number | null;
  readonly flow: FlowEffects;
  /** Whether it could come out differently if its height, though the same, were imposed and definite. */
  readonly usesHeightBasis: boolean;
  readonly run: ChildRun | null;
  readonly details: FragmentDetails | null;
  readonly holds: number;

  /** The version of its box or run that it shows, and the box's stamp. */
  version: number;
  stamp: number;
  /** Set by the gateway: the constraints, the scroll offset, and the fragment as it was before placeholders were filled. */
  space: ConstraintSpace | null = null;
  scroll: Point = ORIGIN;
  isScrollbarEngaged = false;
  unfilled: Fragment | null = null;

  /** Derived values, worked out on demand. */
  overflow: Overflow | null = null;
  filled: { readonly key: readonly unknown[]; readonly fragment: Fragment } | null = null;
  paintData: unknown = null;

  constructor(type: FragmentType, box: Box, width: number, height: number, parts: FragmentParts = {}) {
    this.type = type;
    this.box = box;
    this.style = parts.style ?? box.style;
    this.width = width;
    this.height = height;
    this.children = parts.children ?? NO_CHILDREN;
    this.border = parts.border ?? NO_SIDES;
    this.padding = parts.padding ?? NO_SIDES;
    this.firstBaseline = parts.firstBaseline ?? null;
    this.lastBaseline = parts.lastBaseline ?? null;
    this.flow = parts.flow ?? NO_FLOW_EFFECTS;
    this.usesHeightBasis = parts.usesHeightBasis ?? false;
    this.run = parts.run ?? null;
    this.details = parts.details ?? null;
    this.version = (this.run ?? box).version;
    this.stamp = box.stamp;
    this.holds = summarise(this);
  }

  /** Whether it has a box's own style: runs, lines and text only borrow one. */
  get isBox(): boolean {
    return this.type === 'box' || this.type === 'inline';
  }

  get borderRect(): Rect {
    return rect(0, 0, this.width, this.height);
  }

  get paddingRect(): Rect {
    return insetRect(this.details?.decorationRect ?? this.borderRect, this.border);
  }

  get contentRect(): Rect {
    return insetRect(this.details?.decorationRect ?? this.borderRect, addSides(this.border, this.padding));
  }

  /** The same geometry, with other children or another style. */
  copyWith(children: readonly Placement[], style = this.style): Fragment {
    const { border, padding, firstBaseline, lastBaseline, flow, usesHeightBasis, run, details } = this;
    const parts = { style, children, border, padding, firstBaseline, lastBaseline, flow, usesHeightBasis, run, details };
    const copy = new Fragment(this.type, this.box, this.width, this.height, parts);
    copy.space = this.space;
    copy.scroll = this.scroll;
    copy.isScrollbarEngaged = this.isScrollbarEngaged;
    return copy;
  }
}

export function isWatched({ type, box, style }: Fragment): boolean {
  return type === 'box' && (style.box.containerType !== 'normal' || box.rare.scroll !== null || box.rare.hasScrollControls);
}

function summarise(parent: Fragment): number {
  const { type, style, children } = parent;
  if (type === 'placeholder') return style.box.position === 'fixed' ? Holds.FixedPlaceholder : Holds.AbsolutePlaceholder;
  let holds = isWatched(parent) ? Holds.Watched : 0;
  for (const { fragment } of children) {
    const { position, overflowX } = fragment.style.box;
    const scrolls = fragment.type === 'box' && overflowX !== 'visible' && overflowX !== 'clip';
    holds |= scrolls ? fragment.holds & ~Holds.Sticky : fragment.holds;
    if (position === 'sticky' && fragment.isBox) holds |= Holds.Sticky;
  }
  return holds;
}
