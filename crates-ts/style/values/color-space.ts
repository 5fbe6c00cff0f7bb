import {
  convertA98ToXyz65, convertHslToRgb, convertHwbToRgb, convertLabToRgb, convertLrgbToRgb, convertOklabToRgb, convertP3ToXyz65,
  convertProphotoToXyz50, convertRec2020ToXyz65, convertRgbToHsl, convertRgbToHwb, convertRgbToLab, convertRgbToLrgb,
  convertRgbToOklab, convertRgbToXyz50, convertRgbToXyz65, convertXyz50ToProphoto, convertXyz50ToRgb, convertXyz65ToA98,
  convertXyz65ToP3, convertXyz65ToRec2020, convertXyz65ToRgb,
} from 'culori/fn';

/** In the units of the space's CSS function, but for sRGB, which runs to 1. NaN is `none`. */
export type Channels = readonly [number, number, number];
type Rgb = { r: number; g: number; b: number };

export interface ColorSpace {
  readonly name: string;
  /** As a relative colour names its channels. */
  readonly letters: string;
  /** Channels with the same role are analogous: https://drafts.csswg.org/css-color-4/#analogous-components */
  readonly roles: readonly string[];
  /** The hue's index, or -1. */
  readonly hue: number;
  /** sRGB, unclamped, is the hub of all conversions. */
  toRgb(channels: Channels): Rgb;
  fromRgb(color: Rgb): Channels;
}

const RGB_ROLES = ['red', 'green', 'blue'];
const rgbChannels = ({ r, g, b }: Rgb): Channels => [r, g, b];

function rgbSpace(name: string, toRgb: (color: Rgb) => Rgb, fromRgb: (color: Rgb) => Rgb): ColorSpace {
  return {
    name, letters: 'rgb', roles: RGB_ROLES, hue: -1,
    toRgb: ([r, g, b]) => toRgb({ r, g, b }),
    fromRgb: (color) => rgbChannels(fromRgb(color)),
  };
}

type Xyz = { x: number; y: number; z: number };
function xyzSpace(name: string, toRgb: (color: Xyz) => Rgb, fromRgb: (color: Rgb) => Xyz): ColorSpace {
  return {
    name, letters: 'xyz', roles: RGB_ROLES, hue: -1,
    toRgb: ([x, y, z]) => toRgb({ x, y, z }),
    fromRgb: (color) => {
      const { x, y, z } = fromRgb(color);
      return [x, y, z];
    },
  };
}

type Lab = { l: number; a: number; b: number };
function labSpace(name: string, toRgb: (color: Lab) => Rgb, fromRgb: (color: Rgb) => Lab): ColorSpace {
  return {
    name, letters: 'lab', roles: ['lightness', 'a', 'b'], hue: -1,
    toRgb: ([l, a, b]) => toRgb({ l, a, b }),
    fromRgb: (color) => {
      const { l, a, b } = fromRgb(color);
      return [l, a, b];
    },
  };
}

export const normalizeHue = (degrees: number): number => ((degrees % 360) + 360) % 360;

/** At a chroma of `grey` or less, the hue is powerless. */
function polarSpace(name: string, lab: ColorSpace, grey: number): ColorSpace {
  return {
    name, letters: 'lch', roles: ['lightness', 'chroma', 'hue'], hue: 2,
    toRgb: ([l, c, h]) => lab.toRgb([l, c * Math.cos((h * Math.PI) / 180), c * Math.sin((h * Math.PI) / 180)]),
    fromRgb: (color) => {
      const [l, a, b] = lab.fromRgb(color);
      const chroma = Math.hypot(a, b);
      return [l, chroma, chroma <= grey ? NaN : normalizeHue((Math.atan2(b, a) * 180) / Math.PI)];
    },
  };
}

const p3ToRgb = (color: Rgb): Rgb => convertXyz65ToRgb(convertP3ToXyz65(color));
const rgbToP3 = (color: Rgb): Rgb => convertXyz65ToP3(convertRgbToXyz65(color));
const linearToRgb = (color: Rgb): Rgb => convertLrgbToRgb(color);

export const SRGB = rgbSpace('srgb', (color) => color, (color) => color);
export const OKLAB = labSpace('oklab', convertOklabToRgb, convertRgbToOklab);
const LAB = labSpace('lab', convertLabToRgb, convertRgbToLab);
const XYZ = xyzSpace('xyz-d65', convertXyz65ToRgb, convertRgbToXyz65);

/** The spaces that `color()` takes. */
export const PREDEFINED_SPACES: ReadonlyMap<string, ColorSpace> = new Map([
  ['xyz', XYZ],
  ...[
    SRGB,
    XYZ,
    xyzSpace('xyz-d50', convertXyz50ToRgb, convertRgbToXyz50),
    rgbSpace('srgb-linear', linearToRgb, convertRgbToLrgb),
    rgbSpace('display-p3', p3ToRgb, rgbToP3),
    rgbSpace('display-p3-linear', (color) => p3ToRgb(linearToRgb(color)), (color) => convertRgbToLrgb(rgbToP3(color))),
    rgbSpace('a98-rgb', (color) => convertXyz65ToRgb(convertA98ToXyz65(color)), (color) => convertXyz65ToA98(convertRgbToXyz65(color))),
    rgbSpace(
      'prophoto-rgb',
      (color) => convertXyz50ToRgb(convertProphotoToXyz50(color)), (color) => convertXyz50ToProphoto(convertRgbToXyz50(color)),
    ),
    rgbSpace(
      'rec2020',
      (color) => convertXyz65ToRgb(convertRec2020ToXyz65(color)), (color) => convertXyz65ToRec2020(convertRgbToXyz65(color)),
    ),
  ].map((space) => [space.name, space] as const),
]);

const HSL: ColorSpace = {
  name: 'hsl', letters: 'hsl', roles: ['hue', 'chroma', 'lightness'], hue: 0,
  toRgb: ([h, s, l]) => convertHslToRgb({ h, s: s / 100, l: l / 100 }),
  fromRgb: (color) => {
    const { h = NaN, s, l } = convertRgbToHsl(color);
    return [Math.abs(s) < 1e-5 ? NaN : h, s * 100, l * 100];
  },
};

const HWB: ColorSpace = {
  name: 'hwb', letters: 'hwb', roles: ['hue', 'whiteness', 'blackness'], hue: 0,
  toRgb: ([h, w, b]) => convertHwbToRgb({ h, w: w / 100, b: b / 100 }),
  fromRgb: (color) => {
    const { h = NaN, w, b } = convertRgbToHwb(color);
    return [w + b > 1 - 1e-5 ? NaN : h, w * 100, b * 100];
  },
};

export const COLOR_SPACES: ReadonlyMap<string, ColorSpace> = new Map([
  ...PREDEFINED_SPACES,
  ...[HSL, HWB, LAB, OKLAB, polarSpace('lch', LAB, 0.0015), polarSpace('oklch', OKLAB, 0.000004)]
    .map((space) => [space.name, space] as const),
]);

export function channelsToRgb(space: ColorSpace, [first, second, third]: Channels): Rgb {
  return space.toRgb([first || 0, second || 0, third || 0]);
}

/** A missing channel stays missing in its analogue. */
export function convertChannels(channels: Channels, from: ColorSpace, to: ColorSpace): Channels {
  if (from === to) return channels;
  const converted = to.fromRgb(channelsToRgb(from, channels));
  const carry = (index: number): number => (Number.isNaN(channels[from.roles.indexOf(to.roles[index])]) ? NaN : converted[index]);
  return [carry(0), carry(1), carry(2)];
}
