// https://svgwg.org/svg2-draft/pservers.html#Patterns
import type { Element } from '../../dom/index.ts';
import { IDENTITY, invert, isEmptyRect, mapRect, multiply, type Rect, rect, scaling, translation } from '../../geometry/index.ts';
import type { Brush } from '../display/index.ts';
import { lengthOf, UNIT_SIZE } from './attributes.ts';
import { layered, transformed } from './drawing.ts';
import { boundingBoxUnits } from './gradients.ts';
import type { SvgPainter } from './painter.ts';
import { TemplateChain } from './references.ts';
import { type SceneNode, transformIn } from './scene.ts';
import { fitViewBox, parseViewBox } from './view-box.ts';

/** Null where it cannot apply, which calls for the fallback colour. */
export function patternBrush(pattern: Element, bounds: Rect, { viewport }: SceneNode, opacity: number, painter: SvgPainter): Brush | null {
  const { allowance } = painter.context;
  if (!allowance.has('svgReferenceNodes')) return null;
  const chain = new TemplateChain(pattern);
  allowance.spend('svgReferenceNodes', chain.elements.length - 1);
  const inUserSpace = chain.attribute('patternUnits') === 'userSpaceOnUse';
  const length = (name: string): number => lengthOf(chain.ownerOf(name), name, inUserSpace ? viewport : UNIT_SIZE) ?? 0;
  const given = rect(length('x'), length('y'), length('width'), length('height'));
  const tile = inUserSpace ? given : mapRect(boundingBoxUnits(bounds), given);
  const source = chain.elements.find((element) => element.firstElementChild);
  const matrix = multiply(transformIn(chain.transformStyle, rect(0, 0, viewport.width, viewport.height)), translation(tile.x, tile.y));
  if (!source || isEmptyRect(given) || isEmptyRect(tile) || !invert(matrix)) return null;
  const viewBox = parseViewBox(chain.attribute('viewBox'));
  const contentUnits = chain.attribute('patternContentUnits') === 'objectBoundingBox' ? scaling(bounds.width, bounds.height) : IDENTITY;
  const toTile = viewBox ? fitViewBox(viewBox, chain.attribute('preserveAspectRatio'), rect(0, 0, tile.width, tile.height)) : contentUnits;
  const content = transformed(painter.drawResource(source, viewport, IDENTITY), toTile);
  return { type: 'pattern', matrix, tile, items: (opacity < 1 ? layered(content, { opacity }) : content).items };
}
