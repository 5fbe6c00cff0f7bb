// harfbuzzjs is built without the `kern` table, which is all the kerning that many older fonts have.
import type { GlyphInfo, GlyphPosition } from 'harfbuzzjs';
import { firstIndexWhere } from '../geometry/index.ts';

const SUBTABLE_HEADER = 14;
const PAIR_SIZE = 6;
/** The coverage of a subtable of format 0 with plain horizontal kerning, and the flag that HarfBuzz ignores. */
const [HORIZONTAL_PAIRS, OVERRIDE] = [1, 8];
/** Fonts have one, or a few, and each is searched for every pair of glyphs. */
const MOST_SUBTABLES = 32;

/** The sorted lists of pairs in a `kern` table. https://learn.microsoft.com/typography/opentype/spec/kern */
export function readKerningPairs(table: Uint8Array): DataView[] {
  const view = new DataView(table.buffer, table.byteOffset, table.length);
  if (table.length < 4 || view.getUint16(0) !== 0) return [];
  const lists: DataView[] = [];
  let left = Math.min(view.getUint16(2), MOST_SUBTABLES);
  for (let at = 4; left-- > 0 && at + SUBTABLE_HEADER <= table.length; at += view.getUint16(at + 2)) {
    if ((view.getUint16(at + 4) & ~OVERRIDE) !== HORIZONTAL_PAIRS) continue;
    // By the number of pairs, since the subtable's length overflows in large fonts.
    const pairs = table.subarray(at + SUBTABLE_HEADER).subarray(0, PAIR_SIZE * view.getUint16(at + 6));
    lists.push(new DataView(pairs.buffer, pairs.byteOffset, pairs.length));
  }
  return lists;
}

function kerningOf(pairs: DataView, left: number, right: number): number {
  const [wanted, count] = [left * 0x10000 + right, Math.floor(pairs.byteLength / PAIR_SIZE)];
  const index = firstIndexWhere(count, (pair) => pairs.getUint32(PAIR_SIZE * pair) >= wanted);
  return index < count && pairs.getUint32(PAIR_SIZE * index) === wanted ? pairs.getInt16(PAIR_SIZE * index + 4) : 0;
}

/** The glyphs are in visual order. A pair reaches across marks, which take no room, and those stay on their letter. */
export function applyKerning(lists: readonly DataView[], infos: readonly GlyphInfo[], positions: GlyphPosition[]): void {
  let left = -1;
  infos.forEach(({ codepoint: glyph }, index) => {
    if (positions[index].xAdvance === 0) return;
    if (left >= 0) for (const pairs of lists) positions[index - 1].xAdvance += kerningOf(pairs, left, glyph);
    left = glyph;
  });
}
