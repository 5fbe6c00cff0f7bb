import { describe, expect, test } from 'vitest';
import { woff2Encode, woffEncode } from 'woff-lib';
import { Counter } from '../perf/index.ts';
import { bundled, declared, fontStyle, makeFont, newEngine } from './fonts.fixture.ts';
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
