import type { Host } from '../page/index.ts';

/** A `DecompressionStream` unpacks all of a chunk at once. One this long gives 16 MiB at most. */
const ZLIB_CHUNK = 16 * 1024;
const BROTLI_BLOCK = 2 ** 16;
/** The smallest window and an empty block, which end on a whole byte; and an empty last block. */
const [BROTLI_START, BROTLI_END] = [0x0c, 0x03];
const IS_UNCOMPRESSED = 1 << 19;
/** https://www.w3.org/TR/WOFF2/#woff20Header */
const [FILE_LENGTH, STREAM_LENGTH, OPTIONAL_BLOCKS, HEADER_END] = [8, 20, 28, 48];

function chunksOf(bytes: Uint8Array, length: number): Uint8Array[] {
  return Array.from({ length: Math.ceil(bytes.length / length) }, (_, index) => bytes.subarray(index * length, (index + 1) * length));
}

function checkZlib(bytes: Uint8Array, size: number): Promise<void> {
  const packed = new ReadableStream({
    start(controller): void {
      for (const chunk of chunksOf(bytes, ZLIB_CHUNK)) controller.enqueue(chunk);
      controller.close();
    },
  });
  let unpacked = 0;
  return packed.pipeThrough(new DecompressionStream('deflate')).pipeTo(new WritableStream({
    write(chunk): void {
      unpacked += chunk.length;
      if (unpacked > size) throw new RangeError(`a table is larger than ${size} bytes`);
    },
  }));
}

/**
 * A few bytes of Brotli can give 16 MiB, and the library that can stop at a size does not tell whether there was more. So this gives
 * the file with what was unpacked in place of its stream, as uncompressed blocks. https://www.rfc-editor.org/rfc/rfc7932#section-9.2
 */
async function withBrotliUnpacked(file: Uint8Array, bytes: Uint8Array, size: number): Promise<Uint8Array> {
  const { brotliDecode } = await import('brotli-lib/decode');
  // To the library, a size of 0 is no bound.
  const blocks = chunksOf(brotliDecode(bytes, size + 1).subarray(0, size), BROTLI_BLOCK).flatMap((block) => {
    const header = IS_UNCOMPRESSED | ((block.length - 1) << 3);
    return [Uint8Array.of(header, header >> 8, header >> 16), block];
  });
  const start = bytes.byteOffset - file.byteOffset;
  const parts = [file.subarray(0, start), Uint8Array.of(BROTLI_START), ...blocks, Uint8Array.of(BROTLI_END)];
  const view = new DataView(await new Blob(parts as Uint8Array<ArrayBuffer>[]).arrayBuffer());
  view.setUint32(FILE_LENGTH, view.byteLength);
  view.setUint32(STREAM_LENGTH, view.byteLength - start);
  return new Uint8Array(view.buffer).fill(0, OPTIONAL_BLOCKS, HEADER_END);
}

export const boundPackedFont: Host['boundPackedFont'] = async (file, { format, streams }) => {
  if (format === 'WOFF2') return withBrotliUnpacked(file, streams[0].bytes, streams[0].size);
  for (const { bytes, size } of streams) await checkZlib(bytes, size);
  return file;
};
