import { type Sides, rect } from '../../geometry/index.ts';
import type { Alignment, ComputedStyle } from '../../style/index.ts';
import { VERTICAL_AXIS, alignmentOffset, alignmentShare, horizontalAxis } from '../core/alignment.ts';
import { spaceFor } from '../core/child-space.ts';
import type { ContainingBlock, IntrudingFloats } from '../core/constraint-space.ts';
import { marginsOf } from '../core/edges.ts';
import { type Fragment, type Placement, placementOf } from '../core/fragment.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import { type MarginStrut, NO_MARGINS, addMargin, joinStruts, sameStrut, strutSize } from '../core/margin-strut.ts';
import { place, readsContainerHeight } from '../core/placement.ts';
import type { Stack } from '../core/runs.ts';
import { snap } from '../core/units.ts';
import { type AutoWidth, usedWidth } from '../core/widths.ts';
import { placeholderFor } from '../positioned/placeholder.ts';
import { isFormattingRoot, isOutOfFlow, isScrollContainer } from '../tree/box-roles.ts';
import type { Box } from '../tree/box.ts';
import { type FloatContext, sizeFloat } from './float-context.ts';
import { type MarginTrim, trimMargins } from './margin-trim.ts';

/** What stays the same for all the children of one block container. */
export interface BlockContext {
  readonly box: Box;
  readonly containing: ContainingBlock;
  readonly floats: FloatContext;
  /** The top margins that the container's position, relative to the floats that reach into it, allows for. */
  readonly assumedMargins: MarginStrut;
  readonly startTrim: MarginTrim;
  readonly hasContentAfter: boolean;
  readonly pass: LayoutPass;
}

const FLOATS_AT_FIRST = 16;

interface PlacedChild {
  readonly fragment: Fragment;
  readonly x: number;
  readonly y: number;
  /** Floats pushed it down, which parts its top margin from those before it. */
  readonly isCleared: boolean;
}

/** Stacks block-level children, collapsing their margins. https://drafts.csswg.org/css2/#normal-flow */
export class BlockFlow implements Stack<BlockFlow> {
  readonly placements: Placement[] = [];
  isReusable = true;
  /** The bottom edge of the last child that took room. */
  cursor = 0;
  /** The margins that are pending below the cursor. */
  margins = NO_MARGINS;
  /** Those margins belong to an empty box with clearance, and stay inside the container. */
  areMarginsCleared = false;
  /** Nothing has yet parted the pending margins from the container's top margin. */
  isAtTop: boolean;
  /** The margins that went through the container's top, once something has. */
  leadingMargins = NO_MARGINS;
  firstBaseline: number | null = null;
  lastBaseline: number | null = null;
  usesHeightBasis = false;
  linesLeft: number;
  /** The cursor after the last line that a line clamp allows. */
  clampedAt: number | null = null;
  private hasContent = false;
  private highestChild = 0;
  /** Where this flow's height 0 is in the container's content box. */
  private base = 0;
  /** The last key, with the state that it was made for. Most runs are entered in the same. */
  private knownKey: { readonly margins: MarginStrut; readonly flags: number; readonly key: string } | null = null;
  private readonly context: BlockContext;

  constructor(context: BlockContext, isAtTop: boolean, linesLeft: number) {
    this.context = context;
    this.isAtTop = isAtTop;
    this.linesLeft = linesLeft;
  }

  key(): string | null {
    if (this.linesLeft !== Infinity) return null;
    const { margins, knownKey } = this;
    const flags = Number(this.areMarginsCleared) + 2 * Number(this.isAtTop) + 4 * Number(this.hasContent);
    if (knownKey?.flags === flags && sameStrut(knownKey.margins, margins)) return knownKey.key;
    const { containing: { width, height, direction }, box: { style }, startTrim } = this.context;
    const { keyword, overflow } = style.flex.justifyItems;
    const state = [margins.positive, margins.negative, margins.firm, startTrim, flags];
    const key = [width, height, direction, style.text.textAlign, keyword, overflow, ...state].join(' ');
    this.knownKey = { margins, flags, key };
    return key;
  }

  accepts(outcome: BlockFlow): boolean {
    return this.context.floats.bottom <= this.base + this.cursor + outcome.highestChild;
  }

