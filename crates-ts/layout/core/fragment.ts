import { NO_SIDES, ORIGIN, type Point, type Rect, type Sides, addSides, insetRect, rect } from '../../geometry/index.ts';
import type { ComputedStyle } from '../../style/index.ts';
import type { Overflow } from '../scroll/overflow.ts';
import type { Box } from '../tree/box.ts';
import type { ChildRun } from '../tree/run-tree.ts';
import type { Constraints, FloatArea } from './constraint-space.ts';
import { type MarginStrut, NO_MARGINS } from './margin-strut.ts';
import { fromUnits, toUnits } from './units.ts';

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

class KeptPlacement implements Placement {
  readonly fragment: Fragment;
  private readonly xUnits: number;
  private readonly yUnits: number;

  constructor(fragment: Fragment, x: number, y: number) {
    this.fragment = fragment;
    this.xUnits = toUnits(x);
    this.yUnits = toUnits(y);
  }

  get x(): number {
    return fromUnits(this.xUnits);
  }

  get y(): number {
    return fromUnits(this.yUnits);
  }
}

/** A literal would be two thirds larger: each of its numbers would be an object. */
export function placementOf(fragment: Fragment, x: number, y: number): Placement {
  return new KeptPlacement(fragment, x, y);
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
  /** It reached the horizon of the floats that it was given, and is not right. */
  readonly needsMoreFloats: boolean;
}

