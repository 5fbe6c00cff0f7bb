import { Boundary, type Element, type Node, isHtmlElement } from '../../dom/index.ts';
import { blockOf, roleOf } from '../text/roles.ts';
import { boundaryOf } from '../text/stop.ts';
import { removeLineBreak } from './deletion.ts';
import type { Edit } from './edit.ts';

export const BLOCK_FORMATS = new Set('address blockquote div h1 h2 h3 h4 h5 h6 p pre'.split(' '));

export const isList = (node: Node | null): node is Element => isHtmlElement(node, 'ul') || isHtmlElement(node, 'ol');

/** The item that a node is in, if its list lies inside the host. */
export function itemAround(node: Node, host: Element): Element | null {
  let item = node;
  while (item !== host && !(isHtmlElement(item, 'li') && isList(item.parentNode))) item = item.parentNode ?? host;
  return item === host || item.parentNode === host ? null : (item as Element);
}

/** Makes each line that the edit touches a block of this name. */
export function formatBlocks(edit: Edit, localName: string): void {
  for (const block of new Set(ownBlocksOf(edit, linesOf(edit), localName))) rename(edit, block, localName);
}

export type Alignment = 'left' | 'center' | 'right' | 'justify';

export function alignBlocks(edit: Edit, alignment: Alignment): void {
  const lines = linesOf(edit);
  const blocks = lines.map(({ node }) => blockOf(node, edit.host)).filter((block) => block !== edit.host);
  const looseLines = lines.filter(({ node }) => blockOf(node, edit.host) === edit.host);
  for (const block of new Set([...blocks, ...ownBlocksOf(edit, looseLines, 'div')])) {
    const aligned = block.cloneNode();
    aligned.style.setProperty('text-align', alignment);
    edit.setAttribute(block, 'style', aligned.getAttribute('style'));
  }
}

/** Puts the lines that the edit touches in a list of this name, or takes them out if all are in one. */
export function toggleList(edit: Edit, localName: 'ul' | 'ol'): void {
  const lines = linesOf(edit);
  const items = lines.map(({ node }) => itemAround(node, edit.host));
  if (items.every((item) => isHtmlElement(item?.parentNode ?? null, localName))) {
    for (const item of new Set(items as Element[])) {
      const list = isolateItem(edit, item);
      rename(edit, item, isList(list.parentNode) ? 'li' : 'div');
      edit.unwrap(list);
    }
    return;
  }
  const blocks = ownBlocksOf(edit, lines.filter((_, index) => !items[index]), 'div');
  for (const block of new Set([...items.filter((item) => item !== null), ...blocks])) {
    const list = items.includes(block) ? rename(edit, isolateItem(edit, block), localName) : listOf(edit, block, localName);
    joinLists(edit, list, neighbourOf(list, 'nextSibling'));
    joinLists(edit, neighbourOf(list, 'previousSibling'), list);
  }
}

/** A boundary in each line, which stays in it when nodes are moved. It also anchors the edit's own ends in that way. */
function linesOf(edit: Edit): Boundary[] {
  const [first, last] = [edit.stopAt(edit.start), edit.stopAt(edit.end)];
  edit.start = boundaryOf(first);
  edit.end = boundaryOf(last);
  const passages = [first.passage];
  for (let next = first.passage.next(); next && next.start.compare(last.passage.start) <= 0; next = next.next()) passages.push(next);
  if (passages.length > 1 && last.index === 0) passages.pop();
  return passages.map((passage) => {
    const boundary = passage.downstream(0);
    return boundary.childAfter ? Boundary.startOf(boundary.childAfter) : boundary;
  });
}

/** From the last, so that no cut moves a line that is still to come. */
function ownBlocksOf(edit: Edit, lines: readonly Boundary[], localName: string): Element[] {
  return lines.toReversed().map((line) => ownBlockOf(edit, line, localName)).reverse();
}

/** The paragraph or heading that a line is in. A line that is loose in the host, a cell or an item gets a new block. */
function ownBlockOf(edit: Edit, line: Boundary, localName: string): Element {
  const { passage } = edit.stopAt(line);
  const block = blockOf(passage.start.node, edit.host);
  const holdsBlocks = (): boolean => [...block.children].some((child) => roleOf(child, edit.host) === 'block');
  if (block !== edit.host && BLOCK_FORMATS.has(block.localName) && !holdsBlocks()) return block;
  const wrapper = edit.create(localName);
  const dropsBreak = passage.lineBreak !== null && passage.text !== '';
  if (passage.lineBreak && dropsBreak) removeLineBreak(edit, passage.lineBreak.start);
  const stop = edit.splitUpTo(dropsBreak ? passage.end : (passage.lineBreak?.end ?? passage.end), block);
  const first = edit.splitUpTo(passage.start, block);
  if (!passage.hasLine) wrapper.append(edit.create('br'));
  edit.wrapSiblings(block, first, stop, wrapper);
  return wrapper;
}

function rename(edit: Edit, element: Element, localName: string): Element {
  if (element.localName === localName) return element;
  const renamed = edit.create(localName);
  for (const name of element.getAttributeNames()) renamed.setAttribute(name, element.getAttribute(name) as string);
  edit.wrapSiblings(element, element.firstChild, null, renamed);
  edit.unwrap(element);
  return renamed;
}

/** Splits an item's list around it, and gives the list that then holds it alone. */
function isolateItem(edit: Edit, item: Element): Element {
  const outside = item.parentNode?.parentNode as Node;
  if (item.nextElementSibling) edit.splitUpTo(Boundary.after(item), outside);
  if (item.previousElementSibling) edit.splitUpTo(Boundary.before(item), outside);
  return item.parentNode as Element;
}

/** A plain paragraph becomes the item; a heading or a quotation goes inside one. */
function listOf(edit: Edit, block: Element, localName: string): Element {
  const list = edit.create(localName);
  edit.insert(list, block.parentNode as Node, block);
  if (block.localName === 'p' || block.localName === 'div') edit.insert(rename(edit, block, 'li'), list, null);
  else edit.insert(block, list.appendChild(edit.create('li')), null);
  return list;
}

function neighbourOf(node: Node, side: 'previousSibling' | 'nextSibling'): Node | null {
  let neighbour = node[side];
  while (neighbour?.nodeValue?.trim() === '') neighbour = neighbour[side];
  return neighbour;
}

function joinLists(edit: Edit, first: Node | null, second: Node | null): void {
  if (!isList(first) || !isList(second) || first.localName !== second.localName) return;
  edit.moveSiblings(second.firstChild, null, first, null);
  edit.remove(second);
}