  fork(): BlockFlow {
    const flow = new BlockFlow(this.context, this.isAtTop, this.linesLeft);
    flow.margins = this.margins;
    flow.areMarginsCleared = this.areMarginsCleared;
    flow.hasContent = this.hasContent;
    flow.knownKey = this.knownKey;
    flow.base = this.base + this.cursor;
    return flow;
  }

  join(outcome: BlockFlow, run: Fragment): void {
    const top = this.cursor;
    this.placements.push(placementOf(run, 0, top));
    if (this.isAtTop) this.leadingMargins = outcome.leadingMargins;
    if (outcome.firstBaseline !== null) this.firstBaseline ??= top + outcome.firstBaseline;
    if (outcome.lastBaseline !== null) this.lastBaseline = top + outcome.lastBaseline;
    if (outcome.clampedAt !== null) this.clampedAt ??= top + outcome.clampedAt;
    this.highestChild = Math.min(this.highestChild, top + outcome.highestChild);
    this.cursor += outcome.cursor;
    this.margins = outcome.margins;
    this.areMarginsCleared = outcome.areMarginsCleared;
    this.isAtTop = outcome.isAtTop;
    this.hasContent = outcome.hasContent;
    this.linesLeft = outcome.linesLeft;
    this.usesHeightBasis ||= outcome.usesHeightBasis;
    this.isReusable &&= outcome.isReusable;
  }

  add(child: Box): void {
    if (isOutOfFlow(child.style)) this.addOutOfFlow(child);
    else if (child.style.box.float !== 'none') this.addFloat(child);
    else this.addInFlow(child);
  }

  /** Where a box goes whose top margins, with those pending, are `margins`. At the top, they move the container instead. */
  private topFor(margins: MarginStrut): number {
    return this.isAtTop ? this.cursor : this.cursor + strutSize(margins);
  }

  private trimmed(margins: MarginStrut): MarginStrut {
    return this.hasContent ? margins : trimMargins(margins, this.context.startTrim);
  }

  private isQuirky({ style }: Box, side: 'isMarginTopQuirky' | 'isMarginBottomQuirky'): boolean {
    return style.spacing[side] && this.context.pass.host.mode === 'quirks';
  }

  private addOutOfFlow(child: Box): void {
    const { width, direction } = this.context.containing;
    const { flex: { justifySelf, alignSelf }, text } = child.style;
    const shareX = alignmentShare(justifySelf.keyword, horizontalAxis(direction, text.direction));
    const area = rect(0, this.topFor(this.margins), width, 0);
    this.placements.push(placeholderFor(child, area, shareX, alignmentShare(alignSelf.keyword, VERTICAL_AXIS)));
  }

  private addFloat(child: Box): void {
    const { containing, floats, pass } = this.context;
    const { fragment, x, y } = floats.place(sizeFloat(child, containing, pass), this.base + this.topFor(this.margins));
    this.placements.push(placementOf(fragment, x, y - this.base));
    this.usesHeightBasis ||= readsContainerHeight(fragment);
    this.isReusable = false;
  }

  private addInFlow(child: Box): void {
    const { containing, floats } = this.context;
    const margins = marginsOf(child.style, containing.width);
    const above = this.trimmed(addMargin(this.margins, margins.top, this.isQuirky(child, 'isMarginTopQuirky')));
    const placed = isFormattingRoot(child) ? this.placeBesideFloats(child, margins, above) : this.placeAmongFloats(child, margins, above);
    const { fragment, x, y } = placed;
    this.placements.push(place(fragment, x, y, containing));
    this.highestChild = Math.min(this.highestChild, y);
    this.usesHeightBasis ||= readsContainerHeight(fragment);
    if (fragment.flow.floats.length > 0) {
      floats.adopt(fragment.flow.floats, x, this.base + y);
      this.isReusable = false;
    }
    this.advancePast(placed, margins, this.trimmed(joinStruts(above, fragment.flow.leadingMargins)));
    if (this.clampedAt === null) this.takeBaselines(fragment, y, margins.bottom);
    this.countLines(fragment);
  }

