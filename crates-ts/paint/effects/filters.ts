import { NO_SIDES, type Sides, addSides } from '../../geometry/index.ts';
import { type ComputedStyle, type FilterFunction, usedColor } from '../../style/index.ts';
import { type Filter, MAX_BLUR, blurReach } from '../display/index.ts';

/** Three rows of three, for red, green and blue. */
type ChannelMix = readonly number[];

const UNCHANGED: ChannelMix = [1, 0, 0, 0, 1, 0, 0, 0, 1];
const GRAY: ChannelMix = [0.2126, 0.7152, 0.0722, 0.2126, 0.7152, 0.0722, 0.2126, 0.7152, 0.0722];
const DESATURATED: ChannelMix = [0.213, 0.715, 0.072, 0.213, 0.715, 0.072, 0.213, 0.715, 0.072];
const SEPIA: ChannelMix = [0.393, 0.769, 0.189, 0.349, 0.686, 0.168, 0.272, 0.534, 0.131];
const QUARTER_TURN_OF_HUE: ChannelMix = [-0.213, -0.715, 0.928, 0.143, 0.14, -0.283, -0.787, 0.715, 0.072];

const between = (from: ChannelMix, to: ChannelMix, share: number): ChannelMix => from.map((value, i) => value + (to[i] - value) * share);
const gain = (factor: number): ChannelMix => UNCHANGED.map((value) => value * factor);

function colorMatrix(mix: ChannelMix, offset = 0, alpha = 1): Filter {
  const rows = [0, 3, 6].flatMap((row) => [mix[row], mix[row + 1], mix[row + 2], 0, offset]);
  return { type: 'color-matrix', matrix: [...rows, 0, 0, 0, alpha, 0] };
}

function hueRotation(degrees: number): ChannelMix {
  const radians = (degrees * Math.PI) / 180;
  return between(DESATURATED, UNCHANGED, Math.cos(radians)).map((value, i) => value + Math.sin(radians) * QUARTER_TURN_OF_HUE[i]);
}

/** https://drafts.fxtf.org/filter-effects/#ShorthandEquivalents */
function toFilter(filter: Exclude<FilterFunction, { type: 'url' }>, style: ComputedStyle, scale: number): Filter {
  if (filter.type === 'drop-shadow') {
    const { x, y, blur, color } = filter.shadow;
    return { type: 'drop-shadow', x: x * scale, y: y * scale, sigma: blur * scale, color: usedColor(color, style) };
  }
  const { amount } = filter;
  const share = Math.min(1, amount);
  switch (filter.type) {
    case 'blur': return { type: 'blur', sigma: amount * scale };
    case 'brightness': return colorMatrix(gain(amount));
    case 'contrast': return colorMatrix(gain(amount), (1 - amount) / 2);
    case 'grayscale': return colorMatrix(between(UNCHANGED, GRAY, share));
    case 'hue-rotate': return colorMatrix(hueRotation(amount));
    case 'invert': return colorMatrix(gain(1 - 2 * share), share);
    case 'opacity': return colorMatrix(UNCHANGED, 0, share);
    case 'saturate': return colorMatrix(between(DESATURATED, UNCHANGED, amount));
    case 'sepia': return colorMatrix(between(UNCHANGED, SEPIA, share));
  }
}

/** A layer spans a box and its shadow. These allow 48,000px along one axis, or 6,000px along both. */
const USUAL_LAYER_SIDE = 1000;
const MOST_SHADOW_LAYER_PIXELS = 49_000_000;

export function movesTooFar(filter: FilterFunction): boolean {
  if (filter.type !== 'drop-shadow') return false;
  const { x, y } = filter.shadow;
  return (Math.abs(x) + USUAL_LAYER_SIDE) * (Math.abs(y) + USUAL_LAYER_SIDE) > MOST_SHADOW_LAYER_PIXELS;
}

/** In device pixels. References to SVG filters are left out. The blurs of a list share one limit, since their margins add up. */
export function resolveFilters(filters: readonly FilterFunction[], style: ComputedStyle, scale: number): Filter[] {
  let blurLeft = MAX_BLUR;
  return filters.flatMap((wanted): Filter[] => {
    if (wanted.type === 'url' || movesTooFar(wanted)) return [];
    const filter = toFilter(wanted, style, scale);
    if (filter.type === 'color-matrix') return [filter];
    const sigma = Math.min(blurLeft, filter.sigma);
    blurLeft -= sigma;
    return [{ ...filter, sigma }];
  });
}

/** A backdrop is mirrored outwards as far as its shadow moves, so that distance is limited too. */
export function resolveBackdropFilters(filters: readonly FilterFunction[], style: ComputedStyle, scale: number): Filter[] {
  const limited = (offset: number): number => Math.sign(offset) * Math.min(Math.abs(offset), MAX_BLUR);
  return resolveFilters(filters, style, scale)
    .map((filter) => (filter.type === 'drop-shadow' ? { ...filter, x: limited(filter.x), y: limited(filter.y) } : filter));
}

/** Each walk of the page asks again, for each box that shares the list. */
const knownOutsets = new WeakMap<readonly FilterFunction[], Sides>();

function outsetsOf(filters: readonly FilterFunction[], style: ComputedStyle): Sides {
  let outsets = knownOutsets.get(filters);
  if (!outsets) knownOutsets.set(filters, (outsets = measureOutsets(filters, style)));
  return outsets;
}

function measureOutsets(filters: readonly FilterFunction[], style: ComputedStyle): Sides {
  return resolveFilters(filters, style, 1).reduce((outsets, filter) => {
    if (filter.type === 'color-matrix') return outsets;
    const { x, y } = filter.type === 'blur' ? { x: 0, y: 0 } : filter;
    const towards = (offset: number): number => Math.max(0, Math.ceil(offset) + blurReach(filter.sigma));
    return addSides(outsets, { top: towards(-y), right: towards(x), bottom: towards(y), left: towards(-x) });
  }, NO_SIDES);
}

/** How far `filter` carries ink, in CSS pixels. */
export function filterOutsets(style: ComputedStyle): Sides {
  return style.effects.filter.length === 0 ? NO_SIDES : outsetsOf(style.effects.filter, style);
}

/** How far from a pixel `backdrop-filter` reads, in CSS pixels; -1 if there is none. */
export function backdropReach(style: ComputedStyle): number {
  const { backdropFilter } = style.effects;
  return backdropFilter.length === 0 ? -1 : Math.max(...Object.values(outsetsOf(backdropFilter, style)));
}
