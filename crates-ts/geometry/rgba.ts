/** An sRGB colour as it is drawn: 0xRRGGBBAA, unsigned, not premultiplied. */
export type Rgba = number;

export const TRANSPARENT: Rgba = 0;
export const BLACK: Rgba = 0x000000ff;
export const WHITE: Rgba = 0xffffffff;

/** Each channel is a whole number from 0 to 255. */
export function rgba(red: number, green: number, blue: number, alpha: number): Rgba {
  return ((red << 24) | (green << 16) | (blue << 8) | alpha) >>> 0;
}

export const redOf = (color: Rgba): number => color >>> 24;
export const greenOf = (color: Rgba): number => (color >>> 16) & 255;
export const blueOf = (color: Rgba): number => (color >>> 8) & 255;
export const alphaOf = (color: Rgba): number => color & 255;

/** Red, green and blue times alpha, then alpha, each from 0 to 255. A list is that already. */
export function premultipliedChannels(color: Rgba | readonly number[]): readonly number[] {
  if (typeof color !== 'number') return color;
  return [redOf(color), greenOf(color), blueOf(color), 255].map((channel) => (channel * alphaOf(color)) / 255);
}
