import { describe, expect, test, vi } from 'vitest';
import { woff2Encode, woffEncode } from 'woff-lib';
import { rgba } from '../geometry/index.ts';
import { Counter } from '../perf/index.ts';
import { bundled, declared, fontStyle, makeFont, newEngine, u16, u32 } from './fonts.fixture.ts';
import { harfbuzz } from './harfbuzz.ts';
import { decodeFont } from './index.ts';

const glyphsOf = ({ runs }) => runs.flatMap((run) => Array.from(run.glyphs));

describe('shaping', () => {
  test('sees across a space where the font does', () => {
    expect(newEngine().line('1 x 2').width).toBeCloseTo(35.86, 1);
  });

  test('shapes a word once, for every size', () => {
    const { line, perf } = newEngine();
    const { width } = line('one two two one');
    expect([perf.frame().get(Counter.WordsShaped), perf.frame().get(Counter.ShapeCacheHits)]).toEqual([3, 1]);
    expect(line('one two two one', { fontSize: 32 }).width).toBeCloseTo(2 * width);
    expect(perf.frame().get(Counter.WordsShaped)).toBe(3);
  });

  test('kerns unless told not to', () => {
    const { line } = newEngine();
    const apart = line('A').width + line('V').width;
    expect(line('AV').width).toBeLessThan(apart);
    expect(line('AV', { fontKerning: 'none' }).width).toBeCloseTo(apart);
  });

  test.each([{ fontVariantNumeric: ['tabular-nums'] }, { fontFeatureSettings: [{ tag: 'tnum', value: 1 }] }])('applies %j', (changes) => {
    const { line } = newEngine();
    expect(line('11').width).toBeLessThan(line('00').width);
    expect(line('11', changes).width).toBe(line('00', changes).width);
  });

  test('orders right-to-left text, and mirrors its brackets', () => {
    const { line } = newEngine();
    const [run] = line('\u202ea(').runs.slice(-1);
    expect(run.positions[2 * run.glyphs.indexOf(glyphsOf(line(')'))[0])]).toBe(0);
  });

  test('reports a character that no font has, once', () => {
    const { line, diagnostics } = newEngine();
    expect(glyphsOf(line('中 中\u200b'))[0]).toBe(0);
    expect(diagnostics.list).toEqual([{ code: 'glyph-missing', message: 'no font has U+4E2D (中): add one that does' }]);
  });
});

describe('choosing faces', () => {
  test.each([[100, 400], [450, 500], [550, 600], [900, 700]])('weight %i is drawn at %i', (wanted, found) => {
    const { line } = newEngine();
    expect(line('a', { fontWeight: wanted }).runs[0].typeface).toBe(line('a', { fontWeight: found }).runs[0].typeface);
  });

  test('falls back cluster by cluster', () => {
    const { engine, line } = newEngine();
    engine.addFont(makeFont('Sparse', 'b'));
    const { runs, width } = line('abi', { family: 'sparse' });
    expect(runs.map(({ glyphs }) => glyphs.length).sort()).toEqual([1, 2]);
    expect(width).toBeCloseTo(line('a').width + 9.6 + line('i').width);
  });

  test('keeps a face to its unicode-range', () => {
    const { engine, line } = newEngine();
    engine.setFontFaces([declared(makeFont('Any', 'il'), { unicodeRange: [[0x69, 0x69]] })]);
    expect([line('i', { family: 'Own' }).width, line('l', { family: 'Own' }).width]).toEqual([9.6, line('l').width]);
  });

  test('applies size-adjust and metric overrides', () => {
    const { engine, line } = newEngine();
    const descriptors = { sizeAdjust: 2, ascentOverride: 1, descentOverride: 0.5, lineGapOverride: 0.25 };
    engine.setFontFaces([declared(makeFont('Any', 'i '), descriptors)]);
    expect(line('i', { family: 'Own' }).width).toBeCloseTo(19.2);
    expect(engine.metrics(fontStyle({ family: 'Own' }))).toMatchObject({ ascent: 32, descent: 16, lineHeight: 56 });
  });

  test('finds a local() face among the bundled ones', () => {
    const { engine, line } = newEngine();
    engine.setFontFaces([declared(null, { sources: [{ local: 'JetBrains Mono Regular' }] })]);
    expect(line('i', { family: 'Own' }).width).toBeCloseTo(9.6);
  });

  test('makes up bold and italic unless told not to', () => {
    const { engine, line } = newEngine();
    engine.addFont(makeFont('Plain', 'a'));
    const face = (changes) => line('a', { family: 'Plain', ...changes }).runs[0].typeface;
    expect([face({}).syntheticBold, face({ fontWeight: 700 }).syntheticBold]).toEqual([false, true]);
    expect(face({ fontStyle: 'italic' }).bounds(1).width).toBeGreaterThan(face({}).bounds(1).width);
    expect(face({ fontWeight: 700, fontStyle: 'italic', fontSynthesisWeight: 'none', fontSynthesisStyle: 'none' })).toBe(face({}));
  });

  test.each([
    [{}, 9.6],
    [{ fontWeight: 650 }, 12.8],
    [{ fontVariationSettings: [{ tag: 'wght', value: 900 }] }, 16],
  ])('sets a variable font for %j', (changes, width) => {
    const { engine, line } = newEngine();
    engine.setFontFaces([declared(makeFont('Any', 'a', { variable: true }), { weight: [400, 900] })]);
    const shaped = line('a', { family: 'Own', ...changes });
    expect(shaped).toMatchObject({ width: expect.closeTo(width), runs: [{ typeface: { syntheticBold: false } }] });
  });
});

