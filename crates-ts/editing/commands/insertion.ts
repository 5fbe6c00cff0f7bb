import { Boundary, type Element, type Node, type Text, findHtmlAncestor, isElement, isHtmlElement, isText } from '../../dom/index.ts';
import { Passage } from '../text/passage.ts';
import { blockOf, hasCollapsingSpaces, isTablePart, roleOf } from '../text/roles.ts';
import { boundaryOf } from '../text/stop.ts';
import { isList } from './blocks.ts';
import { deleteSpan, keepLine, removeLineBreak, settle } from './deletion.ts';
import type { Edit } from './edit.ts';
import { rebalanceSpace, withInnerSpacesKept } from './white-space.ts';

const HEADING = /^h[1-6]$/;

/** Puts one line of text in place of what the edit spans, and leaves the edit collapsed after it. */
export function insertText(edit: Edit, text: string): void {
  settle(edit);
  const replaced = edit.start.equals(edit.end) ? null : edit.stopAt(edit.start);
  const first = replaced?.passage.pieceAt(replaced.index)?.node ?? null;
  // Written into the first character that it replaces, the text takes that one's style.
  if (replaced && isText(first)) edit.start = replaced.passage.downstream(replaced.index);
  else {
    deleteSpan(edit);
    edit.collapseTo(placeForText(edit));
  }
  const { start, end } = edit;
  const node = start.node as Text;
  edit.replaceText(node, start.textOffset, 0, hasCollapsingSpaces(node) ? withInnerSpacesKept(text) : text);
  edit.start = Boundary.inText(node, start.textOffset + text.length);
  if (start.equals(end)) edit.end = edit.start;
  deleteSpan(edit);
  rebalanceSpace(edit, start);
  rebalanceSpace(edit, edit.start);
}

/** A boundary in a text node, which is made if need be. An empty line loses the `<br>` that only held it open. */
function placeForText(edit: Edit): Boundary {
  const stop = edit.stopAt(edit.start);
  const { passage: { text, lineBreak }, index } = stop;
  let place = boundaryOf(stop);
  const link = findHtmlAncestor(place.node, 'a');
  if (link?.hasAttribute('href') && link !== edit.host && edit.host.contains(link) && text !== '') {
    // Text at either end of a link is no part of it.
    if (stop.passage.indexOf(Boundary.endOf(link)) === index && !link.contains(stop.passage.end.node)) place = Boundary.after(link);
    else if (index === 0 && !link.contains(stop.passage.start.node)) place = Boundary.before(link);
  }
  if (isText(place.node)) return place;
  const { node: parent, childAfter } = place;
  const isPlaceholder = text === '' && lineBreak && !Passage.around(lineBreak.end, edit.host).hasLine;
  const node = isText(childAfter) ? childAfter : parent.nodeDocument.createTextNode('');
  edit.insert(node, parent, childAfter);
  if (isPlaceholder) removeLineBreak(edit, Boundary.after(node));
  return Boundary.startOf(node);
}

export function insertLineBreak(edit: Edit): void {
  settle(edit);
  deleteSpan(edit);
  const parent = isText(edit.start.node) ? (edit.start.node.parentNode as Node) : edit.start.node;
  const lineBreak = edit.create('br');
  edit.insert(lineBreak, parent, edit.splitUpTo(edit.start, parent));
  edit.collapseTo(Boundary.after(lineBreak));
  rebalanceSpace(edit, Boundary.before(lineBreak));
  rebalanceAtStart(edit);
  keepLine(edit, edit.start);
}

export function insertParagraph(edit: Edit): void {
  settle(edit);
  deleteSpan(edit);
  const { passage, index } = edit.stopAt(edit.start);
  const { host } = edit;
  let block = blockOf(passage.start.node, host);
  if (block !== host && block.parentNode !== host && isHtmlElement(block.parentNode, 'li')) block = block.parentNode as Element;
  const holdsNoBlocks = block === host && (roleOf(host, host) !== 'block' || /^(?:p|pre|h[1-6])$/.test(host.localName));
  if (holdsNoBlocks || isTablePart(block)) return insertLineBreak(edit);
  const isFirst = !block.contains(passage.previous()?.start.node ?? null);
  const isEmptyItem = block !== host && isHtmlElement(block, 'li') && passage.text === '' && isFirst;
  if (isEmptyItem && !block.contains(passage.next()?.start.node ?? null) && isList(block.parentNode) && block.parentNode !== host) {
    return leaveList(edit, block, block.parentNode);
  }
  if (index === 0 && (block === host || isFirst)) return openLineAbove(edit, block, passage);
  splitBlock(edit, block, passage, index);
}

