import type { Element } from '../dom/index.ts';
import { type Rect, type Sides, insetRect, rect } from '../geometry/index.ts';
import {
  type Fragment, type FragmentPath, containsAbsolute, containsFixed, fragmentAt, isOutOfFlow, marginsOf, offsetAlong, transformOf, usedInset,
} from '../layout/index.ts';
import { type PseudoElement, serializeComputed } from '../style/index.ts';
import type { Pipeline } from './pipeline.ts';

type Side = keyof Sides;

const SIDES: readonly Side[] = ['top', 'right', 'bottom', 'left'];
const OPPOSITE: Sides<Side> = { top: 'bottom', right: 'left', bottom: 'top', left: 'right' };
const NEEDS_LAYOUT = /^(?:width|height|inline-size|block-size|top|right|bottom|left|transform(?:-origin)?|(?:margin|padding)-(?:top|right|bottom|left))$/;

const number = (value: number): string => String(Number(value.toPrecision(6)));
const pixels = (length: number): string => `${number(length)}px`;

/** What `getComputedStyle` gives: for some properties, the used value. https://drafts.csswg.org/cssom/#resolved-values */
export function resolvedValue(pipeline: Pipeline, element: Element, pseudo: PseudoElement | null, name: string): string {
  if (!element.isConnected) return '';
  pipeline.tickAnimations();
  pipeline.updateStyle();
  if (NEEDS_LAYOUT.test(name) || pipeline.stylesDependOnLayout) pipeline.forceUpdate();
  return pipeline.document.query(() => readValue(pipeline, element, pseudo, name));
}

function readValue(pipeline: Pipeline, element: Element, pseudo: PseudoElement | null, name: string): string {
  if (name.startsWith('--')) return pipeline.style.customPropertyValue(element, name, pseudo);
  const style = pipeline.style.computedStyleFor(element, pseudo);
  const box = NEEDS_LAYOUT.test(name) ? pipeline.layout.tree.boxOf(element, pseudo) : null;
  const [path] = box && box.kind !== 'inline' ? pipeline.layout.locate(box) : [];
  return (path && usedValue(path, name)) ?? (style ? serializeComputed(style, name) : '');
}

function usedValue(path: FragmentPath, name: string): string | null {
  const fragment = fragmentAt(path);
  const { size, effects } = fragment.style;
  const sized = size.boxSizing === 'border-box' ? fragment.borderRect : fragment.contentRect;
  const side = SIDES.find((each) => name.endsWith(each));
  if (name === 'width' || name === 'inline-size') return pixels(sized.width);
  if (name === 'height' || name === 'block-size') return pixels(sized.height);
  if (name === 'transform') return effects.transform.length > 0 ? matrixText(fragment) : null;
  if (!side) return transformOriginText(fragment);
  if (name.startsWith('padding')) return pixels(fragment.padding[side]);
  const container = containingRect(path);
  return name.startsWith('margin') ? pixels(usedMargin(fragment, side, container)) : usedOffset(fragment, side, container);
}

function transformOriginText({ style: { effects: { transformOrigin } }, width, height }: Fragment): string {
  return `${pixels(usedInset(transformOrigin.x, width) ?? 0)} ${pixels(usedInset(transformOrigin.y, height) ?? 0)}`;
}

function matrixText(fragment: Fragment): string | null {
  const { style } = fragment;
  const effects = { ...style.effects, translate: null, rotate: null, scale: null, transformOrigin: { x: 0, y: 0 } };
  const matrix = transformOf(fragment.copyWith([], { ...style, effects }));
  return matrix && `matrix(${[matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f].map(number).join(', ')})`;
}

/** The containing block, from the top left of the fragment's border box. */
function containingRect(path: FragmentPath): Rect {
  const { style } = fragmentAt(path);
  const contains = ({ isBox, type, box, style: own }: Fragment): boolean => {
    if (!isOutOfFlow(style)) return type === 'box' && (box.element !== null || box.kind === 'viewport');
    return isBox && (style.box.position === 'fixed' ? containsFixed(box, own) : containsAbsolute(box, own));
  };
  const index = path.slice(0, -1).findLastIndex(({ fragment }) => contains(fragment));
  const { paddingRect, contentRect } = path[index].fragment;
  const { x, y, width, height } = isOutOfFlow(style) ? paddingRect : contentRect;
  const offset = offsetAlong(path, index);
  return rect(x - offset.x, y - offset.y, width, height);
}

function gapsAround({ width, height }: Fragment, room: Rect): Sides {
  return { top: -room.y, right: room.x + room.width - width, bottom: room.y + room.height - height, left: -room.x };
}

export function usedMargins(path: FragmentPath): Sides {
  const container = containingRect(path);
  const [top, right, bottom, left] = SIDES.map((side) => usedMargin(fragmentAt(path), side, container));
  return { top, right, bottom, left };
}

function usedMargin(fragment: Fragment, side: Side, container: Rect): number {
  const { style, box } = fragment;
  const isAuto = side === 'left' ? style.spacing.marginLeft === 'auto' : side === 'right' && style.spacing.marginRight === 'auto';
  const isInBlockFlow = box.parent?.kind === 'block' && style.box.float === 'none' && !isOutOfFlow(style);
  return isAuto && isInBlockFlow ? Math.max(0, gapsAround(fragment, container)[side]) : marginsOf(style, container.width)[side];
}

function usedOffset(fragment: Fragment, side: Side, container: Rect): string | null {
  const { style } = fragment;
  const basis = side === 'left' || side === 'right' ? container.width : container.height;
  const given = usedInset(style.spacing[side], basis);
  if (style.box.position === 'static' || (given === null && style.box.position === 'sticky')) return null;
  if (given !== null) return pixels(given);
  if (style.box.position === 'relative') return pixels(0 - (usedInset(style.spacing[OPPOSITE[side]], basis) ?? 0));
  return pixels(gapsAround(fragment, insetRect(container, marginsOf(style, container.width)))[side]);
}
