// https://svgwg.org/svg2-draft/text.html#TextLayoutAlgorithm
import { type Element, isText } from '../../dom/index.ts';
import { type Rect, rect, type Size } from '../../geometry/index.ts';
import { Counter } from '../../perf/index.ts';
import { type ComputedStyle, styleOf } from '../../style/index.ts';
import type { FontMetrics, GlyphRun } from '../../text/index.ts';
import type { PaintContext } from '../display/index.ts';
import { lengthListOf, parseNumbers } from './attributes.ts';
import { isSvgElement } from './references.ts';

/** Glyphs of one element that follow each other without a jump. */
export interface TextSpan {
  readonly element: Element;
  readonly style: ComputedStyle;
  readonly runs: readonly GlyphRun[];
  readonly metrics: FontMetrics;
  /** The left end of its baseline, which it is turned about. */
  x: number;
  readonly y: number;
  readonly width: number;
  readonly rotate: number;
}

interface Character {
  readonly text: string;
  readonly element: Element;
  readonly style: ComputedStyle;
  x?: number;
  y?: number;
  dx?: number;
  dy?: number;
  rotate?: number;
}

/** Metrics are rounded to whole pixels, and user units may be far larger than those, so they are read at this size. */
const METRICS_SIZE = 1000;

function addText(characters: Character[], data: string, element: Element, style: ComputedStyle): void {
  const collapses = style.text.whiteSpaceCollapse === 'collapse';
  const upper = style.text.textTransform === 'uppercase' ? data.toUpperCase() : data;
  for (const text of (style.text.textTransform === 'lowercase' ? data.toLowerCase() : upper).replace(/[\t\n\r]/g, ' ')) {
    const followsSpace = (characters.at(-1)?.text ?? ' ') === ' ';
    if (text !== ' ' || !collapses || !followsSpace) characters.push({ text, element, style });
  }
}

/** Children come first, so that their positions win over their ancestors'. */
function collectCharacters(element: Element, style: ComputedStyle, viewport: Size, context: PaintContext, characters: Character[]): void {
  const start = characters.length;
  for (let child = element.firstChild; child; child = child.nextSibling) {
    context.perf.add(Counter.SvgNodesVisited);
    if (isText(child)) addText(characters, child.data, element, style);
    if (!isSvgElement(child, 'tspan') && !isSvgElement(child, 'a')) continue;
    const childStyle = styleOf(child);
    if (childStyle && childStyle.box.display !== 'none') collectCharacters(child, childStyle, viewport, context, characters);
  }
  if (style.box.display === 'contents') return;
  for (const name of ['x', 'y', 'dx', 'dy'] as const) {
    lengthListOf(element, name, viewport).slice(0, characters.length - start).forEach((length, index) => {
      characters[start + index][name] ??= length;
    });
  }
  const angles = parseNumbers(element.getAttribute('rotate'));
  if (angles.length === 0) return;
  for (let index = start; index < characters.length; index++) {
    characters[index].rotate ??= angles[Math.min(index - start, angles.length - 1)];
  }
}

function metricsOf({ font }: ComputedStyle, { text }: PaintContext): FontMetrics {
  const large = Object.entries(text.metrics({ ...font, fontSize: METRICS_SIZE }));
  const scaled = large.map(([name, value]) => [name, (value * font.fontSize) / METRICS_SIZE]);
  return Object.fromEntries(scaled) as Record<keyof FontMetrics, number>;
}

/** How far the alphabetic baseline lies below the dominant one. */
function baselineDrop({ svg }: ComputedStyle, { ascent, descent, xHeight }: FontMetrics): number {
  switch (svg.dominantBaseline) {
    case 'middle': return xHeight / 2;
    case 'central': return (ascent - descent) / 2;
    case 'hanging': return ascent * 0.8;
    case 'mathematical': return ascent / 2;
    case 'text-before-edge': return ascent;
    case 'text-after-edge':
    case 'ideographic': return -descent;
    default: return 0;
  }
}

/** Cuts a list before each item that `startsGroup`. */
function splitBefore<Item>(items: readonly Item[], startsGroup: (item: Item, previous: Item) => boolean): Item[][] {
  const groups: Item[][] = [];
  items.forEach((item, index) => {
    if (index === 0 || startsGroup(item, items[index - 1])) groups.push([item]);
    else groups[groups.length - 1].push(item);
  });
  return groups;
}

const startsChunk = ({ x, y }: Character): boolean => x !== undefined || y !== undefined;
const startsSpan = (character: Character, previous: Character): boolean =>
  character.element !== previous.element || Boolean(character.dx || character.dy || character.rotate || previous.rotate);

/** The pen moves along the line. A right-to-left chunk grows to the left. */
function layoutChunk(chunk: readonly Character[], pen: { x: number; y: number }, context: PaintContext): TextSpan[] {
  const [first] = chunk;
  pen.x = first.x ?? pen.x;
  pen.y = first.y ?? pen.y;
  const { direction } = first.style.text;
  const start = pen.x + (first.dx ?? 0);
  const spans = splitBefore(chunk, startsSpan).map((characters): TextSpan => {
    const [{ element, style, dx = 0, dy = 0, rotate = 0 }] = characters;
    const { runs, width } = context.text.shapeLine(characters.map(({ text }) => text).join(''), style.font, direction);
    const metrics = metricsOf(style, context);
    const x = pen.x + dx - (direction === 'rtl' ? width : 0);
    pen.x = direction === 'rtl' ? x : x + width;
    pen.y += dy;
    return { element, style, runs, metrics, x, y: pen.y + baselineDrop(style, metrics), width, rotate };
  });
  const shift = (start - pen.x) * { start: 0, middle: 0.5, end: 1 }[first.style.svg.textAnchor];
  for (const span of spans) span.x += shift;
  return spans;
}

export function layoutText(element: Element, style: ComputedStyle, viewport: Size, context: PaintContext): TextSpan[] {
  const characters: Character[] = [];
  collectCharacters(element, style, viewport, context, characters);
  const last = characters.at(-1);
  if (last?.text === ' ' && last.style.text.whiteSpaceCollapse === 'collapse') characters.pop();
  const pen = { x: 0, y: 0 };
  return splitBefore(characters, startsChunk).flatMap((chunk) => layoutChunk(chunk, pen, context));
}

/** The cells of its glyphs, before it is turned. */
export function spanBounds({ x, y, width, metrics }: TextSpan): Rect {
  return rect(x, y - metrics.ascent, width, metrics.ascent + metrics.descent);
}
