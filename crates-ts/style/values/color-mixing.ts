import { alphaOf, blueOf, greenOf, redOf, rgba, type Rgba } from '../../geometry/index.ts';
import type { AbsoluteColor, ColorInterpolation } from '../computed/index.ts';
import {
  type Channels, channelsToRgb, COLOR_SPACES, type ColorSpace, convertChannels, normalizeHue, OKLAB, PREDEFINED_SPACES, SRGB,
} from './color-space.ts';
import { clamp } from './numeric.ts';
import { formatNumber } from './tokens.ts';

/** The nudge keeps a half that conversion left a hair short rounding up. */
const toByte = (value: number): number => Math.round(clamp(value, 0, 1) * 255 + 1e-7);

/** Out-of-gamut colours are clipped, as in Chromium; the spec asks for gamut mapping. */
function pack(space: ColorSpace, channels: Channels, alpha: number): Rgba {
  const { r, g, b } = channelsToRgb(space, channels);
  return rgba(toByte(r), toByte(g), toByte(b), toByte(alpha));
}

/** https://drafts.csswg.org/css-color-4/#serializing-alpha-values */
function serializeLegacy(color: Rgba): string {
  const channels = `${redOf(color)}, ${greenOf(color)}, ${blueOf(color)}`;
  const alpha = alphaOf(color);
  if (alpha === 255) return `rgb(${channels})`;
  const short = Math.round(alpha / 2.55) / 100;
  return `rgba(${channels}, ${toByte(short) === alpha ? short : Math.round(alpha / 0.255) / 1000})`;
}

function serializeModern(space: ColorSpace, channels: Channels, alpha: number): string {
  if (space.hue === 0) return serializeModern(SRGB, convertChannels(channels, space, SRGB), alpha);
  const write = (value: number): string => (Number.isNaN(value) ? 'none' : formatNumber(Math.abs(value) < 1e-7 ? 0 : value));
  const body = channels.map(write).join(' ') + (alpha === 1 ? '' : ` / ${write(alpha)}`);
  return PREDEFINED_SPACES.has(space.name) ? `color(${space.name} ${body})` : `${space.name}(${body})`;
}

/** A colour that remembers its space, for mixing. A legacy one came from a name, a hash, `rgb()`, `hsl()` or `hwb()`. */
export class SpacedColor implements AbsoluteColor {
  readonly rgba: Rgba;
  readonly text: string;

  constructor(readonly space: ColorSpace, readonly channels: Channels, readonly alpha: number, readonly isLegacy: boolean) {
    this.rgba = pack(space, channels, alpha);
    this.text = isLegacy ? serializeLegacy(this.rgba) : serializeModern(space, channels, alpha);
  }
}

export function colorFromRgba(color: Rgba): SpacedColor {
  return new SpacedColor(SRGB, [redOf(color) / 255, greenOf(color) / 255, blueOf(color) / 255], alphaOf(color) / 255, true);
}

export const withSpace = (color: AbsoluteColor): SpacedColor => (color instanceof SpacedColor ? color : colorFromRgba(color.rgba));

/** Whether it is in one of the old sRGB syntaxes, with no `none`. A gradient of such colours alone mixes in sRGB. */
export function isLegacyColor(color: AbsoluteColor): boolean {
  const { isLegacy, channels, alpha } = withSpace(color);
  return isLegacy && !Number.isNaN(channels[0] + channels[1] + channels[2] + alpha);
}

/** https://drafts.csswg.org/css-color-4/#hue-interpolation */
function hueTurn(from: number, to: number, method: ColorInterpolation['hue']): number {
  const turn = normalizeHue(to) - normalizeHue(from);
  switch (method) {
    case 'shorter': return turn > 180 ? turn - 360 : turn < -180 ? turn + 360 : turn;
    case 'longer': return turn > 0 && turn < 180 ? turn - 360 : turn > -180 && turn <= 0 ? turn + 360 : turn;
    case 'increasing': return turn < 0 ? turn + 360 : turn;
    case 'decreasing': return turn > 0 ? turn - 360 : turn;
  }
}

const orElse = (value: number, other: number): number => (Number.isNaN(value) ? other : value);

/** https://drafts.csswg.org/css-color-4/#interpolation */
function blend<Result>(
  from: SpacedColor, to: SpacedColor, how: ColorInterpolation | null,
  finish: (space: ColorSpace, channels: Channels, alpha: number) => Result,
): (t: number) => Result {
  const space = COLOR_SPACES.get(how?.space ?? '') ?? (from.isLegacy && to.isLegacy ? SRGB : OKLAB);
  const start = convertChannels(from.channels, from.space, space);
  const end = convertChannels(to.channels, to.space, space);
  const startAlpha = orElse(from.alpha, to.alpha);
  const endAlpha = orElse(to.alpha, from.alpha);
  const channel = (index: number, t: number, alpha: number): number => {
    const a = orElse(start[index], end[index]);
    const b = orElse(end[index], start[index]);
    if (index === space.hue) return normalizeHue(a + hueTurn(a, b, how?.hue ?? 'shorter') * t);
    return alpha > 0 ? (a * startAlpha * (1 - t) + b * endAlpha * t) / alpha : a + (b - a) * t;
  };
  return (t) => {
    const alpha = startAlpha + (endAlpha - startAlpha) * t;
    return finish(space, [channel(0, t, alpha), channel(1, t, alpha), channel(2, t, alpha)], alpha);
  };
}

/**
 * Mixes with premultiplied alpha. With no `how`, legacy colours mix in sRGB and others in Oklab.
 * The result is premultiplied red, green, blue and alpha, from 0 to 255 and not rounded.
 */
export function interpolateColors(from: AbsoluteColor, to: AbsoluteColor, how: ColorInterpolation | null): (t: number) => number[] {
  return blend(withSpace(from), withSpace(to), how, (space, channels, alpha) => {
    const { r, g, b } = channelsToRgb(space, channels);
    return [r, g, b, 1].map((value) => clamp(value || 0, 0, 1) * clamp(alpha || 0, 0, 1) * 255);
  });
}

export function mixColors(from: AbsoluteColor, to: AbsoluteColor, how: ColorInterpolation, t: number, opacity: number): SpacedColor {
  const finish = (space: ColorSpace, channels: Channels, alpha: number): SpacedColor =>
    new SpacedColor(space, channels, alpha * opacity, false);
  return blend(withSpace(from), withSpace(to), how, finish)(t);
}
