import type {
  AppliedDecoration, BoxGroup, ComputedStyle, DecorationGroup, Display, InkGroup, Overflow, PseudoElement, SizeGroup,
} from '../computed/index.ts';
import { LIST_ITEM_BOXES } from '../values/box.ts';
import { isCalculatedSize } from '../values/calc-size.ts';
import { CURRENT_COLOR, resolveColor } from '../values/color.ts';
import { BY_FIELD, type Longhand } from './property-table.ts';
import type { StyleBuilder } from './style-builder.ts';
import type { StyleInput } from './types.ts';

const {
  display: DISPLAY, wasInlineLevel: WAS_INLINE_LEVEL, float: FLOAT, overflowX: OVERFLOW_X, overflowY: OVERFLOW_Y,
  appliedDecorations: APPLIED_DECORATIONS,
} = BY_FIELD;

const BLOCK_FOR_INLINE = new Map<Display, Display>([
  ['inline', 'block'], ['inline-block', 'block'], ['inline-flex', 'flex'], ['inline-grid', 'grid'], ['inline-table', 'table'],
  ['-webkit-inline-box', '-webkit-box'],
]);

function blockifiesChildren(parent: ComputedStyle | null): boolean {
  const display = parent?.box.display;
  return display === 'flex' || display === 'inline-flex' || display === 'grid' || display === 'inline-grid';
}

/** https://drafts.csswg.org/css-display/#transformations and https://drafts.csswg.org/css2/#dis-pos-flo */
function adjustDisplay(builder: StyleBuilder, box: BoxGroup, { parent, layoutParent, pseudo }: StyleInput): void {
  const { display, position } = box;
  if (pseudo === 'first-letter' || pseudo === 'first-line') {
    builder.set(DISPLAY, box.float === 'none' ? 'inline' : 'block');
    return;
  }
  const isAlwaysBlock = parent === null || pseudo === 'scroll-marker-group';
  if (display === 'none' || (display === 'contents' && !isAlwaysBlock)) return;
  const isAbsolute = position === 'absolute' || position === 'fixed';
  if (isAbsolute) builder.set(FLOAT, 'none');
  if (!isAbsolute && !isAlwaysBlock && box.float === 'none' && !blockifiesChildren(layoutParent)) return;
  builder.set(DISPLAY, box.isListItem && BLOCK_FOR_INLINE.has(display) ? 'list-item' : blockified(display));
  if (BLOCK_FOR_INLINE.has(display) && pseudo !== 'scroll-marker-group') builder.set(WAS_INLINE_LEVEL, true);
}

export function blockified(display: Display): Display {
  return BLOCK_FOR_INLINE.get(display) ?? (display === 'contents' || display.startsWith('table-') ? 'block' : display);
}

/** In flow, its size cannot depend on its markers. https://drafts.csswg.org/css-overflow-5/#scroll-marker-group-pseudo */
function containMarkerGroup(builder: StyleBuilder, { contain, position }: BoxGroup): void {
  const sized = position === 'absolute' || position === 'fixed' ? contain : { ...contain, inlineSize: true, blockSize: true };
  builder.set(BY_FIELD.contain, { ...sized, layout: true });
}

const scrolls = (overflow: Overflow): boolean => overflow !== 'visible' && overflow !== 'clip';

/** https://drafts.csswg.org/css-overflow/#overflow-control */
function adjustOverflow(builder: StyleBuilder, { overflowX, overflowY }: BoxGroup): void {
  if (scrolls(overflowX) === scrolls(overflowY)) return;
  const other = scrolls(overflowX) ? overflowY : overflowX;
  builder.set(scrolls(overflowX) ? OVERFLOW_Y : OVERFLOW_X, other === 'visible' ? 'auto' : 'hidden');
}

/** As in Chromium, what `<center>` does to text stops at a table. */
function adjustTableAlignment(builder: StyleBuilder): void {
  if ((builder.get(BY_FIELD.textAlign) as string).startsWith('-webkit-')) builder.set(BY_FIELD.textAlign, 'start');
}

/** An outside marker is an atomic inline too. */
function stopsDecorations({ display, float, position }: BoxGroup, pseudo: PseudoElement | null, builder: StyleBuilder): boolean {
  if (display === 'contents') return false;
  if (pseudo === 'marker') return builder.get(BY_FIELD.listStylePosition) === 'outside';
  const isOutOfFlow = position === 'absolute' || position === 'fixed' || (float !== 'none' && pseudo !== 'first-letter');
  return isOutOfFlow || (display !== 'inline' && BLOCK_FOR_INLINE.has(display));
}

