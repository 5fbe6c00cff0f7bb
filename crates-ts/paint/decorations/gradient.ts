import { type Matrix, type Point, type Size, multiply, premultipliedChannels } from '../../geometry/index.ts';
import {
  type AbsoluteColor, type ConicGradient, type Gradient, type LinearGradient, type RadialGradient, interpolateColors, isLegacyColor,
  resolveLength,
} from '../../style/index.ts';
import type { ColorStop, GradientBrush } from '../display/index.ts';

/** A curved run of colour is halved until its parts are straight, and at least and at most this often. */
const FEWEST_HALVINGS = 2;
const MOST_HALVINGS = 10;
/** How far from straight a part may be, in 255ths. */
const TOLERANCE = 0.25;
/** Stands in for a length of zero, as the rules for degenerate gradients ask. */
const TINY = 1e-6;
/** Stops further out than this many gradient lengths are moved in, so that sums stay finite. */
const FARTHEST_STOP = 1e9;

/** https://drafts.csswg.org/css-images-4/#color-stop-fixup: the offset of each stop and hint, as a share of `length`. */
function stopOffsets({ stops }: Gradient, length: number): number[] {
  const offsets: number[] = [];
  let placed = 0;
  stops.forEach(({ position }, index) => {
    if (position === null && index > 0 && index < stops.length - 1) return;
    const wanted = position === null ? Math.min(index, 1) : resolveLength(position, length) / length;
    const offset = Math.max(Math.min(wanted, FARTHEST_STOP), offsets[placed] ?? -FARTHEST_STOP);
    for (let between = placed + 1; between < index; between++) {
      offsets[between] = offsets[placed] + ((offset - offsets[placed]) * (between - placed)) / (index - placed);
    }
    offsets[index] = offset;
    placed = index;
  });
  return offsets;
}

/** Stops that give the gradient's colours when they are mixed in sRGB. */
function colorStops(gradient: Gradient, length: number, currentColor: AbsoluteColor): ColorStop[] {
  const offsets = stopOffsets(gradient, length);
  const colors = gradient.stops.map(({ color }) => (color === null || 'rgba' in color ? color : color.resolve(currentColor)));
  const how = gradient.interpolation ?? {
    space: colors.every((color) => !color || isLegacyColor(color)) ? 'srgb' : 'oklab', hue: 'shorter',
  };
  const stops: ColorStop[] = [];
  let previous = 0;
  colors.forEach((to, index) => {
    const from = colors[previous];
    if (!to || !from) return;
    const [start, end] = [offsets[previous], offsets[index]];
    const midpoint = index - previous === 2 ? (offsets[index - 1] - start) / (end - start) : 0.5;
    const mixesPlainly = how.space === 'srgb' && midpoint === 0.5 && isLegacyColor(from) && isLegacyColor(to);
    if (index > 0 && end > start && !mixesPlainly) stops.push(...curvedStops(interpolateColors(from, to, how), start, end, midpoint));
    stops.push({ offset: end, color: to.rgba });
    previous = index;
  });
  return stops;
}

/** https://drafts.csswg.org/css-images-4/#coloring-gradient-line */
function curvedStops(mix: (share: number) => number[], start: number, end: number, midpoint: number): ColorStop[] {
  if (midpoint <= 0 || midpoint >= 1) return [start, end].map((offset) => ({ offset, color: mix(midpoint <= 0 ? 1 : 0) }));
  const exponent = Math.log(0.5) / Math.log(midpoint);
  const stopAt = (along: number): ColorStop => ({ offset: start + (end - start) * along, color: mix(along ** exponent) });
  const stops = [stopAt(0)];
  const reach = (from: number, to: number, last: ColorStop, halvings: number): void => {
    const middle = stopAt((from + to) / 2);
    if (halvings === MOST_HALVINGS || (halvings >= FEWEST_HALVINGS && isHalfway(stops[stops.length - 1], middle, last))) {
      stops.push(middle, last);
      return;
    }
    reach(from, (from + to) / 2, middle, halvings + 1);
    reach((from + to) / 2, to, last, halvings + 1);
  };
  reach(0, 1, stopAt(1), 0);
  return stops;
}

function isHalfway(from: ColorStop, middle: ColorStop, to: ColorStop): boolean {
  const [before, after] = [premultipliedChannels(from.color), premultipliedChannels(to.color)];
  return premultipliedChannels(middle.color).every(
    (value, channel) => Math.abs((before[channel] + after[channel]) / 2 - value) <= TOLERANCE,
  );
}

/** The stops from 0 to 1 if they repeat, and the stretch of the gradient line that 0 and 1 stand for. */
interface Ramp {
  readonly stops: readonly ColorStop[];
  readonly spread: 'pad' | 'repeat';
  readonly start: number;
  readonly end: number;
}

function averageColor(stops: readonly ColorStop[]): number[] {
  const colors = stops.map(({ color }) => premultipliedChannels(color));
  return colors[0].map((_, channel) => stops.slice(1).reduce(
    (sum, { offset }, before) => sum + ((offset - stops[before].offset) * (colors[before][channel] + colors[before + 1][channel])) / 2,
    0,
  ));
}

