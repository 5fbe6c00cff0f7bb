// https://svgwg.org/svg2-draft/shapes.html
import type { Attribute, Element } from '../../dom/index.ts';
import { isEmptyRect, type Rect, rect, type Size } from '../../geometry/index.ts';
import { Counter } from '../../perf/index.ts';
import { type ComputedStyle, type PreferredSize, resolveLength } from '../../style/index.ts';
import { type BoxShape, boxPath, ellipseShape, type PaintContext, type Path, rectShape, Verb } from '../display/index.ts';
import { lengthOf, parseNumbers } from './attributes.ts';
import { parsePathData, pathLength, tightBounds } from './path-data.ts';

export interface Geometry {
  /** Empty for a shape that is not drawn. */
  readonly path: Path;
  readonly bounds: Rect;
  /** The same outline, where it is one that the rasteriser draws faster. */
  readonly box?: BoxShape;
  readonly arcJoints?: ReadonlySet<number>;
}

/** An attribute is replaced, never edited, and `<use>` shares it with its copies. An entry lives as long as its attribute. */
const parsedPaths = new WeakMap<Attribute, Geometry>();

function geometryOfPath(path: Path): Geometry {
  return { path, bounds: tightBounds(path) };
}

function parsePoints(text: string, isClosed: boolean): Geometry {
  const numbers = parseNumbers(text);
  const path: number[] = [];
  for (let at = 0; at + 1 < numbers.length; at += 2) path.push(at === 0 ? Verb.Move : Verb.Line, numbers[at], numbers[at + 1]);
  if (isClosed && path.length > 0) path.push(Verb.Close);
  return geometryOfPath(path);
}

function parsePath(text: string, { diagnostics }: PaintContext): Geometry {
  const { path, arcJoints, error } = parsePathData(text.trim() === 'none' ? '' : text);
  if (error) diagnostics.report('svg-invalid-path', `the path "${text.slice(0, 40)}" is drawn only up to an error: ${error}`);
  return { ...geometryOfPath(path), arcJoints };
}

function parsedGeometry(element: Element, name: 'd' | 'points', context: PaintContext): Geometry {
  const attribute = element.attributeList.find((each) => each.name === name);
  if (!attribute) return geometryOfPath([]);
  let geometry = parsedPaths.get(attribute);
  if (geometry) return geometry;
  context.perf.add(Counter.SvgPathsParsed);
  geometry = name === 'd' ? parsePath(attribute.value, context) : parsePoints(attribute.value, element.localName === 'polygon');
  parsedPaths.set(attribute, geometry);
  return geometry;
}

/** `width` or `height` of a `<rect>` or an `<image>`: the property, or else the attribute. */
export function extentOf(element: Element, style: ComputedStyle, name: 'width' | 'height', viewport: Size): number | null {
  const size: PreferredSize = style.size[name];
  const length = typeof size === 'string' ? lengthOf(element, name, viewport) : resolveLength(size, viewport[name]);
  return length !== null && length >= 0 ? length : null;
}

/** Each radius stands in for the other where that is missing. */
function radiiOf(element: Element, viewport: Size): [x: number, y: number] {
  const [x, y] = ['rx', 'ry']
    .map((name) => lengthOf(element, name, viewport))
    .map((radius) => (radius !== null && radius >= 0 ? radius : null));
  return [x ?? y ?? 0, y ?? x ?? 0];
}

function rectGeometry(element: Element, style: ComputedStyle, x: number, y: number, viewport: Size): Geometry {
  const bounds = rect(x, y, extentOf(element, style, 'width', viewport) ?? 0, extentOf(element, style, 'height', viewport) ?? 0);
  if (isEmptyRect(bounds)) return { path: [], bounds };
  const [radiusX, radiusY] = radiiOf(element, viewport);
  const radius = { x: Math.min(radiusX, bounds.width / 2), y: Math.min(radiusY, bounds.height / 2) };
  const isRounded = radius.x > 0 && radius.y > 0;
  const box: BoxShape = isRounded ? { type: 'rounded', rect: bounds, radii: [radius, radius, radius, radius] } : rectShape(bounds);
  return { path: boxPath(box), bounds, box };
}

/** It starts at three o'clock, which is where its dashes start. */
function ellipseGeometry(x: number, y: number, radiusX: number, radiusY: number): Geometry {
  const bounds = rect(x - radiusX, y - radiusY, 2 * radiusX, 2 * radiusY);
  if (isEmptyRect(bounds)) return { path: [], bounds };
  const [left, top, right, bottom] = [x - radiusX, y - radiusY, x + radiusX, y + radiusY];
  const path = [
    Verb.Move, right, y,
    Verb.Conic, right, bottom, x, bottom, Math.SQRT1_2,
    Verb.Conic, left, bottom, left, y, Math.SQRT1_2,
    Verb.Conic, left, top, x, top, Math.SQRT1_2,
    Verb.Conic, right, top, right, y, Math.SQRT1_2,
    Verb.Close,
  ];
  return { path, bounds, box: ellipseShape(bounds) };
}

/** Null for an element that is not a shape. */
export function geometryOf(element: Element, style: ComputedStyle, viewport: Size, context: PaintContext): Geometry | null {
  const length = (name: string): number => lengthOf(element, name, viewport) ?? 0;
  switch (element.localName) {
    case 'path':
      return parsedGeometry(element, 'd', context);
    case 'polygon':
    case 'polyline':
      return parsedGeometry(element, 'points', context);
    case 'line':
      return geometryOfPath([Verb.Move, length('x1'), length('y1'), Verb.Line, length('x2'), length('y2')]);
    case 'rect':
      return rectGeometry(element, style, length('x'), length('y'), viewport);
    case 'circle':
      return ellipseGeometry(length('cx'), length('cy'), Math.max(0, length('r')), Math.max(0, length('r')));
    case 'ellipse':
      return ellipseGeometry(length('cx'), length('cy'), ...radiiOf(element, viewport));
    default:
      return null;
  }
}

export function perimeterOf({ box, path }: Geometry): number {
  if (!box) return pathLength(path);
  const { x, y } = box.type === 'rounded' ? box.radii[0] : { x: 0, y: 0 };
  // Ramanujan's approximation, for the ellipse that the four corners make.
  const corners = Math.PI * (3 * (x + y) - Math.sqrt((3 * x + y) * (x + 3 * y)));
  return 2 * (box.rect.width - 2 * x) + 2 * (box.rect.height - 2 * y) + corners;
}
