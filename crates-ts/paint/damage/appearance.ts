import { NO_SIDES, sameSides } from '../../geometry/index.ts';
import { type Fragment, type RowDetails, controlKindOf, hasBackground } from '../../layout/index.ts';
import { type ComputedStyle, Damage, diffStyles } from '../../style/index.ts';
import { hasMask } from '../effects/index.ts';
import { isSvg } from '../order/replaced.ts';

/** Whether the fragment draws anything itself, whatever its children do. */
export function drawsItself({ type, isBox, box, style, border, details }: Fragment): boolean {
  if (type === 'text') return true;
  if (!isBox || box.kind === 'paragraph') return false;
  return (
    border !== NO_SIDES ||
    hasBackground(style) ||
    // The backgrounds of rows and columns, and collapsed borders, are drawn where the cells are.
    box.kind === 'table-cell' ||
    // Collapsed borders are the rows', and a table that is hidden hides them.
    (box.kind === 'table-row' && (details as RowDetails).borders !== null) ||
    (box.kind === 'table' && style.ink.visibility !== 'visible') ||
    box.kind === 'replaced' ||
    style.background.boxShadow.length > 0 ||
    style.border.borderImageSource !== null ||
    style.decoration.outlineStyle !== 'none' ||
    style.box.appearance !== 'none' ||
    style.interaction.resize !== 'none'
  );
}

/** Whether two fragments of one box draw the same in themselves, their places and sizes aside. */
export function looksTheSame(a: Fragment, b: Fragment): boolean {
  if (a.stamp !== b.stamp || !sameSides(a.border, b.border) || !sameSides(a.padding, b.padding)) return false;
  if (a.details !== b.details && !(a.details && b.details ? (a.details.looksLike?.(b.details) ?? true) : false)) return false;
  if (a.style === b.style) return true;
  const { ink, background, border, decoration, structure, size, box } = b.style;
  if (a.type === 'text') return isSameBut(a.style, { ink });
  if (a.box.kind === 'replaced' && !isSameBut(a.style, { size, box })) return false;
  if (a.style.box.hasAuthorBackgroundOrBorder !== box.hasAuthorBackgroundOrBorder) return false;
  if (a.style.interaction.resize !== b.style.interaction.resize) return false;
  // A grip, an arrow or a bar changes sides.
  if (a.style.text.direction !== b.style.text.direction && controlKindOf(a.box) !== null) return false;
  return a.style.box.appearance === box.appearance && isSameBut(a.style, { ink, background, border, decoration, structure });
}

/** Whether two fragments of an `<svg>` draw the same, but perhaps for the elements in it. */
export function differsInPictureAlone(a: Fragment, b: Fragment): boolean {
  const { background, border } = b.style;
  // The stamp does not say whether an element changed or an image loaded.
  const showsImages = border.borderImageSource !== null || background.backgroundImage.some((image) => image !== null);
  const isSameBox = a.style === b.style && sameSides(a.border, b.border) && sameSides(a.padding, b.padding);
  return b.box.kind === 'replaced' && isSvg(b) && isSameBox && !showsImages;
}

/** Whether a change of style leaves alone how the box's subtree is stacked, clipped and blended. */
export function compositesTheSame(old: ComputedStyle, next: ComputedStyle): boolean {
  if (old === next) return true;
  const { effects, mask, box } = next;
  const usesColor = effects.filter.length > 0 || effects.backdropFilter.length > 0 || hasMask(next);
  if (old.box.zIndex !== box.zIndex || old.box.position !== box.position) return false;
  return isSameBut(old, usesColor ? { effects, mask, ink: next.ink } : { effects, mask });
}

/** Whether the box's size decides how its subtree is composited. */
export function compositesBySize(style: ComputedStyle): boolean {
  const { effects } = style;
  return effects.clipPath !== null || effects.clip !== null || effects.backdropFilter.length > 0 || hasMask(style);
}

/** How far in from an edge the decorations change when that edge moves. Infinity if they may change anywhere. */
export function edgeDepthOf({ box, style, border, details }: Fragment): number {
  const { background, decoration, border: lines } = style;
  const radii = [lines.borderTopLeftRadius, lines.borderTopRightRadius, lines.borderBottomRightRadius, lines.borderBottomLeftRadius];
  const isPlain =
    box.kind !== 'replaced' && box.kind !== 'table-row' && box.kind !== 'table-cell' && details?.decorationRect === undefined &&
    style.box.appearance === 'none' && style.interaction.resize === 'none' &&
    decoration.outlineStyle === 'none' && lines.borderImageSource === null &&
    background.boxShadow.length === 0 && background.backgroundImage.every((image) => image === null) &&
    background.backgroundClip.every((clip) => clip === 'border-box') &&
    [lines.borderTopStyle, lines.borderRightStyle, lines.borderBottomStyle, lines.borderLeftStyle]
      .every((line) => line === 'none' || line === 'solid');
  if (!isPlain) return Infinity;
  const lengths = radii.flatMap(({ x, y }) => [x, y]).map((length) => (typeof length === 'number' ? length : Infinity));
  return Math.max(border.top, border.right, border.bottom, border.left, ...lengths);
}

function isSameBut(style: ComputedStyle, groups: Partial<ComputedStyle>): boolean {
  const names = Object.keys(groups) as (keyof ComputedStyle)[];
  return names.every((name) => groups[name] === style[name]) || diffStyles(style, { ...style, ...groups }) === Damage.None;
}
