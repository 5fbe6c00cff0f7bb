// https://drafts.fxtf.org/css-masking/
import type { Element } from '../../dom/index.ts';
import { IDENTITY, isEmptyRect, mapRect, type Matrix, multiply, type Rect, rect, type Size } from '../../geometry/index.ts';
import { type DisplayItem, boxPath, mapPath, rectShape, type Shape } from '../display/index.ts';
import { lengthOf, UNIT_SIZE } from './attributes.ts';
import { clipped, type Drawing, layered, NOTHING, transformed } from './drawing.ts';
import { boundingBoxUnits } from './gradients.ts';
import type { SvgPainter } from './painter.ts';
import { referencedResource } from './references.ts';
import { transformIn } from './scene.ts';

/** What a clip or a mask needs to know of the element that it applies to. */
export interface EffectTarget {
  readonly element: Element;
  readonly bounds: Rect;
  readonly viewport: Size;
  /** From its user space to CSS pixels. */
  readonly ctm: Matrix;
}

/** The one shape that the items fill, if that is all that they do. */
function soleShape(items: readonly DisplayItem[], matrix: Matrix = IDENTITY): Shape | null {
  if (items.length !== 1) return null;
  const [item] = items;
  if (item.type === 'transform') return soleShape(item.items, multiply(matrix, item.matrix));
  if (item.type !== 'fill') return null;
  const { shape } = item;
  if (matrix === IDENTITY) return shape;
  if (shape.type === 'path') return { ...shape, path: mapPath(shape.path, matrix) };
  if (shape.type === 'rect' && matrix.b === 0 && matrix.c === 0) return rectShape(mapRect(matrix, shape.rect));
  if (shape.type !== 'rect' && shape.type !== 'rounded') return null;
  return { type: 'path', path: mapPath(boxPath(shape), matrix), fillRule: 'nonzero' };
}

/** A reference to no `<clipPath>` clips nothing. */
export function applyClipPath(drawing: Drawing, url: string, target: EffectTarget, painter: SvgPainter): Drawing {
  const clip = referencedResource(url, target.element, 'clipPath');
  if (!clip) return drawing;
  const { element, style } = clip;
  const { bounds, viewport } = target;
  const units = element.getAttribute('clipPathUnits') === 'objectBoundingBox' ? boundingBoxUnits(bounds) : IDENTITY;
  const matrix = multiply(transformIn(style, rect(0, 0, viewport.width, viewport.height)), units);
  return painter.within(element, drawing, () => {
    const region = transformed(painter.drawSilhouettes(element, viewport), matrix);
    if (region.items.length === 0) return NOTHING;
    const shape = soleShape(region.items);
    const result = shape ? clipped(drawing, shape) : layered(drawing, { mask: { mode: 'alpha', items: region.items } });
    const { clipPath } = style.effects;
    return clipPath?.type === 'url' ? applyClipPath(result, clipPath.url, target, painter) : result;
  });
}

/** As in Chromium, a reference to no `<mask>` masks nothing. */
export function applyMask(drawing: Drawing, url: string, mode: string, target: EffectTarget, painter: SvgPainter): Drawing {
  const mask = referencedResource(url, target.element, 'mask');
  if (!mask) return drawing;
  const { element, style } = mask;
  const { bounds, viewport, ctm } = target;
  const inUserSpace = element.getAttribute('maskUnits') === 'userSpaceOnUse';
  const basis = inUserSpace ? viewport : UNIT_SIZE;
  const length = (name: string, otherwise: number): number => lengthOf(element, name, basis) ?? otherwise;
  const area = rect(
    length('x', -0.1 * basis.width), length('y', -0.1 * basis.height),
    length('width', 1.2 * basis.width), length('height', 1.2 * basis.height),
  );
  if (isEmptyRect(area)) return NOTHING;
  const units = element.getAttribute('maskContentUnits') === 'objectBoundingBox' ? boundingBoxUnits(bounds) : IDENTITY;
  const content = transformed(painter.drawResource(element, viewport, multiply(ctm, units)), units);
  const { items } = clipped(content, rectShape(inUserSpace ? area : mapRect(boundingBoxUnits(bounds), area)));
  const usesAlpha = (mode === 'match-source' ? style.mask.maskType : mode) === 'alpha';
  return layered(drawing, { mask: { mode: usesAlpha ? 'alpha' : 'luminance', items } });
}
