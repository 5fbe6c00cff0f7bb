import { promisify } from 'node:util';
import { deflate } from 'node:zlib';
import { type Pixels, encodePng } from '../raster/index.ts';

/**
 * On real pages, the highest of zlib's quick levels takes a quarter of the default's time, for a third more bytes.
 * Each chunk of output is a trip to another thread and back.
 */
const DEFLATE_OPTIONS = { level: 3, chunkSize: 2 ** 18 };

export function toPng(pixels: Pixels): Promise<Uint8Array> {
  return encodePng(pixels, (rows) => promisify(deflate)(rows, DEFLATE_OPTIONS));
}
