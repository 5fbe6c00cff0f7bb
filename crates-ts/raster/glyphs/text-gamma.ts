import { type Rgba, blueOf, greenOf, redOf } from '../../geometry/index.ts';

/** Chromium's settings on Linux. */
const GAMMA = 1.2;
const CONTRAST = 0.2;
const BRIGHTNESS_LEVELS = 8;

/** Coverage that, blended as it stands onto the opposite brightness, gives what blending in linear light would. */
function gammaTable(brightness: number): Uint8Array {
  const backdrop = 1 - brightness;
  return Uint8Array.from({ length: 256 }, (_, value) => {
    const raw = value / 255;
    const covered = raw + (1 - raw) * raw * CONTRAST * backdrop ** GAMMA;
    const blended = (covered * brightness ** GAMMA + (1 - covered) * backdrop ** GAMMA) ** (1 / GAMMA);
    return Math.round((255 * (blended - backdrop)) / (brightness - backdrop));
  });
}

const tables: Uint8Array[] = [];

export const UNCORRECTED = Uint8Array.from({ length: 256 }, (_, value) => value);

/** Maps a glyph's coverage to the alpha that gives text of this colour its weight. */
export function textGamma(color: Rgba): Uint8Array {
  const level = (54 * redOf(color) + 183 * greenOf(color) + 19 * blueOf(color)) >> 13;
  return (tables[level] ??= gammaTable(level / (BRIGHTNESS_LEVELS - 1)));
}
