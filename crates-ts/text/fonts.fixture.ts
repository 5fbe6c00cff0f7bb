import { readFileSync } from 'node:fs';
import { Diagnostics } from '../diagnostics/index.ts';
import { PerfCounters } from '../perf/index.ts';
import { INITIAL_STYLE } from '../style/index.ts';
import { TextEngine, loadTextBackend } from './index.ts';

await loadTextBackend();

export const bundled = (name) => readFileSync(new URL(`../../fonts/${name}`, import.meta.url));

export function newEngine(systemFonts = null) {
  const perf = new PerfCounters();
  const diagnostics = new Diagnostics();
  const engine = new TextEngine({ perf, diagnostics, bundledFonts: bundled, systemFonts });
  const line = (text, changes = {}, direction = 'ltr') => engine.shapeLine(text, fontStyle(changes), direction);
  return { engine, perf, diagnostics, line };
}

export function fontStyle({ family, ...changes } = {}) {
  return { ...INITIAL_STYLE.font, ...(family && { fontFamily: [{ name: family, generic: false }] }), ...changes };
}

export function declared(bytes, descriptors = {}) {
  const overrides = { ascentOverride: null, descentOverride: null, lineGapOverride: null };
  const traits = { weight: [400, 400], stretch: [100, 100], style: 'normal' };
  const rule = { family: 'Own', sources: [], unicodeRange: null, featureSettings: [], sizeAdjust: 1, ...traits, ...overrides };
  return { rule: { ...rule, ...descriptors }, bytes };
}

export const u16 = (...values) => Buffer.from(values.flatMap((value) => [(value >> 8) & 255, value & 255]));
export const u32 = (...values) => u16(...values.flatMap((value) => [value >>> 16, value]));

/**
 * A font made of JetBrains Mono's outlines, in which each of `characters` is one glyph 0.6em wide. With `color`, that
 * glyph is a red layer, and with `png` that picture. With `variable`, a weight axis widens it by up to 0.4em at 900. `more` are tables to add.
 */
export function makeFont(family, characters, { color = false, variable = false, png = null, more = {} } = {}) {
  const source = bundled('JetBrainsMono-Regular.ttf');
  const tables = {};
  for (let at = 12; at < 12 + 16 * source.readUInt16BE(4); at += 16) {
    const offset = source.readUInt32BE(at + 8);
    tables[source.toString('latin1', at, at + 4)] = source.subarray(offset, offset + source.readUInt32BE(at + 12));
  }
  for (const tag of ['GSUB', 'GPOS', 'GDEF']) delete tables[tag];
  const codes = Array.from(characters, (character) => character.codePointAt(0)).sort((a, b) => a - b);
  const groups = codes.flatMap((code) => [code, code, 1]);
  tables.cmap = Buffer.concat([u16(0, 1, 3, 10), u32(12), u16(12, 0), u32(16 + 12 * codes.length, 0, codes.length, ...groups)]);
  const name = Buffer.from(family, 'utf16le').swap16();
  tables.name = Buffer.concat([u16(0, 2, 30), u16(3, 1, 0x409, 1, name.length, 0), u16(3, 1, 0x409, 4, name.length, 0), name]);
  if (color) {
    tables.COLR = Buffer.concat([u16(0, 1), u32(14, 20), u16(1), u16(1, 0, 1), u16(2, 0)]);
    tables.CPAL = Buffer.concat([u16(0, 1, 1, 1), u32(14), u16(0), Buffer.from([0, 0, 255, 255])]);
  }
  if (png) {
    const glyphCount = tables.maxp.readUInt16BE(4);
    const start = 8 + 4 * glyphCount;
    const offsets = Array.from({ length: glyphCount + 1 }, (_, glyph) => (glyph < 2 ? start : start + 8 + png.length));
    tables.sbix = Buffer.concat([u16(1, 1), u32(1, 12), u16(64, 72), u32(...offsets), u16(0, 0), Buffer.from('png '), png]);
  }
  if (variable) {
    tables.fvar = Buffer.concat([u16(1, 0, 16, 2, 1, 20, 0, 8), Buffer.from('wght'), u32(400 << 16, 400 << 16, 900 << 16), u16(0, 1)]);
    const store = [u16(1), u32(12), u16(1), u32(22), u16(1, 1, 0, 0x4000, 0x4000), u16(2, 1, 1, 0, 0, 400)];
    tables.HVAR = Buffer.concat([u16(1, 0), u32(20, 0, 0, 0), ...store]);
  }
  return packTables({ ...tables, ...more });
}

function packTables(tables) {
  const tags = Object.keys(tables).sort();
  const bodies = tags.map((tag) => Buffer.concat([tables[tag]], (tables[tag].length + 3) & ~3));
  let end = 12 + 16 * tags.length;
  const records = tags.flatMap((tag, at) => [Buffer.from(tag), u32(0, (end += bodies[at].length) - bodies[at].length, tables[tag].length)]);
  return Buffer.concat([u16(1, 0, tags.length, 0, 0, 0), ...records, ...bodies]);
}
