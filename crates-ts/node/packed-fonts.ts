import { brotliDecompressSync, inflateSync } from 'node:zlib';
import type { Host } from '../page/index.ts';

export const boundPackedFont: Host['boundPackedFont'] = async (file, { format, streams }) => {
  const unpack = format === 'WOFF' ? inflateSync : brotliDecompressSync;
  for (const { bytes, size } of streams) unpack(bytes, { maxOutputLength: size + 1 });
  return file;
};
