// https://html.spec.whatwg.org/#tables
import { type HTMLCollection, liveCollection } from '../tree/collections.ts';
import type { Element } from '../tree/element.ts';
import { findHtmlChild, isHtmlElement } from '../tree/traversal.ts';
import { HTMLElement } from './html-element.ts';
import { integer, reflect, type Reflected, STRING } from './reflection.ts';

const CELL_ATTRIBUTES = { colSpan: integer(1, 1, 1000), rowSpan: integer(1, 0, 65534), headers: STRING, scope: STRING };
const COLUMN_ATTRIBUTES = { span: integer(1, 1, 1000) };

function childrenNamed(parent: Element, ...names: string[]): Element[] {
  const children: Element[] = [];
  for (let child = parent.firstElementChild; child; child = child.nextElementSibling) {
    if (names.includes(child.localName) && child instanceof HTMLElement) children.push(child);
  }
  return children;
}

/** The item at an index of `insertRow` and its kin; null for the end. */
function placeAt<Item extends Element>(items: HTMLCollection<Item>, index: number, last: number): Item | null {
  if (index < -1 || index > last) throw new DOMException(`the index ${index} is not between -1 and ${last}`, 'IndexSizeError');
  return index === -1 ? null : items.item(index);
}

function deleteAt(items: HTMLCollection, index: number): void {
  (placeAt(items, index, items.length - 1) ?? items.item(items.length - 1))?.remove();
}

export class HTMLTableElement extends HTMLElement {
  private rowCollection: HTMLCollection<HTMLTableRowElement> | null = null;

  get caption(): HTMLElement | null {
    return findHtmlChild(this, 'caption') as HTMLElement | null;
  }

  get tHead(): HTMLTableSectionElement | null {
    return findHtmlChild(this, 'thead') as HTMLTableSectionElement | null;
  }

  get tFoot(): HTMLTableSectionElement | null {
    return findHtmlChild(this, 'tfoot') as HTMLTableSectionElement | null;
  }

  get tBodies(): HTMLCollection<HTMLTableSectionElement> {
    return liveCollection(this, () => childrenNamed(this, 'tbody'));
  }

  get rows(): HTMLCollection<HTMLTableRowElement> {
    const parts = (): Element[] => [['thead'], ['tbody', 'tr'], ['tfoot']].flatMap((names) => childrenNamed(this, ...names));
    const rowsOf = (part: Element): Element[] => (part.localName === 'tr' ? [part] : childrenNamed(part, 'tr'));
    return (this.rowCollection ??= liveCollection(this, () => parts().flatMap(rowsOf)));
  }

  insertRow(index = -1): HTMLTableRowElement {
    const { rows, nodeDocument } = this;
    const next = placeAt(rows, index, rows.length);
    const lastBody = (): Element => childrenNamed(this, 'tbody').at(-1) ?? this.appendChild(nodeDocument.createElement('tbody'));
    const parent = (next ?? rows.item(rows.length - 1))?.parentNode ?? lastBody();
    return parent.insertBefore(nodeDocument.createElement('tr'), next);
  }

  deleteRow(index: number): void {
    deleteAt(this.rows, index);
  }
}

export class HTMLTableSectionElement extends HTMLElement {
  private rowCollection: HTMLCollection<HTMLTableRowElement> | null = null;

  get rows(): HTMLCollection<HTMLTableRowElement> {
    return (this.rowCollection ??= liveCollection(this, () => childrenNamed(this, 'tr')));
  }

  insertRow(index = -1): HTMLTableRowElement {
    return this.insertBefore(this.nodeDocument.createElement('tr'), index === -1 ? null : placeAt(this.rows, index, this.rows.length));
  }

  deleteRow(index: number): void {
    deleteAt(this.rows, index);
  }
}

export class HTMLTableRowElement extends HTMLElement {
  get cells(): HTMLCollection<HTMLTableCellElement> {
    return liveCollection(this, () => childrenNamed(this, 'td', 'th'));
  }

  get rowIndex(): number {
    const parent = this.parentNode;
    const table = parent instanceof HTMLTableSectionElement ? parent.parentNode : parent;
    return table instanceof HTMLTableElement ? [...table.rows].indexOf(this) : -1;
  }

  get sectionRowIndex(): number {
    const parent = this.parentNode;
    return parent instanceof HTMLTableSectionElement || parent instanceof HTMLTableElement ? [...parent.rows].indexOf(this) : -1;
  }

  insertCell(index = -1): HTMLTableCellElement {
    const { cells } = this;
    return this.insertBefore(this.nodeDocument.createElement('td'), placeAt(cells, index, cells.length));
  }

  deleteCell(index: number): void {
    deleteAt(this.cells, index);
  }
}

export interface HTMLTableCellElement extends Reflected<typeof CELL_ATTRIBUTES> {}

export class HTMLTableCellElement extends HTMLElement {
  get cellIndex(): number {
    return isHtmlElement(this.parentNode, 'tr') ? childrenNamed(this.parentNode as Element, 'td', 'th').indexOf(this) : -1;
  }
}
reflect(HTMLTableCellElement.prototype, CELL_ATTRIBUTES);

export interface HTMLTableColElement extends Reflected<typeof COLUMN_ATTRIBUTES> {}

export class HTMLTableColElement extends HTMLElement {}
reflect(HTMLTableColElement.prototype, COLUMN_ATTRIBUTES);
