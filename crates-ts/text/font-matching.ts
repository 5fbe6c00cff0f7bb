import type { FontGroup } from '../style/index.ts';

type Range = readonly [number, number];

export interface FaceTraits {
  readonly weight: Range;
  /** Percentages: 100 is normal. */
  readonly stretch: Range;
  readonly style: FontGroup['fontStyle'];
}

export type FaceRequest = Pick<FontGroup, 'fontWeight' | 'fontStretch' | 'fontStyle'>;

/** Further than any two values are apart: what lies in the less wanted direction comes after all in the other. */
const WRONG_WAY = 10_000;
const STYLE_ORDER = {
  normal: ['normal', 'oblique', 'italic'],
  italic: ['italic', 'oblique', 'normal'],
  oblique: ['oblique', 'italic', 'normal'],
};

/** By `usWidthClass`. */
const STRETCHES = [100, 50, 62.5, 75, 87.5, 100, 112.5, 125, 150, 200];

type Axes = Readonly<Record<string, { readonly min: number; readonly max: number } | undefined>>;

/** From the classes of a font's OS/2 table, and its variation axes. */
export function faceTraits(weightClass: number, widthClass: number, isItalic: boolean, { wght, wdth }: Axes): FaceTraits {
  const weight = weightClass || 400;
  const stretch = STRETCHES[widthClass] ?? 100;
  return {
    weight: wght ? [wght.min, wght.max] : [weight, weight],
    stretch: wdth ? [wdth.min, wdth.max] : [stretch, stretch],
    style: isItalic ? 'italic' : 'normal',
  };
}

export function nearestIn([low, high]: Range, value: number): number {
  return Math.min(Math.max(value, Math.min(low, high)), Math.max(low, high));
}

function distance(found: number, wanted: number, prefersLess: boolean): number {
  return Math.abs(found - wanted) + (found !== wanted && found < wanted !== prefersLess ? WRONG_WAY : 0);
}

function weightDistance(range: Range, wanted: number): number {
  const found = nearestIn(range, wanted);
  if (wanted < 400 || wanted > 500) return distance(found, wanted, wanted < 400);
  return found >= wanted && found <= 500 ? found - wanted : 100 + distance(found, wanted, true);
}

function keepNearest<Face>(faces: readonly Face[], distanceOf: (face: Face) => number): readonly Face[] {
  const least = faces.reduce((nearest, face) => Math.min(nearest, distanceOf(face)), Infinity);
  return faces.filter((face) => distanceOf(face) === least);
}

/**
 * The faces of one family that fit best: several, if they share out its characters.
 * https://drafts.csswg.org/css-fonts/#font-style-matching
 */
export function matchFaces<Face extends FaceTraits>(faces: readonly Face[], request: FaceRequest): readonly Face[] {
  const { fontWeight, fontStretch, fontStyle } = request;
  const byStretch = keepNearest(faces, ({ stretch }) => distance(nearestIn(stretch, fontStretch), fontStretch, fontStretch <= 100));
  const byStyle = keepNearest(byStretch, ({ style }) => STYLE_ORDER[fontStyle].indexOf(style));
  return keepNearest(byStyle, ({ weight }) => weightDistance(weight, fontWeight));
}
