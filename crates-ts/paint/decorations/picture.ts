import type { Size } from '../../geometry/index.ts';
import type { ComputedStyle, Gradient, Image } from '../../style/index.ts';
import { type PaintContext, type PaintImage, withinLimit } from '../display/index.ts';
import { orientedImage } from './shown-image.ts';

/** An image that is ready to draw. Its natural dimensions are CSS pixels, and each may be absent. */
export interface Picture {
  readonly image: PaintImage | Gradient;
  readonly width: number | null;
  readonly height: number | null;
  readonly ratio: number | null;
  /** Of the box that shows it: for `currentcolor` and `image-rendering`. */
  readonly style: ComputedStyle;
}

/** `density` is the image's pixels for each CSS pixel. */
export function loadedPicture(image: PaintImage, density: number, style: ComputedStyle): Picture {
  const { width, height } = image;
  const ratio = image.type === 'vector' ? image.ratio : image.width / image.height;
  return { image, width: width === null ? null : width / density, height: height === null ? null : height / density, ratio, style };
}

/** Null for `none`, and for a file that has not loaded. */
export function pictureOf(image: Image | null, style: ComputedStyle, context: PaintContext): Picture | null {
  if (image === null) return null;
  if (image.type !== 'url') {
    const stops = withinLimit<Gradient['stops'][number]>(image.stops, 'gradientStops', context.diagnostics);
    return { image: stops === image.stops ? image : { ...image, stops }, width: null, height: null, ratio: null, style };
  }
  const loaded = image.url === '' ? null : context.images.get(image.url);
  return loaded && loadedPicture(orientedImage(loaded, style), image.resolution, style);
}

/** https://drafts.csswg.org/css-images/#cover-contain */
export function fittedSize(ratio: number | null, area: Size, fit: 'contain' | 'cover'): Size {
  if (ratio === null) return area;
  const isWider = area.height * ratio > area.width;
  return isWider === (fit === 'contain')
    ? { width: area.width, height: area.width / ratio }
    : { width: area.height * ratio, height: area.height };
}

/** https://drafts.csswg.org/css-images/#default-sizing. `width` and `height` are what was asked for, if anything. */
export function concreteSize(picture: Picture, width: number | null, height: number | null, area: Size): Size {
  const { ratio } = picture;
  if (width !== null) return { width, height: height ?? (ratio === null ? (picture.height ?? area.height) : width / ratio) };
  if (height !== null) return { width: ratio === null ? (picture.width ?? area.width) : height * ratio, height };
  if (picture.width === null && picture.height === null) return fittedSize(ratio, area, 'contain');
  return concreteSize(picture, picture.width, picture.height, area);
}
