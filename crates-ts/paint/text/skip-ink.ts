import type { GlyphRun, Typeface } from '../../text/index.ts';
import { PATH_ARGUMENTS, Verb } from '../display/index.ts';

export type Interval = readonly [number, number];

const CURVE_STEPS = 6;

/** Each glyph's outline as straight segments, four numbers each. Bounded by a typeface's number of glyphs. */
const segmentsByTypeface = new WeakMap<Typeface, Map<number, number[]>>();

/** Where glyphs cross the band from `top` to `bottom`, from left to right. All are CSS pixels from the runs' origin. */
export function inkCrossings(runs: readonly GlyphRun[], top: number, bottom: number): Interval[] {
  const crossings: Interval[] = [];
  for (const { typeface, size, glyphs, positions } of runs) {
    const unit = size / typeface.unitsPerEm;
    for (let index = 0; index < glyphs.length; index++) {
      const [x, y] = [positions[2 * index], positions[2 * index + 1]];
      const [from, to] = [(top - y) / unit, (bottom - y) / unit];
      const bounds = typeface.bounds(glyphs[index]);
      if (bounds.y >= to || bounds.y + bounds.height <= from) continue;
      const [left, right] = extentWithin(segmentsOf(typeface, glyphs[index]), from, to);
      if (left < right) crossings.push([x + left * unit, x + right * unit]);
    }
  }
  return crossings.sort((a, b) => a[0] - b[0]);
}

function extentWithin(segments: readonly number[], top: number, bottom: number): Interval {
  let left = Infinity;
  let right = -Infinity;
  for (let at = 0; at < segments.length; at += 4) {
    const [x0, y0, x1, y1] = [segments[at], segments[at + 1], segments[at + 2], segments[at + 3]];
    if (Math.max(y0, y1) <= top || Math.min(y0, y1) >= bottom) continue;
    const xAt = (x: number, y: number): number =>
      y0 === y1 ? x : x0 + ((x1 - x0) * (Math.max(top, Math.min(y, bottom)) - y0)) / (y1 - y0);
    left = Math.min(left, xAt(x0, y0), xAt(x1, y1));
    right = Math.max(right, xAt(x0, y0), xAt(x1, y1));
  }
  return [left, right];
}

function segmentsOf(typeface: Typeface, glyph: number): number[] {
  let byGlyph = segmentsByTypeface.get(typeface);
  if (!byGlyph) segmentsByTypeface.set(typeface, (byGlyph = new Map()));
  let segments = byGlyph.get(glyph);
  if (!segments) byGlyph.set(glyph, (segments = flatten(typeface.outline(glyph))));
  return segments;
}

function flatten(outline: readonly number[]): number[] {
  const segments: number[] = [];
  let start = [0, 0];
  let pen = start;
  for (let at = 0; at < outline.length; at += PATH_ARGUMENTS[outline[at]] + 1) {
    const given = outline[at] === Verb.Close ? start : outline.slice(at + 1, at + 1 + PATH_ARGUMENTS[outline[at]]);
    if (outline[at] === Verb.Move) {
      pen = start = given;
      continue;
    }
    const controls = [...pen, ...given];
    const steps = given.length === 2 ? 1 : CURVE_STEPS;
    for (let step = 1; step <= steps; step++) {
      const next = pointOnCurve(controls, step / steps);
      segments.push(...pen, ...next);
      pen = next;
    }
  }
  return segments;
}

/** De Casteljau's construction, on pairs of x and y. */
function pointOnCurve(controls: number[], share: number): number[] {
  if (controls.length === 2) return controls;
  return pointOnCurve(controls.slice(2).map((next, index) => controls[index] + (next - controls[index]) * share), share);
}