/** https://drafts.csswg.org/css-text-decor/#line-decoration */
function applyDecorations(builder: StyleBuilder, input: StyleInput): void {
  const ink = builder.groupOf<InkGroup>(APPLIED_DECORATIONS);
  const own = builder.groupOf<DecorationGroup>(BY_FIELD.textDecorationLine);
  if (ink.appliedDecorations.length === 0 && own.textDecorationLine.length === 0) return;
  const box = builder.groupOf<BoxGroup>(DISPLAY);
  const applied: AppliedDecoration[] = stopsDecorations(box, input.pseudo, builder) ? [] : [...ink.appliedDecorations];
  if (own.textDecorationLine.length > 0 && box.display !== 'contents') {
    applied.push({
      lines: own.textDecorationLine,
      style: own.textDecorationStyle,
      color: resolveColor(own.textDecorationColor, resolveColor(ink.webkitTextFillColor, ink.color)),
      thickness: own.textDecorationThickness,
      underlineOffset: ink.textUnderlineOffset,
    });
  }
  builder.set(APPLIED_DECORATIONS, applied);
}

const SIZES = [BY_FIELD.width, BY_FIELD.height, BY_FIELD.minWidth, BY_FIELD.minHeight, BY_FIELD.maxWidth, BY_FIELD.maxHeight];

/** Layout then treats each size as its keyword, and applies the calculation to the result. */
function separateCalculatedSizes(builder: StyleBuilder): void {
  for (const longhand of SIZES) {
    const size = builder.get(longhand);
    if (!isCalculatedSize(size)) continue;
    builder.set(longhand, size.basis);
    builder.set(BY_FIELD.calculatedSizes, { ...builder.groupOf<SizeGroup>(longhand).calculatedSizes, [longhand.field]: size });
  }
}

function separateListItem(builder: StyleBuilder): void {
  const display = LIST_ITEM_BOXES.get(builder.get(DISPLAY) as string);
  if (display === undefined) return;
  builder.set(DISPLAY, display);
  builder.set(BY_FIELD.isListItem, true);
}

/** An inline item has its marker inside. One that is outside never wraps, and keeps the space at its end. */
function adjustMarker(builder: StyleBuilder, { parent }: StyleInput): void {
  if (parent?.style.box.display === 'inline') builder.set(BY_FIELD.listStylePosition, 'inside');
  if (builder.get(BY_FIELD.listStylePosition) === 'inside') return;
  builder.set(BY_FIELD.whiteSpaceCollapse, 'preserve');
  builder.set(BY_FIELD.textWrapMode, 'nowrap');
}

/** One longhand of each group that shapes or paints a box. */
const BOX_GROUPS = [
  DISPLAY, BY_FIELD.top, BY_FIELD.borderTopWidth, BY_FIELD.backgroundColor, BY_FIELD.maskImage, BY_FIELD.opacity, BY_FIELD.outlineWidth,
];

/** Deviation: with `display: contents` it is laid out as an inline box, so all that would show that box computes as initial. */
function adjustGeneratedContent(builder: StyleBuilder): void {
  if (builder.get(BY_FIELD.content) === 'normal') builder.set(BY_FIELD.content, 'none');
  if (builder.get(DISPLAY) !== 'contents') return;
  for (const longhand of BOX_GROUPS) builder.share(longhand, longhand.group.initial);
  builder.set(DISPLAY, 'contents');
}

/** The changes that computed values make to each other. */
export function adjustStyle(builder: StyleBuilder, input: StyleInput): void {
  separateListItem(builder);
  if (input.pseudo === 'marker') adjustMarker(builder, input);
  const box = builder.groupOf<BoxGroup>(DISPLAY);
  if (box.display === 'table' || box.display === 'inline-table') adjustTableAlignment(builder);
  adjustDisplay(builder, box, input);
  adjustOverflow(builder, box);
  if (input.pseudo === 'scroll-marker-group') containMarkerGroup(builder, box);
  applyDecorations(builder, input);
  if (builder.hasChangedGroupOf(BY_FIELD.width)) separateCalculatedSizes(builder);
  if (builder.get(BY_FIELD.bodyColor) === CURRENT_COLOR) builder.set(BY_FIELD.bodyColor, builder.get(BY_FIELD.color));
  if (input.pseudo === 'before' || input.pseudo === 'after') adjustGeneratedContent(builder);
}

export const LINES: readonly (readonly [width: Longhand, style: Longhand])[] = [
  [BY_FIELD.borderTopWidth, BY_FIELD.borderTopStyle], [BY_FIELD.borderRightWidth, BY_FIELD.borderRightStyle],
  [BY_FIELD.borderBottomWidth, BY_FIELD.borderBottomStyle], [BY_FIELD.borderLeftWidth, BY_FIELD.borderLeftStyle],
  [BY_FIELD.outlineWidth, BY_FIELD.outlineStyle],
];

/** https://drafts.csswg.org/css-values/#snap-a-length-as-a-border-width. The margin absorbs the error of unit conversion. */
export function snapLineWidth(width: number, scale: number): number {
  return width === 0 ? 0 : Math.max(1, Math.floor(width * scale + 1e-4)) / scale;
}
