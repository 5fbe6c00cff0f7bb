/** For each byte, what it adds when 0, 1, 2 or 3 more follow it, so that four are taken at once. */
const CRC_TABLE = new Int32Array(4 * 256);
for (let index = 0; index < CRC_TABLE.length; index++) {
  let crc = index < 256 ? index : CRC_TABLE[index - 256];
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  CRC_TABLE[index] = crc;
}

function addWords(start: number, words: DataView): number {
  let crc = start;
  for (let at = 0, end = words.byteLength; at < end; at += 4) {
    const word = crc ^ words.getInt32(at, true);
    crc = CRC_TABLE[768 + (word & 255)] ^ CRC_TABLE[512 + ((word >> 8) & 255)];
    crc ^= CRC_TABLE[256 + ((word >> 16) & 255)] ^ CRC_TABLE[word >>> 24];
  }
  return crc;
}

/** Of a PNG's chunk, as a signed word. https://www.w3.org/TR/png/#5CRC-algorithm */
export function checksum(bytes: Uint8Array): number {
  const inWords = bytes.length - (bytes.length % 4);
  let crc = addWords(-1, new DataView(bytes.buffer, bytes.byteOffset, inWords));
  for (const byte of bytes.subarray(inWords)) crc = CRC_TABLE[(crc ^ byte) & 255] ^ (crc >>> 8);
  return ~crc;
}
