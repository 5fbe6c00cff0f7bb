import { Counter, type PerfCounters } from '../../perf/index.ts';
import { snapUp } from '../core/units.ts';
import type { Line } from './line.ts';
import type { Paragraph } from './paragraph.ts';

/** Chromium's limit. */
const MOST_BALANCED_LINES = 6;

/** The narrowest width at which the paragraph has as many lines as at `width`. https://drafts.csswg.org/css-text-4/#text-wrap-style */
export function balancedWidth(paragraph: Paragraph, width: number, perf: PerfCounters): number {
  const linesAt = (room: number, most: number): Line[] => {
    const lines: Line[] = [];
    for (let start = paragraph.startAfter(null); start && lines.length <= most; start = paragraph.startAfter(lines[lines.length - 1])) {
      lines.push(paragraph.lineFrom(start, { width: room, indent: paragraph.indentAt(start), startOffset: 0 }));
    }
    perf.add(Counter.LinesMeasured, lines.length);
    return lines;
  };
  const lines = linesAt(width, MOST_BALANCED_LINES);
  if (lines.length < 2 || lines.length > MOST_BALANCED_LINES) return width;
  let fitting = width;
  for (let narrow = (0.8 * lines.reduce((sum, line) => sum + line.width, 0)) / lines.length; narrow + 1 < fitting; ) {
    const middle = snapUp((narrow + fitting) / 2);
    if (linesAt(middle, lines.length).length > lines.length) narrow = middle;
    else fitting = middle;
  }
  return fitting;
}
