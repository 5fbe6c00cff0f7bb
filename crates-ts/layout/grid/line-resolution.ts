import { firstIndexWhere } from '../../geometry/index.ts';
import type { ComputedStyle, GridLine } from '../../style/index.ts';
import { Axis, type Span, trackListOf } from './axis.ts';
import { type Template, namedLineCount, withinTrackLimit } from './template.ts';

type GivenLine = Exclude<GridLine, 'auto'>;

/** Lines count from the explicit grid's first. Null stands for `auto`, or for a span that has no line to start from. */
export interface ResolvedLines {
  readonly start: number | null;
  readonly end: number | null;
}

function linesOf({ grid }: ComputedStyle, axis: Axis): [GridLine, GridLine] {
  return axis === Axis.Columns ? [grid.gridColumnStart, grid.gridColumnEnd] : [grid.gridRowStart, grid.gridRowEnd];
}

const isSpan = (line: GridLine): line is GivenLine => line !== 'auto' && line.span;

/** A line may lie as many tracks before the first as a grid may have, and twice as many after it. */
function withinLimits(line: number, { diagnostics }: Template): number {
  const { gridTracks } = diagnostics.limits;
  if (line < 0) return -withinTrackLimit(-line, diagnostics);
  return line <= gridTracks ? line : gridTracks + withinTrackLimit(line - gridTracks, diagnostics);
}

/** The nth line with a name after `from`, or before it if n is negative. All implicit lines count as having the name. */
function nthNamedLine({ names, trackCount }: Template, name: string, from: number, n: number): number {
  const lines = names.get(name) ?? [];
  const earlier = firstIndexWhere(lines.length, (index) => (n > 0 ? lines[index] > from : lines[index] >= from));
  if (n > 0) return lines[earlier + n - 1] ?? Math.max(from, trackCount) + n - (lines.length - earlier);
  return lines[earlier + n] ?? Math.min(from, 0) + n + earlier;
}

function definiteLine(line: GridLine, side: 'start' | 'end', template: Template): number | null {
  if (line === 'auto' || line.span) return null;
  const { index, name } = line;
  const n = index ?? 1;
  const from = n > 0 ? -1 : template.trackCount + 1;
  if (name === null) return withinLimits(from + n, template);
  const areaEdge = index === null ? template.names.get(`${name}-${side}`)?.[0] : undefined;
  return areaEdge ?? withinLimits(nthNamedLine(template, name, from, n), template);
}

function lineAcross({ index, name }: GivenLine, from: number, direction: 1 | -1, template: Template): number {
  const n = withinTrackLimit(index ?? 1, template.diagnostics) * direction;
  return name === null ? from + n : nthNamedLine(template, name, from, n);
}

/** https://drafts.csswg.org/css-grid/#line-placement */
export function resolveLines(style: ComputedStyle, axis: Axis, template: Template): ResolvedLines {
  const [first, last] = linesOf(style, axis);
  const start = definiteLine(first, 'start', template);
  const end = definiteLine(last, 'end', template);
  if (start !== null && end !== null) return { start: Math.min(start, end), end: start === end ? null : Math.max(start, end) };
  if (start !== null && isSpan(last)) return { start, end: lineAcross(last, start, 1, template) };
  if (end !== null && isSpan(first)) return { start: lineAcross(first, end, -1, template), end };
  return { start, end };
}

/** The item's lines, or the number of tracks that it spans if it is placed automatically. */
export function resolveSpan(style: ComputedStyle, axis: Axis, template: Template): Span | number {
  const { start, end } = resolveLines(style, axis, template);
  if (start !== null) return { start, end: end ?? start + 1 };
  if (end !== null) return { start: end - 1, end };
  const span = linesOf(style, axis).find(isSpan);
  if (span) return span.name === null ? withinTrackLimit(span.index ?? 1, template.diagnostics) : 1;
  const list = trackListOf(style, axis);
  return list.subgrid && style.box.display === 'grid' ? withinTrackLimit(Math.max(1, namedLineCount(list) - 1), template.diagnostics) : 1;
}
