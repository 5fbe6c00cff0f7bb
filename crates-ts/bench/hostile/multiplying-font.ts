import { readFileSync } from 'node:fs';

const RECORDS_START = 12;
const RECORD_LENGTH = 16;
const GLYPH_OF_A = 1;

const words = (values: readonly number[]): Buffer => Buffer.from(values.flatMap((value) => [value >> 8, value & 255]));

/** JetBrains Mono, with a substitution that turns "A" into `copies` of it. */
export function multiplyingFont(copies: number): Buffer {
  const font = readFileSync('fonts/JetBrainsMono-Regular.ttf');
  // https://learn.microsoft.com/typography/opentype/spec/gsub: the header, one script, one feature, and one lookup of type 2.
  const table = Buffer.concat([
    words([1, 0, 10, 30, 44]),
    words([1]), Buffer.from('DFLT'), words([8, 4, 0, 0, 0xffff, 1, 0]),
    words([1]), Buffer.from('ccmp'), words([8, 0, 1, 0]),
    words([1, 4, 2, 0, 1, 8]),
    words([1, 8, 1, 14, 1, 1, GLYPH_OF_A]),
    words([copies, ...Array<number>(copies).fill(GLYPH_OF_A)]),
  ]);
  let record = RECORDS_START;
  while (font.toString('latin1', record, record + 4) !== 'GSUB') record += RECORD_LENGTH;
  font.writeUInt32BE(font.length, record + 8);
  font.writeUInt32BE(table.length, record + 12);
  return Buffer.concat([font, table]);
}

export const faceOf = (font: Buffer): string => `@font-face { font-family: Own; src: url(data:;base64,${font.toString('base64')}) }`;
