import { Counter, type PerfCounters } from '../../perf/index.ts';
import type { Position } from './content.ts';
import { FIT_TOLERANCE } from './line-breaker.ts';
import type { Line, LineRoom } from './line.ts';
import type { Paragraph } from './paragraph.ts';

/** Chromium's limits and weights. A line costs the square of the room that it leaves. */
const MOST_BALANCED_LINES = 6;
const MOST_PRETTY_LINES = 4;
/** The search takes the square of this. No lines that can be read have nearly so many places to break. */
const MOST_CANDIDATES = 1000;
const SHORT_LAST_LINE = 1 / 3;
const LONE_WORD_PENALTY = 10_000;
const LAST_LINE_WEIGHT = 4;

/** A place where one of the lines may end. Lengths are from the start of them all, as if they were one. */
interface Candidate {
  readonly position: Position;
  /** Where a line ends that breaks here, and where the next starts: a space or a hyphen lies between. */
  readonly before: number;
  readonly after: number;
  /** The width of the first of the lines, were it to end here: it may have styles of its own. */
  readonly firstWidth: number;
  penalty: number;
}

interface Layout {
  readonly cost: number;
  readonly last: Candidate;
  readonly earlier: Layout | null;
}

/**
 * For `text-wrap: balance` and `pretty`: the ends of the lines that differ from greedy ones, by the offsets of their
 * starts. The number of lines stays. https://drafts.csswg.org/css-text-4/#text-wrap-style
 */
export function planLineEnds(
  paragraph: Paragraph, widthOfLine: (index: number) => number, linesLeft: number, perf: PerfCounters,
): Map<number, Position> | null {
  const isBalanced = paragraph.content.root.box.style.text.textWrapStyle === 'balance';
  const all = greedyLines(paragraph, widthOfLine, isBalanced ? Math.min(linesLeft, MOST_BALANCED_LINES + 1) : linesLeft);
  perf.add(Counter.LinesMeasured, all.length);
  const lines = all.slice(-(isBalanced ? MOST_BALANCED_LINES : MOST_PRETTY_LINES));
  const widths = lines.map((_, index) => widthOfLine(all.length - lines.length + index));
  const last = lines[lines.length - 1];
  if (lines.length < 2 || (isBalanced && lines.length < all.length)) return null;
  if (lines.some((line) => line.isLast && line !== last)) return null;
  const isShort = last.width < SHORT_LAST_LINE * widths[lines.length - 1];
  const isLoneWord = isShort && paragraph.opportunitiesWithin(last.start, last.end).length === 0;
  if (!isBalanced && !isLoneWord) return null;

  const breaks = paragraph.opportunitiesWithin(lines[0].start, last.end);
  if (breaks.length > MOST_CANDIDATES) return null;
  const candidates = candidatesOf(paragraph, breaks, lines[0].start, last.end, widths[0]);
  perf.add(Counter.LinesMeasured, 3 * candidates.length);
  const ends = new Map<number, Position>();
  for (let layout = cheapestLayout(candidates, widths, isBalanced); layout?.earlier; layout = layout.earlier) {
    ends.set(layout.earlier.last.position.offset, layout.last.position);
  }
  return ends;
}

function roomOf(width: number, indent: number): LineRoom {
  return { width, indent, startOffset: 0 };
}

function greedyLines(paragraph: Paragraph, widthOfLine: (index: number) => number, most: number): Line[] {
  const lines: Line[] = [];
  for (let start = paragraph.startAfter(null); start && lines.length < most; start = paragraph.startAfter(lines[lines.length - 1])) {
    lines.push(paragraph.lineFrom(start, roomOf(widthOfLine(lines.length), paragraph.indentAt(start))));
  }
  return lines;
}

function candidatesOf(paragraph: Paragraph, breaks: readonly Position[], start: Position, end: Position, width: number): Candidate[] {
  const { text, root } = paragraph.content;
  const widthOf = (from: Position, to: Position): number =>
    paragraph.lineBetween(from, to, roomOf(Infinity, paragraph.indentAt(from))).width;
  // A copy of the start is not known for that of a `::first-line`.
  const plainStart = { ...start };
  const total = widthOf(plainStart, end);
  const hyphenPenalty = 2 * width * root.box.style.font.fontSize;
  const inner = breaks.map((position) => {
    const penalty = text[position.offset - 1] === '\u00ad' ? hyphenPenalty : 0;
    const after = total - widthOf(position, end);
    return { position, before: widthOf(plainStart, position), after, firstWidth: widthOf(start, position), penalty };
  });
  if (inner.length > 2) inner[inner.length - 1].penalty += LONE_WORD_PENALTY;
  const edge = (position: Position, at: number): Candidate => ({ position, before: at, after: at, firstWidth: at, penalty: 0 });
  return [edge(start, 0), ...inner, edge(end, total)];
}

/** Null if something cannot fit unbroken. */
function cheapestLayout(candidates: readonly Candidate[], widths: readonly number[], isBalanced: boolean): Layout | null {
  let layouts: Layout[] = [{ cost: 0, last: candidates[0], earlier: null }];
  for (const [index, width] of widths.entries()) {
    const isLast = index === widths.length - 1;
    layouts = (isLast ? candidates.slice(-1) : candidates.slice(1, -1)).flatMap((last) => {
      let best: Layout | null = null;
      for (const earlier of layouts) {
        const free = width - (index === 0 ? last.firstWidth : last.before - earlier.last.after);
        if (earlier.last.position.offset >= last.position.offset || free < -FIT_TOLERANCE) continue;
        const cost = earlier.cost + last.penalty + (isLast && !isBalanced ? LAST_LINE_WEIGHT * earlier.last.penalty : free * free);
        if (!best || cost <= best.cost) best = { cost, last, earlier };
      }
      return best ?? [];
    });
  }
  return layouts[0] ?? null;
}
