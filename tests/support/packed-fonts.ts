// Well-formed WOFF and WOFF2 files, but that their last stream goes on for `surplus` bytes after the size that they declare.
import { brotliCompressSync, brotliDecompressSync, constants, deflateSync, inflateSync } from 'node:zlib';
import { woff2Encode, woffEncode } from 'woff-lib/encode';

function withLastStream(file, start, lengthField, stream) {
  const whole = Buffer.concat([file.subarray(0, start), stream]);
  whole.writeUInt32BE(whole.length, 8);
  whole.writeUInt32BE(stream.length, lengthField);
  return whole;
}

export async function woffOf(font, surplus) {
  const file = Buffer.from(await woffEncode(font));
  const record = 44 + 20 * (file.readUInt16BE(12) - 1);
  const [start, length, size] = [4, 8, 12].map((field) => file.readUInt32BE(record + field));
  const table = length === size ? file.subarray(start, start + length) : inflateSync(file.subarray(start));
  return withLastStream(file, start, record + 8, deflateSync(Buffer.concat([table], size + surplus)));
}

export async function woff2Of(font, surplus) {
  const file = Buffer.from(await woff2Encode(font, { quality: 1 }));
  const start = file.length - file.readUInt32BE(20);
  const tables = Buffer.concat([brotliDecompressSync(file.subarray(start)), Buffer.alloc(surplus)]);
  return withLastStream(file, start, 20, brotliCompressSync(tables, { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } }));
}
