import { promisify } from 'node:util';
import { deflate } from 'node:zlib';
import { type Pixels, encodePng } from '../raster/index.ts';

/**
 * On real pages zlib's quickest level takes a quarter of the default's time, for a third more bytes; on a photograph, a seventh.
 * Each chunk of output is a trip to another thread and back.
 */
const DEFLATE_OPTIONS = { level: 1, chunkSize: 2 ** 18 };

export function toPng(pixels: Pixels): Promise<Uint8Array> {
  return encodePng(pixels, (rows) => promisify(deflate)(rows, DEFLATE_OPTIONS));
}
