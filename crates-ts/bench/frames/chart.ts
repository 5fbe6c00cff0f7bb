// The report's headline ratios, as bars on a logarithmic scale. The engine draws it.
import { geometricMean } from 'simple-statistics';
import { openPage } from '../../node/index.ts';
import type { Report } from './report.ts';

const EDITS = ['set-text', 'append', 'remove', 'insert-in-view'];
const TICKS = [0.1, 0.3, 1, 3, 10, 30, 100];
const CSS = `
  body { margin: 16px 24px; font: 14px/26px Inter; color: #1f2328 } h1 { font-size: 16px; margin: 0 0 8px }
  .row { display: grid; grid-template-columns: 330px 80px 1fr } .peer, .tick { color: #59636e }
  .track { position: relative; height: 26px } .track > * { position: absolute }
  .even { top: 0; bottom: 0; width: 1px; background: #1f2328 } .tick { translate: -50% }
  .bar { top: 5px; height: 16px; background: #2f6fb5 } .bar.lost { background: #d9822b } .ratio { margin-left: 6px }`;

type Bar = readonly [work: string, peer: string, ratio: number | null | undefined];

function barsOf({ cases, tables }: Report): Bar[] {
  const cell = (table: string, row: RegExp, column = 'speed-up'): Bar[2] =>
    Object.entries(tables[table]?.rows ?? {}).find(([title]) => row.test(title))?.[1][column];
  const changes = (names: readonly string[], size: number): Bar[2] => {
    const ratios = cases.flatMap(({ name, rows, chromium, stages }) =>
      (names.includes(name) && rows === size && chromium ? [chromium / stages.frame.mean] : []));
    return ratios.length > 0 ? geometricMean(ratios) : null;
  };
  const inputs = ['hover', 'keystroke', 'wheel'];
  return [
    ['Editing a row of 10,000', 'Chromium', changes(EDITS, 10_000)],
    ['Editing a row of 1,000', 'Chromium', changes(EDITS, 1000)],
    ["A row's colour, where Chromium does not paint", 'Chromium', changes(['class-toggle'], 10_000)],
    ...inputs.map((kind): Bar => [`A ${kind} on 10,000 rows`, 'Chromium', cell('interaction', RegExp(`^${kind}, the list`))]),
    ...inputs.map((kind): Bar => [`A ${kind} on real pages`, 'Chromium', cell('interaction', RegExp(`^${kind}, geometric`))]),
    ['First layout of 10,000 rows', 'Chromium', cell('first-layout', /^parse/)],
    ['File to PNG, warm', 'Chromium', cell('to-png', /^geometric/, 'speed-up on Chromium')],
    ['File to PNG, warm', 'Takumi', cell('to-png', /^geometric/, 'on Takumi')],
    ['Process start to PNG', 'Chromium', cell('process-to-png', /./, 'speed-up on Chromium')],
    ['Process start to PNG', 'Takumi', cell('process-to-png', /./, 'on Takumi')],
    ['10,000 flex boxes', 'Yoga', cell('flex-boxes', /^build/)],
    ['One of them changed', 'Yoga', cell('flex-boxes', /^one/)],
  ];
}

/** In hundredths of the track, which reaches beyond the ticks. */
const placeOf = (ratio: number): number => Math.max(0, (100 * Math.log(ratio / 0.05)) / Math.log(200 / 0.05));

function rowOf(work: string, peer: string, ratio: number): string {
  const [from, to] = [Math.min(ratio, 1), Math.max(ratio, 1)].map(placeOf);
  return `<div class="row"><span>${work}</span><span class="peer">${peer}</span><div class="track">
    <div class="bar ${ratio < 1 ? 'lost' : ''}" style="left: ${from}%; width: ${to - from}%"></div>
    <div class="even" style="left: ${placeOf(1)}%"></div>
    <span class="ratio" style="left: ${to}%">${Number(ratio.toPrecision(2))}</span></div></div>`;
}

export async function chartOf(report: Report): Promise<Uint8Array> {
  const rows = barsOf(report).map(([work, peer, ratio]) => (ratio ? rowOf(work, peer, ratio) : ''));
  const ticks = TICKS.map((tick) => `<span class="tick" style="left: ${placeOf(tick)}%">${tick}</span>`);
  const html = `<!doctype html><style>${CSS}</style><h1>The peer's time over that of rinch-ts: right of the line, rinch-ts is faster</h1>
    ${rows.join('')}<div class="row"><div class="track" style="grid-column: 3">${ticks.join('')}</div></div>`;
  const page = await openPage({ html, width: 880, height: 1, scale: 1.5, systemFonts: false });
  return page.png({ fullPage: true }).finally(() => page.close());
}