export const NO_FLOW_EFFECTS: FlowEffects = {
  leadingMargins: NO_MARGINS,
  trailingMargins: NO_MARGINS,
  collapsesThrough: false,
  floats: [],
  lineCount: 0,
  needsMoreFloats: false,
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

/** The details of a paragraph that is one line of one text. It stands for that line's fragments until someone asks for them. */
export interface PlainLine extends FragmentDetails {
  /** Both rectangles are in the paragraph's coordinates. */
  lineRectIn(paragraph: Fragment): Rect;
  /** Encloses the line's and the text's fragments. */
  lineBoundsIn(paragraph: Fragment): Rect;
  /** New fragments each time. */
  childrenOf(paragraph: Fragment): readonly Placement[];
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

/** Further bits, kept in one number with those. */
enum Flag {
  AllHolds = 15,
  UsesHeightBasis = 16,
  IsPlainLine = 32,
  ContainsOverflow = 64,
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
  /** In place of children and details. */
  readonly plainLine?: PlainLine | null;
}

const NO_CHILDREN: readonly Placement[] = [];

/** What few fragments have. */
class RareFragmentData {
  flow = NO_FLOW_EFFECTS;
  run: ChildRun | null = null;
  stamp = 0;
  /** The width that was asked for, if the fragment has another. */
  askedWidth: number | null = null;
  scroll: Point = ORIGIN;
  isScrollbarEngaged = false;
  /** The fragment as it was before placeholders were filled. */
  unfilled: Fragment | null = null;
  /** These two are derived, on demand. */
  overflow: Overflow | null = null;
  filled: { readonly key: readonly unknown[]; readonly fragment: Fragment } | null = null;
}

const NO_RARE_DATA = new RareFragmentData();

/**
 * The result of layout. Once the gateway has returned it, it never changes, so the tree of one frame can be compared
 * with that of the next, and whatever is derived from a fragment can be kept on it for good.
 */
export class Fragment {
  readonly type: FragmentType;
  readonly box: Box;
  readonly style: ComputedStyle;
  readonly border: Sides;
  readonly padding: Sides;
  readonly details: FragmentDetails | null;
  /** The version of its box or run that it shows. */
  readonly version: number;
  /** What the gateway asked for, if it made this fragment. */
  constraints: Constraints | null = null;
  paintData: unknown = null;
  private readonly widthUnits: number;
  private readonly heightUnits: number;
  private readonly firstBaselineUnits: number | null;
  private readonly lastBaselineUnits: number | null;
  private placements: readonly Placement[] | null;
  private flags: number;
  private rareData = NO_RARE_DATA;

  constructor(type: FragmentType, box: Box, width: number, height: number, parts: FragmentParts) {
    const { children = NO_CHILDREN, firstBaseline = null, lastBaseline = null, flow = NO_FLOW_EFFECTS, run, plainLine } = parts;
    this.type = type;
    this.box = box;
    this.style = parts.style ?? box.style;
    this.widthUnits = toUnits(width);
    this.heightUnits = toUnits(height);
    this.border = parts.border ?? NO_SIDES;
    this.padding = parts.padding ?? NO_SIDES;
    this.firstBaselineUnits = firstBaseline === null ? null : toUnits(firstBaseline);
    this.lastBaselineUnits = lastBaseline === null ? null : toUnits(lastBaseline);
    this.details = plainLine ?? parts.details ?? null;
    this.version = run ? run.version : box.version;
    this.placements = plainLine ? null : children;
    this.flags = summarise(this, children) | (parts.usesHeightBasis ? Flag.UsesHeightBasis : 0) | (plainLine ? Flag.IsPlainLine : 0);
    if (flow !== NO_FLOW_EFFECTS) this.editRare().flow = flow;
    if (run) this.editRare().run = run;
    if (box.rare.stamp !== 0) this.editRare().stamp = box.rare.stamp;
  }

  get width(): number {
    return fromUnits(this.widthUnits);
  }

  get height(): number {
    return fromUnits(this.heightUnits);
  }

  /** From the top of the border box. */
  get firstBaseline(): number | null {
    return this.firstBaselineUnits === null ? null : fromUnits(this.firstBaselineUnits);
  }

  get lastBaseline(): number | null {
    return this.lastBaselineUnits === null ? null : fromUnits(this.lastBaselineUnits);
  }

  get children(): readonly Placement[] {
    return this.placements ?? (this.placements = (this.details as PlainLine).childrenOf(this));
  }

  /** For whoever visits every fragment: the same, but those of a plain line are made for the occasion, and take no memory after it. */
  get passingChildren(): readonly Placement[] {
    return this.plainLine?.childrenOf(this) ?? this.children;
  }

  get plainLine(): PlainLine | null {
    return this.flags & Flag.IsPlainLine ? (this.details as PlainLine) : null;
  }

  get holds(): number {
    return this.flags & Flag.AllHolds;
  }

  /** Whether it could come out differently if its height, though the same, were imposed and definite. */
  get usesHeightBasis(): boolean {
    return (this.flags & Flag.UsesHeightBasis) !== 0;
  }

  /** It has been found to add just its border box to scrollable overflow. */
  get containsOverflow(): boolean {
    return (this.flags & Flag.ContainsOverflow) !== 0;
  }

  markContainsOverflow(): void {
    this.flags |= Flag.ContainsOverflow;
  }

  get rare(): Readonly<RareFragmentData> {
    return this.rareData;
  }

  editRare(): RareFragmentData {
    return this.rareData === NO_RARE_DATA ? (this.rareData = new RareFragmentData()) : this.rareData;
  }

  get flow(): FlowEffects {
    return this.rareData.flow;
  }

  get run(): ChildRun | null {
    return this.rareData.run;
  }

  /** That of its box, when it was made. */
  get stamp(): number {
    return this.rareData.stamp;
  }

  get scroll(): Point {
    return this.rareData.scroll;
  }

  set scroll(offset: Point) {
    if (offset !== this.rareData.scroll) this.editRare().scroll = offset;
  }

  get isScrollbarEngaged(): boolean {
    return this.rareData.isScrollbarEngaged;
  }

  set isScrollbarEngaged(isEngaged: boolean) {
    if (isEngaged !== this.rareData.isScrollbarEngaged) this.editRare().isScrollbarEngaged = isEngaged;
  }

  get askedWidth(): number {
    return this.rareData.askedWidth ?? this.width;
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

  /** The same geometry, with other children or another style. A plain line needs no children. */
  copyWith(children: readonly Placement[] | undefined, style = this.style): Fragment {
    const { border, padding, firstBaseline, lastBaseline, flow, usesHeightBasis, run, details, plainLine } = this;
    const parts = { style, children, border, padding, firstBaseline, lastBaseline, flow, usesHeightBasis, run, details, plainLine };
    const copy = new Fragment(this.type, this.box, this.width, this.height, parts);
    copy.constraints = this.constraints;
    copy.scroll = this.scroll;
    copy.isScrollbarEngaged = this.isScrollbarEngaged;
    if (this.rareData.askedWidth !== null) copy.editRare().askedWidth = this.rareData.askedWidth;
    return copy;
  }
}

export function isWatched({ type, box, style }: Fragment): boolean {
  return type === 'box' && (style.box.containerType !== 'normal' || box.rare.scroll !== null || box.rare.hasScrollControls);
}

function summarise(parent: Fragment, children: readonly Placement[]): number {
  const { type, style } = parent;
  if (type === 'placeholder') return style.box.position === 'fixed' ? Holds.FixedPlaceholder : Holds.AbsolutePlaceholder;
  let holds = isWatched(parent) ? Holds.Watched : 0;
  for (let index = 0; index < children.length; index++) {
    const { fragment } = children[index];
    const { position, overflowX } = fragment.style.box;
    const scrolls = fragment.type === 'box' && overflowX !== 'visible' && overflowX !== 'clip';
    holds |= scrolls ? fragment.holds & ~Holds.Sticky : fragment.holds;
    if (position === 'sticky' && fragment.isBox) holds |= Holds.Sticky;
  }
  return holds;
}
