import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { makeFont, newEngine } from '../text/fonts.fixture.ts';
import { InstalledFonts } from './system-fonts.ts';

const folder = mkdtempSync(join(tmpdir(), 'rinch-fonts-'));
afterAll(() => rmSync(folder, { recursive: true }));
mkdirSync(join(folder, 'nested'));
for (const [family, characters, options] of [
  ['Han JP', '中'], ['Han SC', '中'], ['Naskh', 'ب'], ['Symbols', '😀'], ['Emoji', '😀❤', { color: true }], ['Liberation Sans', 'i'],
  ['Liberation Serif', 'l'],
]) {
  writeFileSync(join(folder, 'nested', `${family}.ttf`), makeFont(family, characters, options));
}
writeFileSync(join(folder, 'broken.ttf'), 'not a font');
writeFileSync(join(folder, 'pair.ttc'), collectionOf(makeFont('First', 'ค'), makeFont('Second', 'ข', { variable: true })));

/** https://learn.microsoft.com/typography/opentype/spec/otff#ttc-header */
function collectionOf(first, second) {
  const starts = [20, 20 + first.length];
  const file = Buffer.concat([Buffer.from('ttcf'), Buffer.from(Uint32Array.of(0x10000, 2, ...starts).buffer).swap32(), first, second]);
  for (const start of starts) {
    const end = start + 12 + 16 * file.readUInt16BE(start + 4);
    for (let at = start + 20; at < end; at += 16) file.writeUInt32BE(file.readUInt32BE(at) + start, at);
  }
  return file;
}

const installed = new InstalledFonts([join(folder, 'absent'), folder]);

test.each([
  ['by name', 'ب', { family: 'NASKH' }],
  ['a substitute of the same widths', 'i', { family: 'Arial' }],
  ['a generic family', 'l', { fontFamily: [{ name: 'serif', generic: true }] }],
  ['for ideographs', '中', {}],
  ['in a collection', 'ข', {}],
  ['for Arabic', 'ب', {}],
])('finds a font: %s', (_name, text, style) => {
  const { line, diagnostics } = newEngine(installed);
  expect(line(text, style)).toMatchObject({ width: expect.closeTo(9.6), runs: [{ glyphs: [1] }] });
  expect(diagnostics.list).toEqual([]);
});

test.each([['ja', 'han jp'], ['zh-CN', 'han sc']])('takes ideographs for %s from %s', (lang, name) => {
  expect(installed.covering(0x4e2d, false, lang)).toEqual([installed.face(name)]);
});

test.each([['😀', true], ['😀\ufe0e', false], ['❤', false], ['❤\ufe0f', true]])('draws %s in colour: %s', (text, isColored) => {
  const [{ typeface, glyphs }] = newEngine(installed).line(text).runs;
  expect(typeface.colorGlyph(glyphs[0])).toEqual(isColored ? { layers: [{ glyph: 2, color: 0xff0000ff }] } : null);
});

test('knows each font of a collection, with its axes', () => {
  expect(['first', 'second'].map((name) => installed.face(name)))
    .toMatchObject([{ index: 0, weight: [400, 400] }, { index: 1, weight: [400, 900] }]);
});

test('reports what no installed font has', () => {
  const { line, diagnostics } = newEngine(installed);
  line('ก');
  expect(diagnostics.list.map(({ code }) => code)).toEqual(['glyph-missing']);
});