describe('what the shaper is not trusted with', () => {
  const subtable = (coverage, value) => u16(0, 26, coverage, 2, 12, 1, 0, 0, 1, 99, 1, 1, value);
  const KERN = Buffer.concat([u16(0, 1), subtable(1, -300)]);

  test.each([
    ['kerns', { kern: KERN }, {}, 120],
    ['adds up, but for vertical lists', { kern: Buffer.concat([u16(0, 3), subtable(1, -300), subtable(0, 50), subtable(1, 100)]) }, {}, 140],
    ['may be cut short', { kern: KERN.subarray(0, -1) }, {}, 180],
    ['yields to font-kerning', { kern: KERN }, { fontKerning: 'none' }, 180],
    ['yields to GPOS', { kern: KERN, GPOS: Buffer.concat([u16(1, 0, 0, 10, 0, 1), Buffer.from('kern'), u16(8, 0, 0)]) }, {}, 180],
  ])('a kern table %s', (_name, more, changes, width) => {
    const { engine, line } = newEngine();
    engine.addFont(makeFont('Old', 'a', { more }));
    expect(line('aaa', { family: 'Old', fontSize: 100, ...changes }).width).toBeCloseTo(width);
  });

  test('a colour is read without the other palettes, which may overlap to billions of colours', () => {
    const readAll = vi.spyOn(harfbuzz().Face.prototype, 'getColorPalettes');
    const { engine, line } = newEngine();
    const CPAL = Buffer.concat([u16(0, 1, 2, 2), u32(16), u16(1, 0), Buffer.of(9, 9, 9, 9, 30, 20, 10, 40)]);
    engine.addFont(makeFont('Painted', 'a', { color: true, more: { CPAL } }));
    const { layers } = line('a', { family: 'Painted' }).runs[0].typeface.colorGlyph(1);
    expect([layers, readAll.mock.calls.length]).toEqual([[{ glyph: 2, color: rgba(10, 20, 30, 40) }], 0]);
    readAll.mockRestore();
  });

  test('a font whose glyphs all claim the same vast run of colour layers is refused', async () => {
    const claimedBy = (count) => {
      const COLR = Buffer.concat([u16(0, count), u32(14, 14), u16(0), ...Array.from({ length: count }, (_, glyph) => u16(glyph, 0, 2 ** 15))]);
      return decodeFont(makeFont('Layered', 'a', { color: true, more: { COLR } }));
    };
    await expect(claimedBy(32)).resolves.toBeInstanceOf(Uint8Array);
    await expect(claimedBy(33)).rejects.toMatchObject({ code: 'font-invalid' });
  });

  test('a font is refused before the fonts together can fill its memory', async () => {
    const held = await decodeFont(makeFont('Held', 'a'));
    await expect(decodeFont(new Uint8Array(2 ** 30 - held.length + 1))).rejects.toMatchObject({ code: 'too-large' });
    expect(await decodeFont(held)).toBe(held);
  });
});

describe('decoding', () => {
  test.each([['WOFF', woffEncode], ['WOFF2', woff2Encode]])('reads %s', async (_name, encode) => {
    const { engine, line } = newEngine();
    engine.addFont(await decodeFont(await encode(makeFont('Packed', 'i'))));
    expect(line('i', { family: 'Packed' }).width).toBeCloseTo(9.6);
  });

  test.each([
    ['a page', Buffer.from('<!doctype html>Not found'), /not a whole TrueType/],
    ['a cut-off font', bundled('Inter-Regular.ttf').subarray(0, 400), /not a whole TrueType/],
    ['a broken WOFF2', Buffer.from('wOF2 and nothing more'), /corrupt WOFF2/],
  ])('refuses %s', async (_name, bytes, message) => {
    await expect(decodeFont(bytes)).rejects.toThrow(message);
  });
});
