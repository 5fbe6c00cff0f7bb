// https://svgwg.org/svg2-draft/interact.html#PointerEventsProperty
import type { Element } from '../../dom/index.ts';
import { containsPoint, inflateRect, invert, mapPoint, type Matrix, type Point, type Rect } from '../../geometry/index.ts';
import type { ComputedStyle } from '../../style/index.ts';
import { shapeContains, spreadShape } from '../decorations/box-shapes.ts';
import { type PaintContext, pathContains } from '../display/index.ts';
import { chordsOf } from './path-data.ts';
import { SceneBuilder, type SceneNode, strokeWidthOf } from './scene.ts';
import type { Geometry } from './shapes.ts';
import { spanBounds } from './text-layout.ts';
import { viewportSpaceOf } from './view-box.ts';

function pointWithin(matrix: Matrix, { x, y }: Point): Point | null {
  const inverse = invert(matrix);
  return inverse && mapPoint(inverse, x, y);
}

function takesPointer(part: 'fill' | 'stroke', { ink: { pointerEvents, visibility }, svg }: ComputedStyle): boolean {
  const value = pointerEvents.toLowerCase();
  if ((value === 'auto' || value.startsWith('visible')) && visibility !== 'visible') return false;
  if (value === 'auto' || value.endsWith('painted')) return svg[part] !== 'none';
  return value === 'visible' || value === 'all' || value.endsWith(part);
}

function distanceToChord({ x, y }: Point, from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = Math.max(0, Math.min(1, ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy) || 0));
  return Math.hypot(x - from.x - along * dx, y - from.y - along * dy);
}

/** Caps and joins count as round, and dashes as solid. */
function strokeContains({ box, path, bounds }: Geometry, halfWidth: number, point: Point): boolean {
  if (!containsPoint(inflateRect(bounds, halfWidth), point.x, point.y)) return false;
  if (box) return shapeContains(spreadShape(box, halfWidth), point) && !shapeContains(spreadShape(box, -halfWidth), point);
  for (const [from, to] of chordsOf(path)) if (distanceToChord(point, from, to) <= halfWidth) return true;
  return false;
}

function hitsShape({ style, viewport }: SceneNode, geometry: Geometry, point: Point): boolean {
  if (geometry.path.length === 0) return false;
  const isInBounds = containsPoint(geometry.bounds, point.x, point.y);
  if (style.ink.pointerEvents === 'bounding-box') return isInBounds;
  if (isInBounds && takesPointer('fill', style) && pathContains(geometry.path, style.svg.fillRule, point)) return true;
  return takesPointer('stroke', style) && strokeContains(geometry, strokeWidthOf(style, viewport) / 2, point);
}

function topmostHit(nodes: readonly SceneNode[], point: Point | null): Element | null {
  let hit: Element | null = null;
  for (let index = nodes.length - 1; point && !hit && index >= 0; index--) hit = hitIn(nodes[index], point);
  return hit;
}

function hitIn(node: SceneNode, outerPoint: Point): Element | null {
  const { content, element, style } = node;
  const point = pointWithin(node.matrix, outerPoint);
  if (!point) return null;
  const isIn = (area: Rect): boolean => containsPoint(area, point.x, point.y);
  switch (content.type) {
    case 'shape':
      return hitsShape(node, content.geometry, point) ? element : null;
    case 'image':
      return takesPointer('fill', style) && isIn(content.area) ? element : null;
    case 'text':
      return content.spans.findLast((span) => takesPointer('fill', span.style) && isIn(spanBounds(span)))?.element ?? null;
    case 'group': {
      const hit = content.clip && !isIn(content.clip) ? null : topmostHit(content.children, pointWithin(content.inner, point));
      return hit && element.localName === 'use' ? element : hit;
    }
  }
}

/** The topmost element below an outer `<svg>` at a point in the coordinates of `content`. A `<use>` stands for its copy. */
export function svgElementAt(root: Element, content: Rect, point: Point, context: PaintContext): Element | null {
  const { matrix, viewport } = viewportSpaceOf(root, content);
  return topmostHit(new SceneBuilder(context).childrenOf(root, viewport), pointWithin(matrix, point));
}
