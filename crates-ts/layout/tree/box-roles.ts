import type { Element } from '../../dom/index.ts';
import { type ComputedStyle, type Containment, type Display, INITIAL_STYLE, isScrollButton } from '../../style/index.ts';
import type { Box } from './box.ts';

const INLINE_LEVEL = new Set<Display>(['inline', 'inline-block', 'inline-flex', 'inline-grid', 'inline-table', '-webkit-inline-box']);
const WIDGETS = new Set(['button', 'input', 'select', 'textarea', 'meter', 'progress']);
const NO_CONTAINMENT: Containment = { inlineSize: false, blockSize: false, layout: false, paint: false, style: false };
const TRANSFORMING_PROPERTIES = new Set(['transform', 'translate', 'rotate', 'scale', 'perspective', 'transform-style']);
const FILTERING_PROPERTIES = new Set(['filter', 'backdrop-filter']);

export function isOutOfFlow({ box }: ComputedStyle): boolean {
  return box.position === 'absolute' || box.position === 'fixed';
}

export function isInlineLevel(style: ComputedStyle): boolean {
  return INLINE_LEVEL.has(style.box.display);
}

export function isFlexOrGridItem({ parent }: Box): boolean {
  return parent?.kind === 'flex' || parent?.kind === 'grid';
}

/** Any box of a table but the table itself and its captions. */
export function isInnerTablePart({ kind }: Box): boolean {
  if (kind === 'table-cell' || kind === 'table-row') return true;
  return kind === 'table-section' || kind === 'table-column' || kind === 'table-column-group';
}

export function isRoot(box: Box): boolean {
  return box.parent?.kind === 'viewport' && !box.rare.inTopLayer;
}

/** A form control: always an atomic box, whose automatic width fits its content. */
export function isWidget(box: Box): boolean {
  return box.rare.isWidget;
}

export function isButton(box: Box): boolean {
  return box.principalElement?.localName === 'button' || isScrollButton(box.pseudo);
}

export function isWidgetElement(element: Element): boolean {
  return WIDGETS.has(element.localName);
}

/** Table rows and sections have no box of their own to clip or contain with. */
function isContainable({ kind }: Box): boolean {
  return kind !== 'inline' && kind !== 'table-row' && kind !== 'table-section';
}

/** Even where it makes no scroll container, as on an `<svg>`, it takes away a flex or grid item's automatic minimum size. */
export function hasScrollingOverflow({ box: { overflowX } }: ComputedStyle): boolean {
  return overflowX !== 'visible' && overflowX !== 'clip';
}

export function isScrollContainer(box: Box, { box: { overflowX } }: ComputedStyle = box.style): boolean {
  return overflowX !== 'visible' && overflowX !== 'clip' && isContainable(box) && box.kind !== 'replaced';
}

/** True of most boxes, and quick to tell: no clip, containment, transform, filter, mask or other effect. False is no proof of one. */
export function isBare({ box, effects, mask }: ComputedStyle): boolean {
  return (
    effects === INITIAL_STYLE.effects && mask === INITIAL_STYLE.mask && box.overflowX === 'visible' && box.overflowY === 'visible' &&
    box.contain === INITIAL_STYLE.box.contain && box.containerType === 'normal' && box.contentVisibility === 'visible'
  );
}

/** Whether what overflows is cut off, across and down. */
export function clipsOverflow(box: Box, style: ComputedStyle, axis: 'overflowX' | 'overflowY'): boolean {
  return (style.box[axis] !== 'visible' && isContainable(box)) || containmentOf(box, style).paint;
}

/** `contain`, with what `container-type` and `content-visibility` add to it. */
export function containmentOf(box: Box, style: ComputedStyle = box.style): Containment {
  const { contain, containerType, contentVisibility } = style.box;
  if (!isContainable(box)) return NO_CONTAINMENT;
  if (containerType === 'normal' && contentVisibility === 'visible') return contain;
  const skips = contentVisibility === 'hidden';
  return {
    inlineSize: contain.inlineSize || containerType !== 'normal' || skips,
    blockSize: contain.blockSize || containerType === 'size' || skips,
    layout: contain.layout || contentVisibility !== 'visible',
    paint: contain.paint || contentVisibility !== 'visible',
    style: true,
  };
}

export function hasTransform(box: Box, { effects }: ComputedStyle = box.style): boolean {
  const isSet = effects.transform.length > 0 || effects.translate !== null || effects.rotate !== null || effects.scale !== null;
  return isSet && box.kind !== 'inline';
}

/** Whether the box is the containing block of the `position: fixed` boxes in it. */
export function containsFixed(box: Box, style: ComputedStyle = box.style): boolean {
  if (box.kind === 'viewport') return true;
  const { effects } = style;
  const filters =
    effects.filter.length > 0 || effects.backdropFilter.length > 0 || effects.willChange.some((name) => FILTERING_PROPERTIES.has(name));
  if (filters && !isRoot(box)) return true;
  if (box.kind === 'inline') return false;
  const { layout, paint } = containmentOf(box, style);
  return (
    layout ||
    paint ||
    hasTransform(box, style) ||
    effects.perspective !== null ||
    effects.transformStyle === 'preserve-3d' ||
    effects.willChange.some((name) => TRANSFORMING_PROPERTIES.has(name))
  );
}

export function containsAbsolute(box: Box, style: ComputedStyle = box.style): boolean {
  return style.box.position !== 'static' || containsFixed(box, style) || style.effects.willChange.includes('position');
}

/** Whether floats and margins stop at the box's edges. https://drafts.csswg.org/css-display/#independent-formatting-context */
export function isFormattingRoot(box: Box): boolean {
  if (box.kind === 'paragraph') return false;
  if (box.kind !== 'block' || box.parent?.kind !== 'block' && box.parent?.kind !== 'table-cell') return true;
  const { style } = box;
  const { layout, paint } = containmentOf(box);
  return (
    (style.box.display !== 'block' && style.box.display !== 'list-item') ||
    style.box.float !== 'none' ||
    isOutOfFlow(style) ||
    isScrollContainer(box) ||
    layout ||
    paint ||
    style.box.containerType !== 'normal' ||
    style.flex.alignContent.keyword !== 'normal' ||
    isWidget(box) ||
    box.principalElement?.localName === 'fieldset'
  );
}

export function fillsViewportInQuirksMode(box: Box): boolean {
  const isBody = box.principalElement?.localName === 'body' && box.parent !== null && isRoot(box.parent);
  return (isRoot(box) || isBody) && !isOutOfFlow(box.style) && box.style.box.float === 'none' && !box.style.size.calculatedSizes?.height;
}
