import { type Element, firstFlatChild, flatParent, isShadowRoot, nextFlatSibling } from '../../dom/index.ts';
import {
  EMPTY_RECT, IDENTITY, inflateRect, isEmptyRect, mapRect, type Matrix, multiply, type Rect, rect, type Size, spanRects, translation,
} from '../../geometry/index.ts';
import { transformMatrix } from '../../layout/index.ts';
import { Counter } from '../../perf/index.ts';
import { type ComputedStyle, resolveLength, styleOf } from '../../style/index.ts';
import { orientedImage } from '../decorations/shown-image.ts';
import type { PaintContext, PaintImage } from '../display/index.ts';
import { diagonalOf, lengthOf } from './attributes.ts';
import { imageUrlOf, isSvgElement } from './references.ts';
import { extentOf, type Geometry, geometryOf } from './shapes.ts';
import { layoutText, spanBounds, type TextSpan } from './text-layout.ts';
import { viewportSpaceOf } from './view-box.ts';

export type SceneContent =
  /** `inner` leads from the children's user space to the group's, which `clip` is in. */
  | { readonly type: 'group'; readonly children: readonly SceneNode[]; readonly inner: Matrix; readonly clip: Rect | null }
  | { readonly type: 'shape'; readonly geometry: Geometry }
  | { readonly type: 'text'; readonly spans: readonly TextSpan[] }
  | { readonly type: 'image'; readonly image: PaintImage | null; readonly area: Rect };

/** An element with its geometry worked out. */
export interface SceneNode {
  readonly element: Element;
  readonly style: ComputedStyle;
  readonly content: SceneContent;
  /** What its percentages refer to. */
  readonly viewport: Size;
  /** From its user space to its parent's. */
  readonly matrix: Matrix;
  /** In its user space; null when it has nothing to enclose. https://svgwg.org/svg2-draft/coords.html#BoundingBoxes */
  readonly fillBox: Rect | null;
  readonly strokeBox: Rect | null;
}

export function enclose(boxes: readonly (Rect | null)[]): Rect | null {
  return boxes.reduce((all, box) => (all && box ? spanRects(all, box) : (all ?? box)), null);
}

export function strokeWidthOf({ svg }: ComputedStyle, viewport: Size): number {
  return svg.stroke === 'none' ? 0 : resolveLength(svg.strokeWidth, diagonalOf(viewport));
}

export const clipsOverflow = ({ box }: ComputedStyle): boolean => box.overflowX !== 'visible' && box.overflowX !== 'auto';

function boxOf(content: SceneContent, which: 'fillBox' | 'strokeBox', strokeWidth: number): Rect | null {
  switch (content.type) {
    case 'group':
      return enclose(content.children.map((child) => child[which] && mapRect(multiply(content.inner, child.matrix), child[which])));
    case 'shape':
      return content.geometry.path.length > 0 ? inflateRect(content.geometry.bounds, strokeWidth / 2) : null;
    case 'text':
      return enclose(content.spans.map((span) => inflateRect(spanBounds(span), strokeWidth / 2)));
    case 'image':
      return content.area;
  }
}

/** The box of `transform-box`, or of a shape in `clip-path`. */
export function referenceBox(kind: string, { fillBox, strokeBox, viewport }: Omit<SceneNode, 'matrix'>): Rect {
  if (kind === 'view-box') return rect(0, 0, viewport.width, viewport.height);
  return (kind === 'fill-box' || kind === 'content-box' || kind === 'padding-box' ? fillBox : strokeBox) ?? EMPTY_RECT;
}

export function transformIn(style: ComputedStyle | null, reference: Rect): Matrix {
  if (!style) return IDENTITY;
  const { transform, translate, rotate, scale } = style.effects;
  return transform.length > 0 || translate || rotate || scale ? transformMatrix(style, reference) : IDENTITY;
}

/** https://svgwg.org/svg2-draft/struct.html#ConditionalProcessing, for a reader of English. */
function passesConditions(element: Element): boolean {
  const languages = element.getAttribute('systemLanguage');
  return !element.hasAttribute('requiredExtensions') && (languages === null || /(?:^|,)\s*en\b/i.test(languages));
}

/** Turns elements into scene nodes. */
export class SceneBuilder {
  /** The nodes entered so far. */
  visits = 0;
  private readonly context: PaintContext;

  constructor(context: PaintContext) {
    this.context = context;
  }