  /** https://drafts.csswg.org/css2/#collapsing-margins */
  private advancePast({ fragment, y, isCleared }: PlacedChild, own: Sides, above: MarginStrut): void {
    const { flow } = fragment;
    const below = addMargin(flow.trailingMargins, own.bottom, this.isQuirky(fragment.box, 'isMarginBottomQuirky'));
    if (flow.collapsesThrough && !isCleared) {
      this.margins = this.trimmed(joinStruts(above, below));
      return;
    }
    if (this.isAtTop) this.leadingMargins = isCleared ? this.margins : above;
    this.isAtTop = false;
    this.areMarginsCleared = flow.collapsesThrough;
    if (flow.collapsesThrough) {
      const ownTop = addMargin(flow.leadingMargins, own.top);
      this.cursor = y - strutSize(ownTop);
      this.margins = joinStruts(ownTop, below);
    } else {
      this.hasContent = true;
      this.cursor = y + fragment.height;
      this.margins = below;
    }
  }

  /** Where clearance puts a child that would otherwise be at `topFor(margins)`, or null if it needs none. */
  private clearedTop(child: Box, margins: MarginStrut): number | null {
    const { clear } = child.style.box;
    if (clear === 'none') return null;
    const { floats, assumedMargins } = this.context;
    const lift = this.isAtTop ? strutSize(joinStruts(assumedMargins, margins)) - strutSize(assumedMargins) : 0;
    const top = this.topFor(margins);
    this.highestChild = Math.min(this.highestChild, top);
    return floats.clearanceEdge(clear, lift) - this.base > top ? floats.clearanceEdge(clear) - this.base : null;
  }

  /** A child in the same formatting context: floats overlap its box, and only its lines avoid them. */
  private placeAmongFloats(child: Box, margins: Sides, above: MarginStrut): PlacedChild {
    const { containing, floats, assumedMargins } = this.context;
    const width = this.widthOf(child, containing.width - margins.left - margins.right);
    const x = this.leftOf(child, width, margins.left, containing.width - margins.right);
    // The child's position decides which floats reach it, and its inner margins decide its position: at most one retry.
    for (let inner = NO_MARGINS, isRetry = false; ; isRetry = true) {
      const all = this.trimmed(joinStruts(above, inner));
      const clearedTop = this.clearedTop(child, all);
      const y = clearedTop ?? this.topFor(all);
      const isOpen = this.isAtTop && clearedTop === null;
      this.highestChild = Math.min(this.highestChild, y);
      const fragment = this.layoutAmongFloats(child, width, x, y, isOpen ? joinStruts(assumedMargins, all) : all, isOpen);
      const { leadingMargins } = fragment.flow;
      if (isRetry || sameStrut(leadingMargins, inner)) return { fragment, x, y, isCleared: clearedTop !== null };
      inner = leadingMargins;
      if (floats.count === 0) return { fragment, x, y: this.topFor(this.trimmed(joinStruts(above, inner))), isCleared: false };
    }
  }

  /** Gives the child the nearest floats, and more until it has all that it reaches. */
  private layoutAmongFloats(child: Box, width: number, x: number, y: number, assumedMargins: MarginStrut, isOpen: boolean): Fragment {
    const { floats } = this.context;
    for (let most = FLOATS_AT_FIRST; ; most *= 8) {
      const intruding = floats.intruding(x, this.base + y, assumedMargins, isOpen, most);
      const fragment = this.layoutChild(child, width, intruding);
      if (!fragment.flow.needsMoreFloats) return fragment;
      if (most < floats.count) continue;
      floats.needsMoreFloats = true;
      return fragment;
    }
  }

  /** A formatting root: its border box goes beside floats, or below them. https://drafts.csswg.org/css2/#bfc-next-to-float */
  private placeBesideFloats(child: Box, margins: Sides, above: MarginStrut): PlacedChild {
    const { containing, floats } = this.context;
    const clearedTop = this.clearedTop(child, above);
    const start = clearedTop ?? this.topFor(above);
    this.highestChild = Math.min(this.highestChild, start);
    if (floats.count === 0) {
      const right = containing.width - margins.right;
      const fragment = this.layoutChild(child, this.widthOf(child, right - margins.left), null);
      return { fragment, x: this.leftOf(child, fragment.width, margins.left, right), y: start, isCleared: false };
    }
    for (let y = start, height = 0; ; ) {
      const band = floats.band(this.base + y, height);
      const left = band.left > 0 ? Math.max(band.left, margins.left) : margins.left;
      const marginEdge = containing.width - margins.right;
      const right = band.right < containing.width ? Math.min(band.right, marginEdge) : marginEdge;
      const fragment = this.layoutChild(child, this.widthOf(child, right - left), null);
      const x = this.leftOf(child, fragment.width, left, right);
      const overlapsLeft = band.left > 0 && x < band.left;
      const overlapsRight = band.right < containing.width && x + fragment.width > band.right;
      const isTooWide = fragment.width > Math.max(right, band.right) - Math.min(left, band.left);
      if (band.nextTop !== Infinity && (overlapsLeft || overlapsRight || isTooWide)) {
        y = band.nextTop - this.base;
        height = 0;
        continue;
      }
      const whole = floats.band(this.base + y, fragment.height);
      if (whole.left <= band.left && whole.right >= band.right) return { fragment, x, y, isCleared: clearedTop !== null || y > start };
      height = fragment.height;
    }
  }

