// Each row of a PNG is stored as its difference from the one above, which on a page is mostly nothing. A general compressor would
// spend its time reading those zeros, so this one works on the pixels and never writes them out.
import type { Pixels } from '../surface.ts';
import { DeflateWriter, FARTHEST_COPY } from './deflate-writer.ts';

/** Whether two stretches of the bytes are equal. A platform may have a quicker way to tell than a loop. */
export type SameBytes = (first: number, second: number, length: number) => boolean;

const FILTER_UP = 2;
const ADLER_MODULUS = 65_521;
/** In pixels. It keeps the checksum's sums within a word, and the output within a part. */
const LONGEST_SPAN = 4096;
const MOST_BYTES_FOR_A_PIXEL = 5;
const HASH_BITS = 12;
/** In pixels: a gap longer than the first is likely to go on, and is crossed in strides of the second. */
const [SHORT_GAP, STRIDE] = [16, 96];

/** A pixel less the one above it, each of the four bytes apart. The first row has zeros above it. */
function differenceAt(pixels: Int32Array, at: number, width: number): number {
  const pixel = pixels[at];
  const above = at < width ? 0 : pixels[at - width];
  return ((pixel | 0x80808080) - (above & 0x7f7f7f7f)) ^ (~(pixel ^ above) & 0x80808080);
}

export class RowPacker {
  private readonly writer = new DeflateWriter();
  private readonly pixels: Int32Array;
  private readonly width: number;
  private readonly height: number;
  /** By the hash of two differences in a row, the pixel at which they were last seen. */
  private readonly lastSeen = new Int32Array(1 << HASH_BITS);
  /** The halves of Adler-32. */
  private sum = 1;
  private sumOfSums = 0;

  constructor({ width, height, data }: Pixels, private readonly channels: 3 | 4, private readonly sameBytes?: SameBytes) {
    this.pixels = new Int32Array(data.buffer, data.byteOffset, width * height);
    this.width = width | 0;
    this.height = height | 0;
  }

  /** A zlib stream, in parts. Null if a pixel needs more channels. */
  pack(): Uint8Array[] | null {
    for (let y = 0; y < this.height; y++) if (!this.packRow(y)) return null;
    return this.writer.finish((this.sumOfSums << 16) | this.sum);
  }

  private packRow(y: number): boolean {
    const { writer, width } = this;
    writer.makeRoom(1);
    writer.byte(FILTER_UP);
    this.sum += FILTER_UP;
    this.sumOfSums += this.sum;
    for (let at = y * width, rowEnd = at + width; at < rowEnd; ) {
      const end = Math.min(rowEnd, at + LONGEST_SPAN);
      writer.makeRoom((end - at) * MOST_BYTES_FOR_A_PIXEL);
      const changed = y === 0 ? at : this.endOfGap(at, end);
      this.writeGap(changed - at);
      at = this.sumChanges(changed, end);
      if (at < 0) return false;
      this.writeChanges(changed, at, y);
    }
    return true;
  }

  /** The first pixel from `start` that is unlike the one above it, or `end`. */
  private endOfGap(start: number, end: number): number {
    const { pixels, width, sameBytes } = this;
    let at = start;
    for (const near = Math.min(end, start + SHORT_GAP); at < near; at++) if (pixels[at] !== pixels[at - width]) return at;
    if (sameBytes) {
      if (sameBytes(4 * at, 4 * (at - width), 4 * (end - at))) return end;
      while (at + STRIDE < end && sameBytes(4 * at, 4 * (at - width), 4 * STRIDE)) at += STRIDE;
    }
    while (at < end && pixels[at] === pixels[at - width]) at++;
    return at;
  }

  private writeGap(pixelCount: number): void {
    const length = this.channels * pixelCount;
    if (length === 0) return;
    this.writer.byte(0);
    if (length === 3) this.writer.twoBytes(0, 0);
    else this.writer.copy(length - 1, 1);
    this.sumOfSums = (this.sumOfSums + length * this.sum) % ADLER_MODULUS;
  }

  /** Adds pixels to the checksum, up to a gap of a few, and says where that is: -1 if one needs more channels. */
  private sumChanges(start: number, end: number): number {
    const { pixels, width, channels } = this;
    let { sum, sumOfSums } = this;
    let at = start;
    for (let unchanged = 0; at < end && unchanged < 6; at++) {
      const change = differenceAt(pixels, at, width);
      unchanged = change === 0 ? unchanged + 1 : 0;
      sumOfSums += sum += change & 255;
      sumOfSums += sum += (change >> 8) & 255;
      sumOfSums += sum += (change >> 16) & 255;
      if (channels === 4) sumOfSums += sum += change >>> 24;
      else if (pixels[at] >> 24 !== -1) return -1;
      sumOfSums -= (sumOfSums >> 16) * ADLER_MODULUS;
    }
    this.sum = sum % ADLER_MODULUS;
    this.sumOfSums = sumOfSums % ADLER_MODULUS;
    return at;
  }

  private writeChanges(start: number, end: number, y: number): void {
    const { writer, pixels, lastSeen, width, channels } = this;
    for (let at = start; at < end; ) {
      const change = differenceAt(pixels, at, width);
      const next = at + 1 < end ? differenceAt(pixels, at + 1, width) : 0;
      const slot = Math.imul(Math.imul(change, 0x2545f491) ^ next, 0x9e3779b1) >>> (32 - HASH_BITS);
      const seen = lastSeen[slot];
      lastSeen[slot] = at;
      if (seen < at && differenceAt(pixels, seen, width) === change) {
        // A byte that names the filter stands between rows.
        const seenY = (seen / width) | 0;
        const distance = channels * (at - seen) + y - seenY;
        const most = distance > FARTHEST_COPY ? 0 : Math.min(end - at, (seenY + 1) * width - seen);
        let length = 1;
        while (length < most && differenceAt(pixels, seen + length, width) === differenceAt(pixels, at + length, width)) length++;
        if (length > 1) {
          writer.copy(channels * length, distance);
          at += length;
          continue;
        }
      }
      writer.twoBytes(change & 255, (change >> 8) & 255);
      if (channels === 4) writer.twoBytes((change >> 16) & 255, change >>> 24);
      else writer.byte((change >> 16) & 255);
      at++;
    }
  }
}
