// https://svgwg.org/svg2-draft/painting.html
import { type Element, flatParent, type Node } from '../../dom/index.ts';
import {
  BLACK, EMPTY_RECT, inflateRect, intersectRects, invert, isEmptyRect, mapRect, type Matrix, multiply, type Rect, rect, rotation, type Size,
  translation, unionRects,
} from '../../geometry/index.ts';
import { type ComputedStyle, type FillRule, resolveLength, styleOf, usedColor } from '../../style/index.ts';
import type { GlyphRun } from '../../text/index.ts';
import { type Brush, mapPath, type PaintImage, rectShape, type Shape, shapeBounds, type Stroke, strokeReach } from '../display/index.ts';
import { diagonalOf, parseNumbers } from './attributes.ts';
import { clipped, combined, type Drawing, NOTHING, transformed } from './drawing.ts';
import { faded, gradientBrush } from './gradients.ts';
import { drawMarkers } from './markers.ts';
import type { SvgPainter } from './painter.ts';
import { patternBrush } from './patterns.ts';
import { isSvgElement, referencedResource } from './references.ts';
import { type SceneNode, strokeWidthOf } from './scene.ts';
import { type Geometry, perimeterOf } from './shapes.ts';
import type { TextSpan } from './text-layout.ts';
import { fitViewBox } from './view-box.ts';

/** Null when nothing is painted. `style` is the node's, or that of a part of its text. */
function brushOf(which: 'fill' | 'stroke', style: ComputedStyle, node: SceneNode, painter: SvgPainter): Brush | null {
  const paint = style.svg[which];
  const opacity = style.svg[`${which}Opacity`];
  if (paint === 'none') return null;
  if (!('url' in paint)) return faded(usedColor(paint, style), opacity);
  const bounds = node.fillBox ?? EMPTY_RECT;
  const server = referencedResource(paint.url, node.element, 'linearGradient', 'radialGradient', 'pattern')?.element;
  const brush = server?.localName === 'pattern'
    ? patternBrush(server, bounds, node, opacity, painter)
    : server && gradientBrush(server, bounds, node.viewport, opacity, painter.context);
  return brush ?? (paint.fallback && faded(usedColor(paint.fallback, style), opacity));
}

/** The brush for the same pixels, in the space that `matrix` leads to. */
function brushThrough(matrix: Matrix, brush: Brush): Brush {
  return typeof brush === 'number' ? brush : { ...brush, matrix: multiply(matrix, brush.matrix) };
}

function strokeOf(style: ComputedStyle, viewport: Size, dashScale: number): Stroke | null {
  const width = strokeWidthOf(style, viewport);
  if (!(width > 0)) return null;
  const { strokeLinecap, strokeLinejoin, strokeMiterlimit, strokeDasharray, strokeDashoffset } = style.svg;
  const stroke = { width, cap: strokeLinecap, join: strokeLinejoin, miterLimit: Math.max(1, strokeMiterlimit) };
  const dashes = strokeDasharray.map((dash) => resolveLength(dash, diagonalOf(viewport)) * dashScale);
  if (!dashes.some((dash) => dash > 0)) return stroke;
  return { ...stroke, dashes, dashOffset: resolveLength(strokeDashoffset, diagonalOf(viewport)) * dashScale };
}

function filled(shape: Shape, brush: Brush | null): Drawing {
  return brush ? { items: [{ type: 'fill', shape, brush }], ink: shapeBounds(shape) } : NOTHING;
}

const interiorOf = ({ box, path }: Geometry, fillRule: FillRule): Shape => box ?? { type: 'path', path, fillRule };

function drawStroke(node: SceneNode, geometry: Geometry, ctm: Matrix, painter: SvgPainter): Drawing {
  const { element, style, viewport } = node;
  const [statedLength] = parseNumbers(element.getAttribute('pathLength'));
  const stroke = strokeOf(style, viewport, statedLength > 0 ? perimeterOf(geometry) / statedLength : 1);
  const brush = stroke && brushOf('stroke', style, node, painter);
  if (!stroke || !brush) return NOTHING;
  if (style.decoration.vectorEffect === 'none') return filled({ type: 'stroke', path: geometry.path, stroke }, brush);
  const inverse = invert(ctm);
  const onScreen = filled({ type: 'stroke', path: mapPath(geometry.path, ctm), stroke }, brushThrough(ctm, brush));
  return inverse ? transformed(onScreen, inverse) : NOTHING;
}

