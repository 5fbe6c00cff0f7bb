// Each function draws one native control over `area`, its border box in whole device pixels.
import { type Element, ElementState } from '../../dom/index.ts';
import { type Point, type Rect, type Rgba, alphaOf, inflateRect, rect, rectFromEdges } from '../../geometry/index.ts';
import type { Pen } from './pen.ts';
import type { Theme } from './theme.ts';

const CORNER = 2;
/** Large enough to round any side off. */
const PILL = 10_000;
const TRACK_HEIGHT = 8;

function centeredSquare({ x, y, width, height }: Rect): Rect {
  const size = Math.min(width, height);
  return rect(x + Math.floor((width - size) / 2), y + Math.floor((height - size) / 2), size, size);
}

function centeredBand(area: Rect, height: number): Rect {
  const used = Math.min(area.height, Math.round(height));
  return rect(area.x, area.y + Math.round((area.height - used) / 2), area.width, used);
}

const pointIn = (area: Rect, across: number, down: number): Point => ({ x: area.x + area.width * across, y: area.y + area.height * down });
const faded = (color: Rgba, opacity: number): Rgba => color - alphaOf(color) + Math.min(alphaOf(color), Math.round(255 * opacity));

export function drawFrame(pen: Pen, area: Rect, face: Rgba, border: Rgba): void {
  pen.fill(area, CORNER, face);
  pen.outline(area, CORNER, border);
}

export function drawCheckbox(pen: Pen, area: Rect, { stateFlags: state }: Element, theme: Theme): void {
  const box = centeredSquare(area);
  if (!(state & (ElementState.Checked | ElementState.Indeterminate))) return drawFrame(pen, box, theme.well, theme.border);
  pen.fill(box, CORNER, theme.accent);
  const isMixed = state & ElementState.Indeterminate;
  const points = isMixed ? [[0.2, 0.5], [0.8, 0.5]] : [[0.2, 0.5], [0.4, 0.7], [0.8, 0.2]];
  pen.polyline(points.map(([across, down]) => pointIn(box, across, down)), (0.16 * box.height) / pen.scale, theme.mark);
}

export function drawRadio(pen: Pen, area: Rect, { stateFlags: state }: Element, theme: Theme): void {
  const box = centeredSquare(area);
  const isChecked = state & ElementState.Checked;
  pen.fill(inflateRect(box, -0.2), PILL, isChecked ? theme.mark : theme.well);
  pen.outline(box, PILL, isChecked ? theme.accent : theme.border);
  if (isChecked) pen.fill(inflateRect(box, -0.2 * box.width), PILL, theme.accent);
}

/** A groove that is filled between two distances from its left end. */
function drawTrack(pen: Pen, track: Rect, from: number, to: number, theme: Theme): void {
  pen.fill(track, PILL, theme.track);
  pen.within(track, PILL).fill(rectFromEdges(track.x + from, track.y, track.x + to, track.y + track.height), 0, theme.accent);
  pen.outline(track, PILL, faded(theme.border, 0.5));
}

export function drawRange(pen: Pen, area: Rect, thumbX: number, isRtl: boolean, theme: Theme): void {
  const track = centeredBand(rect(area.x + pen.scale, area.y, area.width - 2 * pen.scale, area.height), TRACK_HEIGHT * pen.scale);
  const split = Math.round(thumbX - track.x);
  drawTrack(pen, track, isRtl ? split : 0, isRtl ? track.width : split, theme);
}

export function drawThumb(pen: Pen, area: Rect, theme: Theme): void {
  pen.fill(inflateRect(area, -0.5 * pen.scale), PILL, theme.accent);
}

/** A `position` below 0 is indeterminate, and shows a short bar at the start. */
export function drawProgress(pen: Pen, area: Rect, position: number, isRtl: boolean, theme: Theme): void {
  const length = Math.floor(area.width * (position < 0 ? 0.2 : position));
  drawTrack(pen, centeredBand(area, area.height / 2), isRtl ? area.width - length : 0, isRtl ? area.width : length, theme);
}

export function drawMeterBar(pen: Pen, area: Rect, theme: Theme): void {
  pen.fill(area, PILL, theme.track);
  pen.outline(area, PILL, faded(theme.border, 0.3));
}

/** `bar` is the whole groove that the value lies in. */
export function drawMeterValue(pen: Pen, area: Rect, bar: Rect, color: Rgba): void {
  pen.within(inflateRect(bar, -pen.scale), PILL).fill(area, 0, color);
}

export function drawDropDownArrow(pen: Pen, area: Rect, color: Rgba): void {
  const { x, y } = pointIn(area, 0.5, 0.5);
  const unit = 2 * pen.scale;
  pen.polyline([{ x: x - 2 * unit, y: y - unit }, { x, y: y + unit }, { x: x + 2 * unit, y: y - unit }], 2, color);
}

export function drawSpinButton(pen: Pen, area: Rect, theme: Theme): void {
  pen.fill(area, 0, theme.buttonFace);
  for (const [base, tip] of [[0.38, 0.2], [0.62, 0.8]]) {
    pen.polyline([pointIn(area, 0.3, base), pointIn(area, 0.5, tip), pointIn(area, 0.7, base)], 1.5, theme.border);
  }
}

/** The grip in a corner of the padding box. */
export function drawResizer(pen: Pen, area: Rect, isRtl: boolean): void {
  const at = (across: number, up: number): Point => ({
    x: isRtl ? area.x + across * pen.scale : area.x + area.width - across * pen.scale,
    y: area.y + area.height - up * pen.scale,
  });
  const clipped = pen.within(area, 0);
  for (const length of [8, 4]) clipped.polyline([at(length, 1), at(1, length)], 0.8, 0x00000099);
}
