import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { woff2Encode, woffEncode } from 'woff-lib/encode';
import { openPage } from '../../crates-ts/node/index.ts';
import { fuzzParameters } from '../support/fuzz.ts';

const FONT = readFileSync('fonts/JetBrainsMono-Regular.ttf');
const TABLES = Array.from({ length: FONT.readUInt16BE(4) }, (_, index) => 12 + 16 * index)
  .map((entry) => ({ entry, start: FONT.readUInt32BE(entry + 8), length: FONT.readUInt32BE(entry + 12) }));

/** Most of what a reader trusts lies in the directory and at the starts of tables. */
const damage = fc.record({
  table: fc.constantFrom(...TABLES),
  place: fc.constantFrom('directory', 'start', 'start', 'anywhere'),
  offset: fc.nat(2 ** 20),
  byte: fc.oneof(fc.constantFrom(0, 0x7f, 0x80, 0xff), fc.nat(255)),
  length: fc.constantFrom(1, 2, 4, 64),
});

function mangled(damages, keptShare) {
  const bytes = Buffer.from(FONT);
  for (const { table, place, offset, byte, length } of damages) {
    const within = offset % Math.min(table.length, place === 'start' ? 80 : Infinity);
    const at = place === 'directory' ? table.entry + (offset % 16) : table.start + within;
    bytes.fill(byte, at, Math.min(bytes.length, at + length));
  }
  return bytes.subarray(0, Math.floor(bytes.length * (keptShare ?? 100) / 100));
}

const pageWith = (font) => `<style>@font-face { font-family: Broken; src: url(data:font/ttf;base64,${font.toString('base64')}) }</style>
  <div style="height: 10px">Hamburg</div>
  <p style="font: small-caps 12px Broken; text-decoration: underline; width: 20ex; height: 20px; overflow: hidden">
    Office => fi\u0301ne 0123 <b><i>bold</i></b><input style="font: inherit"></p>`;

/** Gives the width of some text in another font. */
async function expectRenders(font) {
  using page = await openPage({ html: pageWith(font), width: 200, height: 100, systemFonts: false });
  page.render();
  for (const { code } of page.diagnostics) expect(['font-invalid', 'too-large', 'glyph-missing']).toContain(code);
  for (const element of page.document.querySelectorAll('body *')) {
    const { x, y, width, height } = element.getBoundingClientRect();
    expect([x, y, width, height].every(Number.isFinite)).toBe(true);
  }
  const range = page.document.createRange();
  range.selectNodeContents(page.document.querySelector('div'));
  return range.getBoundingClientRect().width;
}

test('a page with a mangled font renders, and leaves the shaper whole', async () => {
  const width = await expectRenders(FONT);
  await fc.assert(fc.asyncProperty(fc.array(damage, { minLength: 1, maxLength: 12 }), fc.option(fc.nat(99), { freq: 2 }), async (...how) => {
    expect(await expectRenders(mangled(...how))).toBe(width);
  }), fuzzParameters(40));
});

test.each([['WOFF', woffEncode], ['WOFF2', (font) => woff2Encode(font, { quality: 1 })]])('so does one with a mangled %s file', async (_name, pack) => {
  const packed = Buffer.from(await pack(FONT));
  const width = await expectRenders(packed);
  const change = fc.tuple(fc.oneof(fc.nat(200), fc.nat(packed.length - 1)), fc.nat(255));
  await fc.assert(fc.asyncProperty(fc.array(change, { maxLength: 3 }), fc.option(fc.nat(packed.length), { freq: 2 }), async (changes, length) => {
    const bytes = Buffer.from(packed);
    for (const [at, byte] of changes) bytes[at] = byte;
    expect(await expectRenders(bytes.subarray(0, length ?? bytes.length))).toBe(width);
  }), fuzzParameters(12));
});
