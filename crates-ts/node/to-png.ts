import { type Pixels, encodePng } from '../raster/index.ts';

export async function toPng(pixels: Pixels): Promise<Uint8Array> {
  const bytes = Buffer.from(pixels.data.buffer, pixels.data.byteOffset, pixels.data.length);
  return encodePng(pixels, (first, second, length) => bytes.compare(bytes, first, first + length, second, second + length) === 0);
}