export function drawShape(node: SceneNode, geometry: Geometry, ctm: Matrix, painter: SvgPainter): Drawing {
  const { style, element } = node;
  if (geometry.path.length === 0 || style.ink.visibility !== 'visible') return NOTHING;
  if (painter.isDrawingSilhouettes) return filled(interiorOf(geometry, style.svg.clipRule), BLACK);
  return combined(style.svg.paintOrder.map((step) => {
    if (step === 'markers') return drawMarkers(node, geometry, ctm, painter);
    if (step === 'stroke') return drawStroke(node, geometry, ctm, painter);
    return element.localName === 'line' ? NOTHING : filled(interiorOf(geometry, style.svg.fillRule), brushOf('fill', style, node, painter));
  }));
}

export function glyphsInk({ typeface, size, glyphs, positions }: GlyphRun): Rect {
  const unit = size / typeface.unitsPerEm;
  let ink = EMPTY_RECT;
  for (let index = 0; index < glyphs.length; index++) {
    const placement = { a: unit, b: 0, c: 0, d: unit, e: positions[2 * index], f: positions[2 * index + 1] };
    ink = unionRects(ink, mapRect(placement, typeface.bounds(glyphs[index])));
  }
  // The margin is for synthetic bold, and for the rounding of the baseline.
  return inflateRect(ink, size / 8);
}

/** Those of the element and its ancestors, as far as the outer `<svg>`, which is atomic. */
function decorationLinesOf(element: Element): Set<'underline' | 'overline' | 'line-through'> {
  const styles: (ComputedStyle | null)[] = [];
  for (let at: Node | null = element; isSvgElement(at); at = flatParent(at)) styles.push(styleOf(at));
  return new Set(styles.flatMap((style) => (style && style.box.display !== 'contents' ? style.decoration.textDecorationLine : [])));
}

export function drawTextSpan(span: TextSpan, node: SceneNode, painter: SvgPainter): Drawing {
  const { style, runs, metrics, width } = span;
  if (style.ink.visibility !== 'visible') return NOTHING;
  const placement = multiply(translation(span.x, span.y), rotation(span.rotate));
  const lines = decorationLinesOf(span.element);
  const lineTops = { 'underline': metrics.underlineOffset, 'overline': -metrics.ascent, 'line-through': -0.375 * metrics.ascent };
  const lineShapes = [...lines].map((line) => rectShape(rect(0, lineTops[line], width, metrics.underlineThickness)));
  const drawWith = (outerBrush: Brush | null, stroke?: Stroke): Drawing => {
    if (!outerBrush) return NOTHING;
    const brush = brushThrough(invert(placement)!, outerBrush);
    const glyphs = runs.map((run): Drawing => ({
      items: [{ type: 'glyphs', run, x: 0, y: 0, scale: 1, brush, stroke }],
      ink: inflateRect(glyphsInk(run), stroke ? strokeReach(stroke) : 0),
    }));
    const rules = stroke ? [] : lineShapes.map((shape) => filled(shape, brush));
    return combined([...glyphs, ...rules]);
  };
  if (painter.isDrawingSilhouettes) return transformed(drawWith(BLACK), placement);
  const stroke = strokeOf(style, node.viewport, 1);
  return transformed(combined(style.svg.paintOrder.map((step) => {
    if (step === 'fill') return drawWith(brushOf('fill', style, node, painter));
    return step === 'stroke' && stroke ? drawWith(brushOf('stroke', style, node, painter), stroke) : NOTHING;
  })), placement);
}

/** https://svgwg.org/svg2-draft/embedded.html#ImageElement */
export function drawImage(element: Element, style: ComputedStyle, image: PaintImage, area: Rect): Drawing {
  if (isEmptyRect(area) || style.ink.visibility !== 'visible') return NOTHING;
  const ratio = image.type === 'vector' ? image.ratio : null;
  const width = image.width ?? area.width;
  const source = rect(0, 0, width, ratio ? width / ratio : (image.height ?? area.height));
  if (isEmptyRect(source)) return NOTHING;
  const matrix = fitViewBox(source, element.getAttribute('preserveAspectRatio'), area);
  const shown = rectShape(intersectRects(area, mapRect(matrix, source)));
  if (image.type === 'vector') return clipped(transformed({ items: image.draw(source.width, source.height), ink: source }, matrix), shown);
  return filled(shown, { type: 'image', matrix, image, repeatX: false, repeatY: false, smooth: style.ink.imageRendering === 'auto' });
}
