// Edits to one row of a short list and of a very long one, in each kind of container that keeps its children in runs.
import type { Element } from '../../dom/index.ts';
import type { Page } from '../../page/index.ts';
import type { Table } from '../frames/report.ts';
import { timeOf } from '../frames/timing.ts';
import { type Trial, takeTurn } from '../scenarios/index.ts';
import { listMarkup } from '../scenarios/list.ts';
import { openRendered } from '../scenarios/scenario.ts';
import { collectGarbage, figure, warmMedian } from './figures.ts';

const SIZES = [1000, 100_000];
const TURNS = 1000;

function tableMarkup(rows: number): string {
  const row = (_: unknown, index: number): string => `<tr><td>Order ${index}<td><span class="chip">open</span>`;
  const css = 'table { table-layout: fixed; width: 100% } td { padding: 4px 12px; border-bottom: 1px solid #ddd }';
  return listMarkup(0, css).replace('</div>', `<table><tbody>${Array.from({ length: rows }, row).join('')}</table></div>`);
}

const CONTAINERS: Record<string, (rows: number) => string> = {
  'block flow': listMarkup,
  'flex column': (rows) => listMarkup(rows, '#list { display: flex; flex-direction: column } .row { flex: none }'),
  'fixed table': tableMarkup,
};

function editsOf(page: Page): Record<string, Omit<Trial, 'page' | 'didWork'>> {
  const shown = page.document.querySelector('.row:nth-child(6), tr:nth-child(6)') as Element;
  const [parent, spare] = [shown.parentNode as Element, shown.cloneNode(true) as Element];
  return {
    'set text': { change: (turn) => (shown.children[0].textContent = `Shipped ${100_000 + turn}`) },
    append: { prepare: () => spare.remove(), change: () => parent.append(spare) },
    'insert near the top': { prepare: () => spare.remove(), change: () => shown.before(spare) },
    remove: { prepare: () => parent.append(spare), change: () => spare.remove() },
  };
}

async function timeEdits(markup: string): Promise<Map<string, number>> {
  using page = await openRendered(markup);
  collectGarbage();
  const times = new Map<string, number>();
  for (const [name, edit] of Object.entries(editsOf(page))) {
    const trial: Trial = { page, ...edit, didWork: (frame) => frame.get('boxes_laid_out') > 0 };
    times.set(name, await warmMedian(TURNS, TURNS, (turn) => {
      let time = 0;
      takeTurn(name, trial, turn, (work) => (time = timeOf(work)));
      return time;
    }));
  }
  return times;
}

export async function benchContainers(): Promise<Table> {
  const rows: Table['rows'] = {};
  for (const [container, markup] of Object.entries(CONTAINERS)) {
    // Else the short list would run on colder code than the long one, and hide some of the growth.
    await timeEdits(markup(SIZES[0]));
    const [short, long] = [await timeEdits(markup(SIZES[0])), await timeEdits(markup(SIZES[1]))];
    for (const [edit, time] of short) {
      const longTime = long.get(edit) ?? NaN;
      rows[`${edit}, ${container}`] = { [`${SIZES[0]} rows`]: figure(time), [`${SIZES[1]} rows`]: figure(longTime), growth: figure(longTime / time) };
    }
  }
  return { note: 'Median milliseconds for the change and its whole frame.', rows };
}
