import type { Element } from '../../dom/index.ts';
import { EMPTY_RECT, mapRect, multiply, type Rect } from '../../geometry/index.ts';
import type { PaintContext } from '../display/index.ts';
import { isSvgElement } from './references.ts';
import { enclose, nestedViewportArea, SceneBuilder, type SceneNode } from './scene.ts';
import { spanBounds } from './text-layout.ts';
import { viewportSpaceOf } from './view-box.ts';

/** Chromium gives boxes to what these hold, though it is not drawn there. */
const HIDDEN_CONTAINERS = new Set(['defs', 'symbol', 'clipPath', 'mask', 'pattern', 'marker']);

function boundsWithin({ content, fillBox, element: owner }: SceneNode, element: Element): Rect | null {
  if (content.type === 'shape') return content.geometry.bounds;
  if (content.type !== 'text' || element === owner) return fillBox ?? EMPTY_RECT;
  return enclose(content.spans.filter((span) => element.contains(span.element)).map(spanBounds));
}

/** The bounding box of an element below an outer `<svg>`, in the coordinates of `rootContent`. Null if it is not rendered. */
export function svgClientRect(element: Element, rootContent: Rect, context: PaintContext): Rect | null {
  const ancestry = [element];
  for (let parent = element.parentNode; isSvgElement(parent); parent = parent.parentNode) ancestry.push(parent);
  const [root, ...below] = ancestry.reverse();
  const scene = new SceneBuilder(context);
  let { matrix, viewport } = viewportSpaceOf(root, rootContent);
  for (const step of below) {
    if (step !== element && HIDDEN_CONTAINERS.has(step.localName)) continue;
    const node = scene.nodeOf(step, viewport, step !== element);
    if (!node) return null;
    matrix = multiply(matrix, node.matrix);
    if (step === element || node.content.type === 'text') {
      const bounds = boundsWithin(node, element);
      return bounds && mapRect(matrix, bounds);
    }
    if (node.content.type !== 'group') return null;
    matrix = multiply(matrix, node.content.inner);
    if (step.localName === 'svg') ({ viewport } = viewportSpaceOf(step, nestedViewportArea(step, viewport)));
  }
  return null;
}
