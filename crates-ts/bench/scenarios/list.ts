import type { Document, Element } from '../../dom/index.ts';
import type { Page } from '../../page/index.ts';
import type { FrameStats } from '../../perf/index.ts';
import { type Scenario, openRendered } from './scenario.ts';

export const ROW_HEIGHT = 26;

const CSS = `
  body { margin: 0; font: 14px/17px Inter }
  #list { height: 600px; overflow: auto }
  .row { display: flex; justify-content: space-between; padding: 4px 12px; border-bottom: 1px solid #ddd }
  .row.selected { background: #def }
  .chip { padding: 0 8px; border-radius: 9px; background: #eee }`;

/** A 600px scroller of flex rows, each with a label and a chip. */
export function listMarkup(rows: number, moreCss = ''): string {
  const row = (_: unknown, index: number): string => `<div class="row"><span>Order ${index}</span><span class="chip">open</span></div>`;
  return `<!doctype html><style>${CSS}${moreCss}</style><div id="list">${Array.from({ length: rows }, row).join('')}</div>`;
}

/** The parts of a list that changes touch. */
export interface List {
  readonly list: Element;
  /** The sixth row. */
  readonly shown: Element;
  readonly label: Element;
  readonly middle: Element;
  /** A row that is not in the list at first. */
  readonly spare: Element;
}

function partsOf(document: Document): List {
  const list = document.getElementById('list') as Element;
  const rows = list.children;
  return { list, shown: rows[5], label: rows[5].children[0], middle: rows[rows.length >> 1], spare: rows[0].cloneNode(true) as Element };
}

export async function openList(rows: number, moreCss = ''): Promise<List & { readonly page: Page }> {
  const page = await openRendered(listMarkup(rows, moreCss));
  return { page, ...partsOf(page.document) };
}

/** `prepare` and `change` also run in a browser, as text, so they are arrow functions that refer to nothing outside themselves. */
interface ListChange {
  readonly prepare?: (parts: List) => unknown;
  readonly change: (parts: List, turn: number) => unknown;
  readonly didWork: (frame: FrameStats, parts: List) => boolean;
}

/** A change to one row that needs only the DOM. */
export function listChange({ prepare = (): void => {}, change, didWork }: ListChange): Scenario {
  const script = `(document) => {
    const parts = (${String(partsOf)})(document);
    return { prepare: () => (${String(prepare)})(parts), change: (turn) => (${String(change)})(parts, turn) };
  }`;
  return {
    reach: 'one',
    inBrowser: { markup: listMarkup, script },
    async open(rows) {
      const parts = await openList(rows);
      return {
        page: parts.page,
        prepare: () => prepare(parts),
        change: (turn) => change(parts, turn),
        didWork: (frame) => didWork(frame, parts),
      };
    },
  };
}
