// https://svgwg.org/svg2-draft/pservers.html#Gradients
import type { Element } from '../../dom/index.ts';
import {
  alphaOf, IDENTITY, invert, isEmptyRect, type Matrix, multiply, type Rect, rect, type Rgba, type Size,
} from '../../geometry/index.ts';
import { Counter } from '../../perf/index.ts';
import { INITIAL_STYLE, styleOf, usedColor } from '../../style/index.ts';
import type { Brush, ColorStop, PaintContext } from '../display/index.ts';
import { diagonalOf, lengthOf, UNIT_SIZE } from './attributes.ts';
import { isSvgElement, TemplateChain } from './references.ts';
import { transformIn } from './scene.ts';

export function faded(color: Rgba, opacity: number): Rgba {
  return color - alphaOf(color) + Math.round(alphaOf(color) * opacity);
}

/** From fractions of a bounding box to user space. */
export function boundingBoxUnits({ x, y, width, height }: Rect): Matrix {
  return { a: width, b: 0, c: 0, d: height, e: x, f: y };
}

function stopsOf(gradient: Element, opacity: number, { perf, diagnostics }: PaintContext): ColorStop<Rgba>[] {
  const stops: ColorStop<Rgba>[] = [];
  for (let child = gradient.firstChild; child; child = child.nextSibling) {
    if (!isSvgElement(child, 'stop')) continue;
    if (stops.length === diagnostics.limits.gradientStops) {
      diagnostics.reportExcess('gradientStops', 'the number of stops in an SVG gradient');
      break;
    }
    perf.add(Counter.SvgNodesVisited);
    const style = styleOf(child) ?? INITIAL_STYLE;
    const offset = Math.max(stops.at(-1)?.offset ?? 0, Math.min(1, lengthOf(child, 'offset', UNIT_SIZE) ?? 0));
    stops.push({ offset, color: faded(usedColor(style.decoration.stopColor, style), style.decoration.stopOpacity * opacity) });
  }
  return stops;
}

const STEPS_BETWEEN_STOPS = 16;

function mixChannels(from: Rgba, to: Rgba, share: number): Rgba {
  const channel = (shift: number): number => Math.round(((from >>> shift) & 255) * (1 - share) + ((to >>> shift) & 255) * share) << shift;
  return (channel(24) | channel(16) | channel(8) | channel(0)) >>> 0;
}

/** SVG mixes colour and opacity apart, and brushes mix them premultiplied. Between close stops the two agree. */
function unpremultiplied(stops: readonly ColorStop<Rgba>[]): ColorStop<Rgba>[] {
  return stops.flatMap((stop, index) => {
    const next = stops[index + 1];
    if (!next || alphaOf(stop.color) === alphaOf(next.color) || stop.color >>> 8 === next.color >>> 8) return [stop];
    return Array.from({ length: STEPS_BETWEEN_STOPS }, (_, step) => {
      const share = step / STEPS_BETWEEN_STOPS;
      return { offset: stop.offset + (next.offset - stop.offset) * share, color: mixChannels(stop.color, next.color, share) };
    });
  });
}

/** Null where it cannot apply, which calls for the fallback colour. */
export function gradientBrush(gradient: Element, bounds: Rect, viewport: Size, opacity: number, context: PaintContext): Brush | null {
  if (!context.allowance.has('displayItems')) return null;
  const chain = new TemplateChain(gradient);
  const inUserSpace = chain.attribute('gradientUnits') === 'userSpaceOnUse';
  if (!inUserSpace && isEmptyRect(bounds)) return null;
  let given: ColorStop<Rgba>[] = [];
  for (const element of chain.elements) if (given.length === 0) given = stopsOf(element, opacity, context);
  const stops = unpremultiplied(given);
  context.allowance.spendStops(chain.elements.length + given.length + stops.length);
  const lastColor = stops.at(-1)?.color ?? 0;
  const ownTransform = transformIn(chain.transformStyle, rect(0, 0, viewport.width, viewport.height));
  const matrix = multiply(inUserSpace ? IDENTITY : boundingBoxUnits(bounds), ownTransform);
  if (stops.length < 2) return lastColor;
  if (!invert(matrix)) return null;
  const method = chain.attribute('spreadMethod');
  const spread = method === 'repeat' || method === 'reflect' ? method : 'pad';
  const basis = inUserSpace ? viewport : UNIT_SIZE;
  const length = (name: string, otherwise: number): number => lengthOf(chain.ownerOf(name), name, basis) ?? otherwise;
  if (gradient.localName === 'linearGradient') {
    const from = { x: length('x1', 0), y: length('y1', 0) };
    const to = { x: length('x2', basis.width), y: length('y2', 0) };
    return from.x === to.x && from.y === to.y ? lastColor : { type: 'linear', matrix, stops, spread, from, to };
  }
  const to = { x: length('cx', basis.width / 2), y: length('cy', basis.height / 2) };
  const from = { x: length('fx', to.x), y: length('fy', to.y) };
  const toRadius = length('r', diagonalOf(basis) / 2);
  return toRadius > 0 ? { type: 'radial', matrix, stops, spread, from, fromRadius: Math.max(0, length('fr', 0)), to, toRadius } : lastColor;
}
