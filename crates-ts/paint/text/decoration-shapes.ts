import type { Diagnostics } from '../../diagnostics/index.ts';
import { type Rect, rect, rectFromEdges } from '../../geometry/index.ts';
import type { GlyphRun } from '../../text/index.ts';
import { type DisplayItem, type Shape, type Stroke, Verb, rectShape, snap } from '../display/index.ts';
import type { DecorationLine } from './decoration-lines.ts';
import { type Interval, inkCrossings } from './skip-ink.ts';

/** Chromium's limit on the gap that a line leaves beside a glyph. */
const WIDEST_INK_GAP = 13;

/** Where a fragment's text is drawn, in device pixels. */
export interface TextPlace {
  readonly left: number;
  readonly right: number;
  readonly baseline: number;
  readonly scale: number;
  readonly diagnostics: Diagnostics;
}

/** How far the second line of a double one, or the middle of a wave, is from where a single line would be. */
function secondOffset({ kind, thickness, style }: DecorationLine): number {
  if (kind === 'line-through') return style === 'wavy' ? 0 : Math.floor(thickness + 1);
  return kind === 'underline' ? thickness + 1 : -thickness - 1;
}

function waveOf(thickness: number): { halfLength: number; pull: number } {
  return { halfLength: 0.5 + Math.round(2 * thickness + 0.5), pull: 0.5 + Math.round(3 * thickness + 0.5) };
}

/** The top and bottom of all that a line draws, from the baseline, in CSS pixels. */
export function verticalExtent(line: DecorationLine): Interval {
  const { top, thickness, style } = line;
  const second = top + secondOffset(line);
  if (style === 'double') return [Math.min(top, second), Math.max(top, second) + thickness];
  if (style !== 'wavy') return [top, top + thickness];
  const reach = 0.3 * waveOf(thickness).pull + thickness / 2;
  return [second + 0.5 - reach, second + 0.5 + reach];
}

/** Draws a line, but for where it would touch the glyphs of `avoided`. */
export function paintDecorationLine(line: DecorationLine, place: TextPlace, avoided: readonly GlyphRun[], out: DisplayItem[]): void {
  const { scale, baseline } = place;
  const [top, bottom] = verticalExtent(line);
  const gap = Math.min(line.thickness, WIDEST_INK_GAP);
  const isPlain = line.style === 'solid' || line.style === 'double';
  const pattern = isPlain ? null : patternOf(line, place);
  const draw = (from: number, to: number): void => {
    if (to <= from) return;
    if (pattern) {
      const area = rectFromEdges(from, Math.floor(baseline + top * scale) - 1, to, Math.ceil(baseline + bottom * scale) + 1);
      out.push({ type: 'clip', shape: rectShape(area), items: [{ type: 'fill', shape: pattern, brush: line.color }] });
      return;
    }
    for (const offset of line.style === 'double' ? [0, secondOffset(line)] : [0]) {
      out.push({ type: 'fill', shape: rectShape(strip(line, offset, from, to, place)), brush: line.color });
    }
  };
  let from = snap(place.left);
  const end = snap(place.right);
  for (const [left, right] of inkCrossings(avoided, top + 0.5, Math.max(bottom - 0.5, top + 0.51))) {
    draw(from, Math.min(end, snap(place.left + (left - gap) * scale)));
    from = Math.max(from, snap(place.left + (right + gap) * scale));
  }
  draw(from, end);
}

function strip({ top, thickness }: DecorationLine, offset: number, left: number, right: number, { baseline, scale }: TextPlace): Rect {
  return rect(left, snap(baseline + (top + offset) * scale), right - left, Math.max(1, Math.floor(thickness * scale)));
}

function patternOf(line: DecorationLine, place: TextPlace): Shape {
  if (line.style === 'wavy') return wavePattern(line, place);
  const { x, y, width: length } = strip(line, 0, snap(place.left), snap(place.right), place);
  const width = Math.round(line.thickness * place.scale) || 1;
  const middle = y + Math.floor((line.thickness * place.scale) / 2) + (width % 2) / 2;
  return { type: 'stroke', path: [Verb.Move, x, middle, Verb.Line, x + length, middle], stroke: brokenStroke(line.style, width) };
}

function brokenStroke(style: DecorationLine['style'], width: number): Stroke {
  if (style === 'dashed') return { width, dashes: width < 3 ? [3 * width, 2 * width] : [2 * width, width] };
  return width <= 3 ? { width, dashes: [width, width] } : { width, cap: 'round', dashes: [0, 2 * width], dashOffset: 1.5 * width };
}

function wavePattern(line: DecorationLine, { left, right, baseline, scale, diagnostics }: TextPlace): Shape {
  const { halfLength, pull } = waveOf(line.thickness);
  const step = halfLength * scale;
  const y = baseline + (line.top + secondOffset(line) + 0.5) * scale;
  const start = snap(left) - 2 * step;
  const path = [Verb.Move, start, y];
  const waves = Math.ceil((right + step - start) / (2 * step));
  if (waves > diagnostics.limits.dashes) {
    diagnostics.reportExcess('dashes', 'the number of waves in a line');
    path.push(Verb.Line, right, y);
  } else {
    for (let wave = 0, x = start; wave < waves; wave++, x += 2 * step) {
      path.push(Verb.Cubic, x + step, y + pull * scale, x + step, y - pull * scale, x + 2 * step, y);
    }
  }
  return { type: 'stroke', path, stroke: { width: line.thickness * scale } };
}
