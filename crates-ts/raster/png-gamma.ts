const SIGNATURE_LENGTH = 8;
/** A chunk's length, type and checksum. */
const CHUNK_OVERHEAD = 12;
/** The gamma of a usual screen, as PNG writes it. */
const SCREEN_GAMMA = 100_000 / 2.2;
const [PNG, PRIMARIES, PIXELS, GAMMA] = ['\x89PNG', 'cHRM', 'IDAT', 'gAMA']
  .map((name) => [...name].reduce((code, letter) => code * 256 + letter.charCodeAt(0), 0));

/**
 * Many PNGs name a gamma of about 2.2 and no primaries, and mean sRGB. Chromium takes them so, but CanvasKit converts them,
 * which turns `green` into `#008100`. This gives such a file without its gamma, and any other file as it is.
 */
export function withoutScreenGamma(bytes: Uint8Array): Uint8Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < SIGNATURE_LENGTH || view.getUint32(0) !== PNG) return bytes;
  let gammaAt = 0;
  for (let at = SIGNATURE_LENGTH; at + CHUNK_OVERHEAD + 4 <= bytes.length; at += view.getUint32(at) + CHUNK_OVERHEAD) {
    const type = view.getUint32(at + 4);
    if (type === PRIMARIES) return bytes;
    if (type === PIXELS) break;
    if (type === GAMMA && view.getUint32(at) === 4 && Math.abs(view.getUint32(at + 8) / SCREEN_GAMMA - 1) < 0.05) gammaAt = at;
  }
  if (gammaAt === 0) return bytes;
  const stripped = new Uint8Array(bytes.length - CHUNK_OVERHEAD - 4);
  stripped.set(bytes.subarray(0, gammaAt));
  stripped.set(bytes.subarray(gammaAt + CHUNK_OVERHEAD + 4), gammaAt);
  return stripped;
}
