import { harfbuzz } from './harfbuzz.ts';

/** A font file's header and one table record. https://learn.microsoft.com/typography/opentype/spec/otff#table-directory */
const DIRECTORY_SIZE = 28;

/** Tells which characters a font has from its `cmap` table alone, so that the rest of its file need not be read. */
export function readCharacterMap(table: Uint8Array): (codePoint: number) => boolean {
  const file = new Uint8Array(DIRECTORY_SIZE + table.length);
  file.set([0, 1, 0, 0, 0, 1]);
  file.set(new TextEncoder().encode('cmap'), 12);
  const view = new DataView(file.buffer);
  view.setUint32(20, DIRECTORY_SIZE);
  view.setUint32(24, table.length);
  file.set(table, DIRECTORY_SIZE);
  const { Blob, Face, Font } = harfbuzz();
  const font = new Font(new Face(new Blob(file), 0));
  return (codePoint) => Boolean(font.nominalGlyph(codePoint));
}