  private layoutChild(child: Box, width: number, floats: IntrudingFloats | null): Fragment {
    const { box, containing, pass } = this.context;
    const isClamping = this.linesLeft !== Infinity && this.linesLeft > 0 && !isFormattingRoot(child);
    return pass.layout(child, spaceFor(child, containing, width, {
      floats,
      linesLeft: isClamping ? this.linesLeft : Infinity,
      hasContentAfter: isClamping && (this.context.hasContentAfter || box.children.after(child) !== null),
      passesHeightOn: pass.host.mode === 'quirks' && box.kind !== 'table-cell',
    }));
  }

  private justification({ element, style }: Box): Alignment | null {
    const alignment = style.flex.justifySelf.keyword === 'auto' ? this.context.box.style.flex.justifyItems : style.flex.justifySelf;
    return element && alignment.keyword !== 'normal' && alignment.keyword !== 'auto' ? alignment : null;
  }

  private widthOf(child: Box, available: number): number {
    const { containing, pass } = this.context;
    if (child.kind === 'paragraph') return containing.width;
    const keyword = this.justification(child)?.keyword;
    const auto: AutoWidth = keyword === undefined ? 'fill' : keyword === 'stretch' ? 'stretch' : 'fit';
    return usedWidth(child, containing, available, auto, pass);
  }

  /** https://drafts.csswg.org/css2/#blockwidth. `left` and `right` bound the border box. */
  private leftOf(child: Box, width: number, left: number, right: number): number {
    const free = right - left - width;
    if (free === 0) return left;
    const { box, containing: { direction } } = this.context;
    const { spacing: { marginLeft, marginRight }, text } = child.style;
    const hasAutoMargin = marginLeft === 'auto' || marginRight === 'auto';
    const justification = hasAutoMargin ? null : this.justification(child);
    if (justification) return left + alignmentOffset(justification, free, horizontalAxis(direction, text.direction));
    const startShare = direction === 'rtl' ? 1 : 0;
    if (free < 0) return left + free * startShare;
    const autoShare = marginLeft !== 'auto' ? 0 : marginRight === 'auto' ? 0.5 : 1;
    return left + snap(free * (hasAutoMargin ? autoShare : (legacyAlignmentShare(box.style) ?? startShare)));
  }

  /** The last baseline is the one that an inline-block shows, with the exceptions that CSS 2 left it. */
  private takeBaselines(fragment: Fragment, y: number, marginBottom: number): void {
    const { box, firstBaseline, lastBaseline, height } = fragment;
    if (firstBaseline !== null) this.firstBaseline ??= y + firstBaseline;
    if (box.kind === 'table') return;
    const last = box.kind === 'flex' || box.kind === 'grid' ? firstBaseline : isScrollContainer(box) ? height + marginBottom : lastBaseline;
    if (last !== null) this.lastBaseline = y + last;
  }

  private countLines({ flow }: Fragment): void {
    if (this.linesLeft === Infinity || this.linesLeft === 0) return;
    this.linesLeft = Math.max(0, this.linesLeft - flow.lineCount);
    if (this.linesLeft === 0) this.clampedAt = this.cursor;
  }
}

/** `<center>` and `align` move child blocks too. */
function legacyAlignmentShare({ text: { textAlign } }: ComputedStyle): number | null {
  return textAlign === '-webkit-center' ? 0.5 : textAlign === '-webkit-right' ? 1 : textAlign === '-webkit-left' ? 0 : null;
}
