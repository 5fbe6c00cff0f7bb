// https://svgwg.org/svg2-draft/painting.html#Markers
import { isEmptyRect, mapPoint, type Matrix, multiply, type Point, rect, rotation, scaling, translation } from '../../geometry/index.ts';
import { resolveLength } from '../../style/index.ts';
import { rectShape, Verb } from '../display/index.ts';
import { diagonalOf, lengthOf } from './attributes.ts';
import { clipped, combined, type Drawing, NOTHING, transformed } from './drawing.ts';
import type { SvgPainter } from './painter.ts';
import { segmentsOf } from './path-data.ts';
import { referencedResource, type Resource } from './references.ts';
import { clipsOverflow, type SceneNode } from './scene.ts';
import type { Geometry } from './shapes.ts';
import { viewportSpaceOf } from './view-box.ts';

/** Angles are degrees. */
interface Vertex {
  readonly point: Point;
  incoming?: number;
  outgoing?: number;
}

const DEFAULT_MARKER_SIZE = 3;
const DEGREES_PER_UNIT = new Map([['rad', 180 / Math.PI], ['grad', 0.9], ['turn', 360]]);

/** The direction in which a segment leaves its first point. */
function departure([first, ...rest]: readonly Point[]): number {
  const next = rest.find(({ x, y }) => x !== first.x || y !== first.y) ?? first;
  return (Math.atan2(next.y - first.y, next.x - first.x) * 180) / Math.PI;
}

function verticesOf({ path, arcJoints }: Geometry): Vertex[] {
  const vertices: Vertex[] = [];
  let subpathStart: Vertex | null = null;
  for (const { verb, offset, points } of segmentsOf(path)) {
    const vertex: Vertex = { point: points[points.length - 1] };
    if (verb === Verb.Move) subpathStart = vertex;
    else {
      if (arcJoints?.has(offset)) vertices.pop();
      else vertices[vertices.length - 1].outgoing = departure(points);
      vertex.incoming = departure(points.toReversed()) + 180;
    }
    if (verb === Verb.Close && subpathStart) vertex.outgoing = subpathStart.outgoing;
    vertices.push(vertex);
  }
  return vertices;
}

function angleAt({ incoming, outgoing }: Vertex, orient: string, isStart: boolean): number {
  if (orient !== 'auto' && orient !== 'auto-start-reverse') {
    return (Number.parseFloat(orient) || 0) * (DEGREES_PER_UNIT.get(/[a-z]*$/.exec(orient)![0]) ?? 1);
  }
  const from = incoming ?? outgoing ?? 0;
  const turn = ((((outgoing ?? from) - from) % 360) + 540) % 360 - 180;
  return from + turn / 2 + (isStart && orient === 'auto-start-reverse' ? 180 : 0);
}

function drawMarker(
  { element, style }: Resource, vertex: Vertex, isStart: boolean, node: SceneNode, ctm: Matrix, painter: SvgPainter,
): Drawing {
  const length = (name: string, otherwise: number): number => lengthOf(element, name, node.viewport) ?? otherwise;
  const area = rect(0, 0, length('markerWidth', DEFAULT_MARKER_SIZE), length('markerHeight', DEFAULT_MARKER_SIZE));
  if (isEmptyRect(area)) return NOTHING;
  const space = viewportSpaceOf(element, area);
  const reference = mapPoint(space.matrix, length('refX', 0), length('refY', 0));
  const inUserSpace = element.getAttribute('markerUnits') === 'userSpaceOnUse';
  const scale = inUserSpace ? 1 : resolveLength(node.style.svg.strokeWidth, diagonalOf(node.viewport));
  const placement = [
    translation(vertex.point.x, vertex.point.y),
    rotation(angleAt(vertex, element.getAttribute('orient')?.trim() ?? '', isStart)),
    scaling(scale, scale),
    translation(-reference.x, -reference.y),
  ].reduce(multiply);
  const content = transformed(painter.drawResource(element, space.viewport, [ctm, placement, space.matrix].reduce(multiply)), space.matrix);
  return transformed(clipsOverflow(style) ? clipped(content, rectShape(area)) : content, placement);
}

export function drawMarkers(node: SceneNode, geometry: Geometry, ctm: Matrix, painter: SvgPainter): Drawing {
  const { markerStart, markerMid, markerEnd } = node.style.svg;
  if (geometry.box || !(markerStart || markerMid || markerEnd)) return NOTHING;
  const [start, middle, end] = [markerStart, markerMid, markerEnd].map((url) => referencedResource(url, node.element, 'marker'));
  return combined(verticesOf(geometry).map((vertex, index, { length }) => {
    const marker = index === 0 ? start : index === length - 1 ? end : middle;
    if (!marker || !painter.context.allowance.has('svgReferenceNodes')) return NOTHING;
    return drawMarker(marker, vertex, index === 0, node, ctm, painter);
  }));
}
