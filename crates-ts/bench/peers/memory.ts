import type { Table } from '../frames/report.ts';
import { listMarkup } from '../scenarios/list.ts';
import { openRendered } from '../scenarios/scenario.ts';
import { collectGarbage, figure } from './figures.ts';

const ROWS = 100_000;

function memoryInUse(): NodeJS.MemoryUsage {
  collectGarbage();
  return process.memoryUsage();
}

export async function benchMemory(): Promise<Table> {
  (await openRendered(listMarkup(100))).close();
  const before = memoryInUse();
  using page = await openRendered(listMarkup(ROWS));
  const after = memoryInUse();
  const elements = page.document.querySelectorAll('*').length;
  const each = (kind: 'heapUsed' | 'arrayBuffers'): number | null => figure((after[kind] - before[kind]) / elements);
  return {
    note: 'Bytes for each element after the first frame and a collection, with its text, style, boxes and fragments.',
    rows: { [`${ROWS} rows`]: { elements, heap: each('heapUsed'), 'typed arrays': each('arrayBuffers') } },
  };
}
