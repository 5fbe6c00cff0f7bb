import { COUNT, markdownTable } from '../tool/markdown.ts';
import type { Case, Percentiles, Table } from './report.ts';

const STAGES = ['frame', 'style', 'layout', 'paint'] as const;
const SHOWN_COUNTERS = ['elements_cascaded', 'words_shaped', 'boxes_laid_out', 'paint_nodes_visited', 'repainted_px', 'index_steps'];
const TIME = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 3, maximumFractionDigits: 3, roundingPriority: 'lessPrecision' });

const formatPercentiles = ({ p50, p95, p99 }: Percentiles): string => [p50, p95, p99].map((time) => TIME.format(time)).join(' / ');

export function formatCases(cases: readonly Case[]): string {
  const table = (head: readonly string[], cells: (each: Case) => string[], shown = cases): string =>
    markdownTable(['Scenario', 'Rows', ...head], shown.map((each) => [each.name, COUNT.format(each.rows), ...cells(each)]));
  const growthOf = (each: Case): string => {
    const smallest = cases.find(({ name }) => name === each.name) ?? each;
    return smallest === each ? '' : (each.frame.median / smallest.frame.median).toFixed(2);
  };
  const beside = ({ stages: { frame, style, layout }, chromium = NaN }: Case): string[] =>
    [frame.mean, style.mean + layout.mean, chromium].map((time) => TIME.format(time));
  const inChromium = cases.filter(({ chromium }) => chromium !== undefined);
  return [
    'Milliseconds as p50 / p95 / p99. The frame includes the change and the pixels. Growth is its p50 over that at the smallest size.',
    table([...STAGES, 'Growth'], (each) => [...STAGES.map((stage) => formatPercentiles(each.stages[stage])), growthOf(each)]),
    'Mean counts for a frame. The report has all the counters.',
    table(SHOWN_COUNTERS, ({ counters }) => SHOWN_COUNTERS.map((name) => COUNT.format(Math.round(counters[name] ?? 0)))),
    ...(inChromium.length === 0 ? [] : [
      "Mean milliseconds beside Chromium's, which are for the change, style and layout, with no painting.",
      table(['Whole frame', 'Style and layout', 'Chromium'], beside, inChromium),
    ]),
  ].join('\n\n');
}

export function formatTable(name: string, { note, rows }: Table): string {
  const columns = [...new Set(Object.values(rows).flatMap(Object.keys))];
  const cells = Object.entries(rows).map(([title, row]) => [title, ...columns.map((column) => String(row[column] ?? ''))]);
  return `${note}\n\n${markdownTable([name, ...columns], cells)}`;
}