/** The caret stays with its own nodes. */
function openLineAbove(edit: Edit, block: Element, passage: Passage): void {
  const isLoose = block === edit.host;
  const above = isLoose ? edit.create('div') : edit.copyOf(block);
  above.append(emptyLineLike(edit, edit.start.node, block));
  if (isLoose) edit.insert(above, block, edit.splitUpTo(passage.start, block));
  else edit.insert(above, block.parentNode as Node, block);
  if (isLoose && passage.text === '') splitBlock(edit, block, edit.passageAround(Boundary.after(above)), 0);
  else keepLine(edit, edit.start);
}

function splitBlock(edit: Edit, block: Element, passage: Passage, index: number): void {
  const isLoose = block === edit.host;
  const isAtEnd = index === passage.text.length;
  const below = isLoose || (isAtEnd && HEADING.test(block.localName)) ? edit.create('div') : edit.copyOf(block);
  const cut = index === 0 ? passage.start : passage.upstream(index);
  if (isAtEnd && !passage.lineBreak) below.append(emptyLineLike(edit, cut.node, block));
  // Of loose text, only the rest of the line goes into the new block.
  const stop = isLoose ? edit.splitUpTo(passage.lineBreak?.end ?? passage.end, block) : null;
  edit.collapseTo(cut);
  const first = edit.splitUpTo(cut, block);
  if (isLoose) edit.insert(below, block, stop);
  else edit.insert(below, block.parentNode as Node, block.nextSibling);
  edit.moveSiblings(first === stop ? null : first, isLoose ? below : null, below, null);
  if (index > 0) rebalanceSpace(edit, cut);
  else if (!isLoose) keepLine(edit, Boundary.endOf(block));
  edit.collapseTo(Boundary.startOf(below));
  rebalanceAtStart(edit);
}

/** Makes a space show that a new line now starts with. */
function rebalanceAtStart(edit: Edit): void {
  const [leading] = edit.passageAround(edit.start).collapsed;
  if (leading?.index === 0) rebalanceSpace(edit, Boundary.inText(leading.node as Text, leading.offset));
}

/** A `<br>` in copies of the elements around a node, so that what is typed there looks the same. A link does not go on. */
function emptyLineLike(edit: Edit, node: Node, block: Element): Element {
  let line = edit.create('br');
  for (let around = node; around !== block; around = around.parentNode as Node) {
    if (!isElement(around) || isHtmlElement(around, 'a')) continue;
    const copy = edit.copyOf(around);
    copy.append(line);
    line = copy;
  }
  return line;
}

/** Enter in an empty item moves it one level out. */
function leaveList(edit: Edit, item: Element, list: Element): void {
  const outerItem = isHtmlElement(list.parentNode, 'li') && list.parentNode !== edit.host ? list.parentElement : null;
  const line = outerItem || isList(list.parentNode) ? item : edit.create('div');
  const before = outerItem ?? list;
  if (line !== item) line.append(edit.create('br'));
  if (item.nextElementSibling) {
    const tail = edit.copyOf(list);
    edit.insert(tail, list.parentNode as Node, list.nextSibling);
    edit.moveSiblings(item.nextSibling, null, tail, null);
  }
  edit.insert(line, before.parentNode as Node, before.nextSibling);
  if (line !== item) edit.remove(item);
  keepLine(edit, Boundary.startOf(line));
  if (outerItem) edit.moveSiblings(list.nextSibling, null, line, null);
  if (!list.firstElementChild) edit.remove(list);
  edit.collapseTo(Boundary.startOf(line));
}
