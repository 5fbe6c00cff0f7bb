import { RinchError } from '../diagnostics/index.ts';
import { FontFile } from './font-file.ts';
import { loadTextBackend } from './harfbuzz.ts';

/** The OpenType bytes of a TTF, OTF, TTC, WOFF or WOFF2 file. HarfBuzz itself would take any bytes, and find no glyphs. */
export async function decodeFont(bytes: Uint8Array): Promise<Uint8Array> {
  await loadTextBackend();
  const signature = String.fromCharCode(...bytes.subarray(0, 4));
  const decoded = signature === 'wOFF' || signature === 'wOF2' ? await unwrap(bytes, signature) : bytes;
  if (!FontFile.hasRoomFor(decoded)) throw new RinchError('too-large', 'the fonts of all pages together would take over 1 GiB');
  if (!FontFile.of(decoded).isUsable) throw new RinchError('font-invalid', 'not a whole TrueType, OpenType, WOFF or WOFF2 font');
  return decoded;
}

async function unwrap(bytes: Uint8Array, signature: 'wOFF' | 'wOF2'): Promise<Uint8Array> {
  const { woffDecode, woff2Decode } = await import('woff-lib/decode');
  try {
    return await (signature === 'wOFF' ? woffDecode(bytes) : woff2Decode(bytes));
  } catch (cause) {
    throw new RinchError('font-invalid', `corrupt ${signature === 'wOFF' ? 'WOFF' : 'WOFF2'} font: ${String(cause)}`, { cause });
  }
}
