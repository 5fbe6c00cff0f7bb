import {
  Boundary, type Element, type Node, childHolding, commonAncestor, isElement, isText, nextAfterSubtree, nextInTree, nodesBetween,
} from '../../dom/index.ts';
import { blockOf, isTablePart, roleOf } from '../text/roles.ts';
import { boundaryOf, sameStop } from '../text/stop.ts';
import type { Edit } from './edit.ts';
import { dropCollapsedSpace, rebalanceSpace } from './white-space.ts';

/** Moves the edit's boundaries to where a caret can stand, and clears the collapsed white space there. */
export function settle(edit: Edit): void {
  const first = edit.stopAt(edit.start);
  const last = edit.end.equals(edit.start) ? first : edit.stopAt(edit.end);
  const start = boundaryOf(first);
  const end = last.passage.downstream(last.index);
  edit.collapseTo(start);
  if (!sameStop(first, last) && start.compare(end) < 0) edit.end = end;
  if (last.passage.collapsed.length > 0) dropCollapsedSpace(edit, edit.end);
  if (first !== last && first.passage.collapsed.length > 0) dropCollapsedSpace(edit, edit.start);
}

/** Removes what a settled edit spans, joins the blocks at its ends, and leaves it collapsed. */
export function deleteSpan(edit: Edit): void {
  if (edit.start.equals(edit.end)) return;
  edit.updateStyle();
  const [firstBlock, lastBlock] = [edit.start, edit.end].map(({ node }) => blockOf(node, edit.host));
  const joins = firstBlock !== lastBlock && cellOf(firstBlock, edit.host) === cellOf(lastBlock, edit.host);
  removeContents(edit);
  if (joins) pullUp(edit, firstBlock, lastBlock);
  for (const side of ['end', 'start'] as const) removeEmptyInlines(edit, edit[side].node);
  edit.joinText(isText(edit.start.node) ? edit.start.node : edit.start.childBefore);
  for (const side of ['end', 'start'] as const) rebalanceSpace(edit, edit[side]);
  keepLine(edit, edit.start);
  edit.collapseTo(edit.start);
}

/** A rule or a block image that is all that lies between two paragraphs goes by itself. Says whether there was one. */
export function deleteSolidBlock(edit: Edit): boolean {
  const isSolid = (node: Node): boolean => isElement(node) && roleOf(node, edit.host) === 'solid-block';
  const solid = [...nodesBetween(edit.start, edit.end)].findLast((node) => isSolid(node) && !isSolid(node.parentNode as Node));
  if (solid) edit.remove(solid);
  return solid !== undefined;
}

/** Gives an emptied line a `<br>`, without which it would vanish. */
export function keepLine(edit: Edit, boundary: Boundary): void {
  const passage = edit.passageAround(boundary);
  if (!passage.hasLine) edit.insert(edit.create('br'), passage.end.node, passage.end.childAfter);
}

export function cellOf(node: Node, host: Element): Node {
  let cell = node;
  while (cell !== host && !isTablePart(cell)) cell = cell.parentNode ?? host;
  return cell;
}

function removeContents(edit: Edit): void {
  const { start, end } = edit;
  if (start.node === end.node && isText(start.node)) {
    return edit.replaceText(start.node, start.textOffset, end.textOffset - start.textOffset, '');
  }
  const common = commonAncestor(start.node, end.node);
  const doomed: Node[] = [];
  const gather = (first: Node | null, stop: Node | null): void => {
    for (let node = first; node && node !== stop; node = node.nextSibling) doomed.push(node);
  };
  let next = start.childAfter;
  for (let { node } = start; node !== common; next = node.nextSibling, node = node.parentNode as Node) gather(next, null);
  gather(next, end.node === common ? end.childAfter : childHolding(common, end.node));
  for (let { node, childAfter: stop } = end; node !== common; stop = node, node = node.parentNode as Node) gather(node.firstChild, stop);
  if (isText(end.node)) edit.replaceText(end.node, 0, end.textOffset, '');
  if (isText(start.node)) edit.replaceText(start.node, start.textOffset, start.node.length, '');
  for (const node of doomed) clear(edit, node);
}

/** A table that is not wholly in the span keeps its shape. */
function clear(edit: Edit, root: Node): void {
  for (let node: Node | null = root; node; ) {
    const next: Node | null = isTablePart(node) ? nextInTree(node, root) : nextAfterSubtree(node, root);
    if (!isTablePart(node)) edit.remove(node);
    node = next;
  }
}

/** Moves the rest of the last line to where the span began. */
function pullUp(edit: Edit, firstBlock: Element, lastBlock: Element): void {
  const { start, end, lineBreak } = edit.passageAround(edit.end);
  if (lineBreak) removeLineBreak(edit, lineBreak.start);
  const stop = edit.splitUpTo(end, lastBlock);
  const first = edit.splitUpTo(start, lastBlock);
  edit.moveSiblings(first, stop, firstBlock, edit.splitUpTo(edit.start, firstBlock));
  let emptied: Element | null = null;
  for (let block = lastBlock; !block.contains(firstBlock) && isBlank(block, emptied); block = block.parentNode as Element) emptied = block;
  if (!emptied) return;
  const { text } = edit.passageAround(edit.start);
  const gap = Boundary.before(emptied);
  edit.remove(emptied);
  // The block also kept the inline content after it off this line.
  if (edit.passageAround(edit.start).text !== text) edit.insert(edit.create('br'), gap.node, gap.childAfter);
  if (!firstBlock.contains(edit.end.node)) edit.end = edit.start;
}

export function removeLineBreak(edit: Edit, { node, textOffset, childAfter }: Boundary): void {
  if (isText(node)) edit.replaceText(node, textOffset, 1, '');
  else edit.remove(childAfter as Node);
}

const SHOWS_WHEN_EMPTY = /^(?:br|hr|img|canvas|video|audio|iframe|embed|object|input|textarea|select|progress|meter|svg|li|table)$/;

/** Whether it shows nothing but `ignored`. */
function isBlank(parent: Node, ignored: Node | null): boolean {
  for (let node = parent.firstChild; node; node = node === ignored ? nextAfterSubtree(node, parent) : nextInTree(node, parent)) {
    const isShown = isText(node) ? /[^ \t\n\r]/.test(node.data) : isElement(node) && SHOWS_WHEN_EMPTY.test(node.localName);
    if (isShown && node !== ignored) return false;
  }
  return true;
}

export function removeEmptyInlines(edit: Edit, from: Node): void {
  edit.updateStyle();
  const isEmpty = (node: Node): boolean =>
    isText(node) ? node.length === 0 : isElement(node) && !node.firstChild && node !== edit.host && roleOf(node, edit.host) === 'inline';
  for (let node: Node | null = from; node && isEmpty(node); ) {
    const parent: Node | null = node.parentNode;
    edit.remove(node);
    node = parent;
  }
}