  childrenOf(parent: Element, viewport: Size): SceneNode[] {
    if (isEmptyRect(viewport) && parent.hasAttribute('viewBox')) return [];
    return firstFlatChild(parent) ? this.context.allowance.nest('svgDepth', [], () => this.build(parent, viewport)) : [];
  }

  private build(parent: Element, viewport: Size): SceneNode[] {
    const children: SceneNode[] = [];
    for (let child = firstFlatChild(parent); child; child = nextFlatSibling(child)) {
      if (!isSvgElement(child) || !passesConditions(child)) continue;
      const node = this.nodeOf(child, viewport);
      if (node) children.push(node);
      if (node && parent.localName === 'switch') break;
    }
    return children;
  }

  /** Null for an element that is not drawn where it stands. With `isShallow` a group's children are left out, if it can do without. */
  nodeOf(element: Element, viewport: Size, isShallow = false): SceneNode | null {
    this.visits++;
    this.context.perf.add(Counter.SvgNodesVisited);
    const style = styleOf(element);
    if (!style || style.box.display === 'none') return null;
    const content = this.contentOf(element, style, viewport, isShallow && style.effects.transformBox === 'view-box');
    if (!content) return null;
    const strokeWidth = style.decoration.vectorEffect === 'none' ? strokeWidthOf(style, viewport) : 0;
    const fillBox = boxOf(content, 'fillBox', 0);
    const node = { element, style, content, viewport, fillBox, strokeBox: boxOf(content, 'strokeBox', strokeWidth), matrix: IDENTITY };
    if (style.box.display !== 'contents') node.matrix = transformIn(style, referenceBox(style.effects.transformBox, node));
    if (element.localName === 'use') {
      node.matrix = multiply(node.matrix, translation(lengthOf(element, 'x', viewport) ?? 0, lengthOf(element, 'y', viewport) ?? 0));
    }
    return node;
  }

  private contentOf(element: Element, style: ComputedStyle, viewport: Size, isShallow: boolean): SceneContent | null {
    const childrenIn = (space: Size): SceneNode[] => (isShallow ? [] : this.childrenOf(element, space));
    const { localName, parentNode } = element;
    const isUnboxed = localName === 'svg' && style.box.display === 'contents';
    if (isUnboxed || localName === 'g' || localName === 'a' || localName === 'switch' || localName === 'use') {
      return { type: 'group', children: childrenIn(viewport), inner: IDENTITY, clip: null };
    }
    if (localName === 'svg' || (localName === 'symbol' && isShadowRoot(parentNode))) {
      const area = nestedViewportArea(element, viewport);
      const space = viewportSpaceOf(element, area);
      return { type: 'group', children: childrenIn(space.viewport), inner: space.matrix, clip: clipsOverflow(style) ? area : null };
    }
    if (style.box.display === 'contents') return null;
    if (localName === 'text') return { type: 'text', spans: layoutText(element, style, viewport, this.context) };
    if (localName === 'image') return this.imageContent(element, style, viewport);
    const geometry = geometryOf(element, style, viewport, this.context);
    return geometry && { type: 'shape', geometry };
  }

  private imageContent(element: Element, style: ComputedStyle, viewport: Size): SceneContent {
    const url = imageUrlOf(element);
    const loaded = url === null ? null : this.context.images.get(url);
    const image = loaded && orientedImage(loaded, style);
    const natural = image ? { width: image.width ?? 300, height: image.height ?? 150 } : EMPTY_RECT;
    const ratio = (image?.type === 'vector' ? image.ratio : null) ?? (natural.width / natural.height || 1);
    const givenHeight = extentOf(element, style, 'height', viewport);
    const width = extentOf(element, style, 'width', viewport) ?? (givenHeight === null ? natural.width : givenHeight * ratio);
    const [x, y] = ['x', 'y'].map((name) => lengthOf(element, name, viewport) ?? 0);
    return { type: 'image', image, area: rect(x, y, width, givenHeight ?? width / ratio) };
  }
}

/** A `<use>` sizes the `<svg>` or `<symbol>` that it shows. */
export function nestedViewportArea(element: Element, viewport: Size): Rect {
  const parent = flatParent(element);
  const use = isSvgElement(parent, 'use') ? parent : null;
  const extent = (name: 'width' | 'height'): number =>
    Math.max(0, lengthOf(use, name, viewport) ?? lengthOf(element, name, viewport) ?? viewport[name]);
  return rect(lengthOf(element, 'x', viewport) ?? 0, lengthOf(element, 'y', viewport) ?? 0, extent('width'), extent('height'));
}
