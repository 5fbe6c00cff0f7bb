import type { Point } from '../../geometry/index.ts';
import { type BoxShape, type Stroke, type StrokeShape, Verb, boxPath } from '../display/index.ts';
import type { BorderEdge } from './border-edge.ts';
import { radiiOf } from './box-shapes.ts';

/** Dots up to this width are squares. */
const WIDEST_SQUARE_DOT = 3;

const hasRoundDots = ({ style, width }: BorderEdge): boolean => style === 'dotted' && width > WIDEST_SQUARE_DOT;

/** The gap nearest to `gap` with which a line starts and ends on a whole dash, or a loop closes on a whole gap. */
function fittedGap(length: number, dash: number, gap: number, isLoop: boolean): number {
  const fewer = Math.floor((isLoop ? length : length + gap) / (dash + gap));
  const gapFor = (dashes: number): number => (length - dashes * dash) / (isLoop ? dashes : dashes - 1);
  const [wide, narrow] = [gapFor(fewer), gapFor(fewer + 1)];
  return narrow <= 0 || Math.abs(wide - gap) < Math.abs(narrow - gap) ? wide : narrow;
}

/** The lengths are Chromium's. */
function strokeFor(edge: BorderEdge, length: number, isLoop: boolean): Stroke {
  const { width, style } = edge;
  if (hasRoundDots(edge)) {
    const gap = length <= 2 * width ? width : fittedGap(length, width, width, isLoop);
    // A hair less, so that rounding cannot lose the last dot.
    return { width, cap: 'round', dashes: [0, width + gap - 0.01] };
  }
  const dash = style === 'dotted' ? width : width * (width < 3 ? 3 : 2);
  const gap = style === 'dotted' || width >= 3 ? width : 2 * width;
  if (length <= 2 * dash) return { width };
  const squeeze = length / (2 * dash + (isLoop ? 2 : 1) * gap);
  if (squeeze <= 1) return { width, dashes: [dash * squeeze, gap * squeeze] };
  return { width, dashes: [dash, style === 'dotted' ? gap : fittedGap(length, dash, gap, isLoop)] };
}

/** The dots or dashes of a level or upright side, whose middle line runs `length` pixels from `start`. */
export function brokenLine(edge: BorderEdge, start: Point, length: number, isLevel: boolean): StrokeShape {
  const { width } = edge;
  const segment = (from: number, to: number): number[] => (isLevel
    ? [Verb.Move, start.x + from, start.y, Verb.Line, start.x + to, start.y]
    : [Verb.Move, start.x, start.y + from, Verb.Line, start.x, start.y + to]);
  const stroke = strokeFor(edge, length, false);
  if (hasRoundDots(edge)) return { type: 'stroke', path: segment(width / 2, Math.max(length - width / 2, width / 2 + 0.01)), stroke };
  // Square dots stay on whole pixels: the first one takes up what is left over.
  const leftOver = edge.style === 'dotted' && length > 3 * width ? (length - width) % (2 * width) : 0;
  const lead = leftOver === 0 ? [] : segment(0, Math.min(width, leftOver));
  return { type: 'stroke', path: [...lead, ...segment(leftOver, length)], stroke };
}

function perimeter(shape: BoxShape): number {
  // Ramanujan's approximation of an ellipse.
  const saved = ({ x, y }: Point): number => x + y - (Math.PI / 4) * (3 * (x + y) - Math.sqrt((3 * x + y) * (x + 3 * y)));
  return radiiOf(shape).reduce((length, radius) => length - saved(radius), 2 * (shape.rect.width + shape.rect.height));
}

/** The dots or dashes around the middle line of a rounded border. Dashes are `breadth` wide, to be clipped to the border. */
export function brokenLoop(edge: BorderEdge, middle: BoxShape, breadth: number): StrokeShape {
  const stroke = strokeFor(edge, Math.floor(perimeter(middle)), true);
  return { type: 'stroke', path: boxPath(middle), stroke: hasRoundDots(edge) ? stroke : { ...stroke, width: breadth } };
}
