import { imageMeta } from 'image-meta';
import type { Size } from '../geometry/index.ts';

const DECODABLE_TYPES = new Set(['png', 'jpg', 'webp', 'gif', 'bmp', 'ico', 'cur']);
/** EXIF orientations from this one up turn the picture on its side. */
const FIRST_SIDEWAYS_ORIENTATION = 5;
const LAST_ORIENTATION = 8;

/** The upright size of an image, from its header. Null when the bytes are no PNG, JPEG, WebP, GIF, BMP or ICO. */
export function readImageSize(bytes: Uint8Array): (Size & { orientation?: number }) | null {
  try {
    const { type = '', width, height, orientation = 1 } = imageMeta(bytes);
    if (!DECODABLE_TYPES.has(type) || !(width > 0 && height > 0)) return null;
    if (!(orientation > 1 && orientation <= LAST_ORIENTATION)) return { width, height };
    return orientation >= FIRST_SIDEWAYS_ORIENTATION ? { width: height, height: width, orientation } : { width, height, orientation };
  } catch {
    return null;
  }
}
