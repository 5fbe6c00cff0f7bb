import type { Document, Element } from '../../dom/index.ts';

export const VIEWPORT = { width: 800, height: 600 };

const CSS = `
  body { margin: 0; font: 14px Inter }
  #list { height: 600px; overflow: auto }
  .row { display: flex; justify-content: space-between; padding: 4px 12px; border-bottom: 1px solid #ddd }
  .row.selected { background: #def }
  .chip { padding: 0 8px; border-radius: 9px; background: #eee }`;

/** A 600px scroller of flex rows, each with a label and a chip. */
export function listMarkup(rows: number): string {
  const row = (_: unknown, index: number): string => `<div class="row"><span>Order ${index}</span><span class="chip">open</span></div>`;
  return `<!doctype html><style>${CSS}</style><div id="list">${Array.from({ length: rows }, row).join('')}</div>`;
}

/** The parts of a list that changes touch. */
export interface List {
  readonly list: Element;
  readonly shown: Element;
  readonly middle: Element;
  readonly spare: Element;
}

/** This and the changes also run in Chromium, as text, so they refer to nothing outside themselves. */
export function partsOf(document: Document): List {
  const list = document.getElementById('list') as Element;
  const rows = list.children;
  return { list, shown: rows[5], middle: rows[rows.length >> 1], spare: rows[0].cloneNode(true) as Element };
}

export type Change = (parts: List, turn: number) => unknown;

/** Those that add a row take it away on the next turn, so that the list keeps its size. */
export const CHANGES: Record<string, Change> = {
  'colour of a row': ({ shown }) => shown.classList.toggle('selected'),
  'colour off screen': ({ middle }) => middle.classList.toggle('selected'),
  'set text': ({ shown }, turn) => ((shown.firstChild as Element).textContent = `Shipped ${turn}`),
  'append, remove': ({ list, spare }) => (spare.isConnected ? spare.remove() : list.append(spare)),
  'insert, remove in the middle': ({ middle, spare }) => (spare.isConnected ? spare.remove() : middle.before(spare)),
  'insert, remove in view': ({ shown, spare }) => (spare.isConnected ? spare.remove() : shown.before(spare)),
};