const padded = (stops: Ramp['stops']): Ramp => ({ stops, spread: 'pad', start: 0, end: 1 });

function rampOf(gradient: Gradient, length: number, currentColor: AbsoluteColor): Ramp {
  const stops = colorStops(gradient, Math.max(length, TINY), currentColor);
  if (!gradient.repeating) return padded(stops);
  const [start, end] = [stops[0].offset, stops[stops.length - 1].offset];
  // Chromium shows the last colour; the spec asks for the average.
  if (end === start) return padded(stops.slice(-1));
  const cycle = stops.map(({ offset, color }) => ({ offset: (offset - start) / (end - start), color }));
  if ((end - start) * length < 1 / 64) return padded([{ offset: 0, color: averageColor(cycle) }]);
  return { stops: cycle, spread: 'repeat', start, end };
}

function directionOf({ direction }: LinearGradient, { width, height }: Size): Point {
  if (typeof direction !== 'number') {
    const diagonal = Math.hypot(width, height);
    return { x: (direction.x * height) / diagonal, y: (direction.y * width) / diagonal };
  }
  const radians = ((direction % 360) * Math.PI) / 180;
  const exact = (value: number): number => (direction % 90 === 0 ? Math.round(value) : value);
  return { x: exact(Math.sin(radians)), y: -exact(Math.cos(radians)) };
}

/** https://drafts.csswg.org/css-images/#linear-gradient-syntax */
function linearBrush(gradient: LinearGradient, size: Size, matrix: Matrix, currentColor: AbsoluteColor): GradientBrush {
  const { x, y } = directionOf(gradient, size);
  const length = Math.abs(size.width * x) + Math.abs(size.height * y);
  const { stops, spread, start, end } = rampOf(gradient, length, currentColor);
  const at = (offset: number): Point => ({
    x: size.width / 2 + (offset - 0.5) * length * x, y: size.height / 2 + (offset - 0.5) * length * y,
  });
  return { type: 'linear', matrix, stops, spread, from: at(start), to: at(end) };
}

/** https://drafts.csswg.org/css-images/#radial-size */
function endingRadii({ shape, size }: RadialGradient, center: Point, { width, height }: Size): Point {
  if (typeof size !== 'string') return { x: resolveLength(size.x, width), y: resolveLength(size.y, height) };
  const pick = size.startsWith('closest') ? Math.min : Math.max;
  const x = pick(Math.abs(center.x), Math.abs(width - center.x));
  const y = pick(Math.abs(center.y), Math.abs(height - center.y));
  const reachesCorner = size.endsWith('corner');
  if (shape === 'ellipse') return reachesCorner ? { x: x * Math.SQRT2, y: y * Math.SQRT2 } : { x, y };
  const radius = reachesCorner ? Math.hypot(x, y) : pick(x, y);
  return { x: radius, y: radius };
}

function radialBrush(gradient: RadialGradient, size: Size, outer: Matrix, currentColor: AbsoluteColor): GradientBrush {
  const center = { x: resolveLength(gradient.center.x, size.width), y: resolveLength(gradient.center.y, size.height) };
  const radii = endingRadii(gradient, center, size);
  const radius = Math.max(radii.x, TINY);
  const squash = radii.x === radii.y ? 1 : Math.max(radii.y, TINY) / radius;
  const { stops, spread, start, end } = rampOf(gradient, radius, currentColor);
  const matrix = multiply(outer, { a: 1, b: 0, c: 0, d: squash, e: 0, f: 0 });
  const from = { x: center.x, y: center.y / squash };
  return { type: 'radial', matrix, stops, spread, from, to: from, fromRadius: start * radius, toRadius: end * radius };
}

function conicBrush(gradient: ConicGradient, size: Size, matrix: Matrix, currentColor: AbsoluteColor): GradientBrush {
  const center = { x: resolveLength(gradient.center.x, size.width), y: resolveLength(gradient.center.y, size.height) };
  const { stops, spread, start, end } = rampOf(gradient, 360, currentColor);
  return { type: 'conic', matrix, stops, spread, center, rotation: gradient.fromAngle, startAngle: start * 360, endAngle: end * 360 };
}

/** The gradient as an image of `size` CSS pixels, which `matrix` places. With `tiles`, the image repeats. */
export function gradientBrush(gradient: Gradient, size: Size, matrix: Matrix, currentColor: AbsoluteColor, tiles: boolean): GradientBrush {
  const brush =
    gradient.type === 'linear' ? linearBrush(gradient, size, matrix, currentColor)
    : gradient.type === 'radial' ? radialBrush(gradient, size, matrix, currentColor)
    : conicBrush(gradient, size, matrix, currentColor);
  // An ellipse is a circle in a squashed space, where the tile is taller.
  return tiles ? Object.assign(brush, { tile: { width: size.width, height: (size.height * matrix.d) / brush.matrix.d } }) : brush;
}
