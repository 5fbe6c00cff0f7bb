import { imageMeta } from 'image-meta';
import type { Size } from '../geometry/index.ts';

const DECODABLE_TYPES = new Set(['png', 'jpg', 'webp', 'gif', 'bmp', 'ico', 'cur']);
/** EXIF orientations from this one up turn the picture on its side. */
const FIRST_SIDEWAYS_ORIENTATION = 5;

/** The upright size of an image, from its header. Null when the bytes are no PNG, JPEG, WebP, GIF, BMP or ICO. */
export function readImageSize(bytes: Uint8Array): Size | null {
  try {
    const { type = '', width, height, orientation = 1 } = imageMeta(bytes);
    if (!DECODABLE_TYPES.has(type) || !(width > 0 && height > 0)) return null;
    return orientation >= FIRST_SIDEWAYS_ORIENTATION ? { width: height, height: width } : { width, height };
  } catch {
    return null;
  }
}
