// https://www.rfc-editor.org/rfc/rfc1950 and https://www.rfc-editor.org/rfc/rfc1951

export const FARTHEST_COPY = 32_768;
const [SHORTEST_COPY, LONGEST_COPY] = [3, 258];
const [END_OF_BLOCK, LONGEST_COPY_SYMBOL] = [256, 285];
const ZLIB_HEADER = 0x0178;
const PART_BYTES = 1 << 16;

/** Codes are written from their highest bit, and all else from its lowest. */
function reverseBits(value: number, length: number): number {
  let reversed = 0;
  for (let bit = 0; bit < length; bit++) reversed = (reversed << 1) | ((value >> bit) & 1);
  return reversed;
}

/** For each symbol, its code above four bits that hold its length. */
function codesOf(lengths: readonly number[]): Int32Array {
  const next = new Int32Array(17);
  for (const length of lengths) next[length + 1]++;
  for (let length = 1; length < next.length; length++) next[length] = (next[length - 1] + next[length]) << 1;
  return Int32Array.from(lengths, (length) => (reverseBits(next[length]++, length) << 4) | length);
}

/** A byte is a signed difference, and takes one more bit each time that its size doubles. The lengths leave no code unused. */
function symbolLength(symbol: number): number {
  if (symbol > END_OF_BLOCK) return symbol === LONGEST_COPY_SYMBOL ? 5 : 7;
  if (symbol === END_OF_BLOCK) return 10;
  const size = Math.min(symbol, 256 - symbol);
  return size === 0 ? 3 : Math.min(10, 4 + Math.ceil(Math.log2(size)));
}

const SYMBOL_CODES = codesOf(Array.from({ length: 286 }, (_, symbol) => symbolLength(symbol)));
/** The byte before and the pixel before are the likeliest. */
const DISTANCE_CODES = codesOf(Array.from({ length: 30 }, (_, symbol) => (symbol === 0 || symbol === 2 ? 4 : 5)));

/** Writes a zlib stream in one pass, with one code for all pictures, for a caller that knows where its data repeats. */
export class DeflateWriter {
  private readonly parts: Uint8Array[] = [];
  private readonly part = new DataView(new ArrayBuffer(PART_BYTES + 8));
  private byteCount = 0;
  private bits = 0;
  private bitCount = 0;

  constructor() {
    const [isLastBlock, hasOwnCodes, lengthSymbols] = [1, 2, 19];
    this.write(ZLIB_HEADER, 16);
    this.write(isLastBlock | (hasOwnCodes << 1), 3);
    this.write(SYMBOL_CODES.length - 257, 5);
    this.write(DISTANCE_CODES.length - 1, 5);
    this.write(lengthSymbols - 4, 4);
    // The lengths have a code of their own. This one gives four bits to each, and none to the three signs for repeats.
    for (let index = 0; index < lengthSymbols; index++) this.write(index < 3 ? 0 : 4, 3);
    for (const code of [...SYMBOL_CODES, ...DISTANCE_CODES]) this.write(reverseBits(code & 15, 4), 4);
  }

  byte(value: number): void {
    const code = SYMBOL_CODES[value];
    this.write(code >> 4, code & 15);
  }

  twoBytes(first: number, second: number): void {
    const code = SYMBOL_CODES[first], next = SYMBOL_CODES[second];
    this.write((code >> 4) | ((next >> 4) << (code & 15)), (code & 15) + (next & 15));
  }

  /** Repeats at least three bytes, from `distance` back. */
  copy(length: number, distance: number): void {
    for (let left = length; left > 0; ) {
      const part = left <= LONGEST_COPY ? left : Math.min(LONGEST_COPY, left - SHORTEST_COPY);
      const isLongest = part === LONGEST_COPY;
      this.writeInRange(SYMBOL_CODES, isLongest ? LONGEST_COPY_SYMBOL : END_OF_BLOCK + 1, isLongest ? 0 : part - SHORTEST_COPY, 2);
      this.writeInRange(DISTANCE_CODES, 0, distance - 1, 1);
      left -= part;
    }
  }

  /** The caller writes less than a part between two calls, and says how many bytes that may be. */
  makeRoom(bytes: number): void {
    if (this.byteCount + bytes > PART_BYTES) this.endPart();
  }

  /** The stream, in parts. `adler` is the checksum of all the data. */
  finish(adler: number): Uint8Array[] {
    this.makeRoom(4);
    this.byte(END_OF_BLOCK);
    this.write(0, 7);
    this.endPart();
    return [...this.parts, Uint8Array.of(adler >> 24, adler >> 16, adler >> 8, adler)];
  }

  private endPart(): void {
    this.parts.push(new Uint8Array(this.part.buffer.slice(0, this.byteCount)));
    this.byteCount = 0;
  }

  /** Symbols stand for ranges that double in size after each `1 << groupBits` of them. The place in the range follows. */
  private writeInRange(codes: Int32Array, firstSymbol: number, value: number, groupBits: number): void {
    const placeBits = Math.max(0, 31 - Math.clz32(value) - groupBits);
    const code = codes[firstSymbol + (placeBits << groupBits) + (value >> placeBits)];
    this.write((code >> 4) | ((value & ((1 << placeBits) - 1)) << (code & 15)), (code & 15) + placeBits);
  }

  /** Up to 23 bits. A whole word is stored each time, which is quicker than asking whether a byte is full. */
  private write(value: number, length: number): void {
    const bits = this.bits | (value << this.bitCount);
    const bitCount = (this.bitCount + length) | 0;
    this.part.setInt32(this.byteCount, bits, true);
    this.byteCount = (this.byteCount + (bitCount >> 3)) | 0;
    this.bits = bits >> (bitCount & ~7);
    this.bitCount = bitCount & 7;
  }
}
