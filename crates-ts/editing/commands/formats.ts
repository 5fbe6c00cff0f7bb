import {
  Boundary, type Element, type Node, type Text, editingHostOf, isElement, isText, nodesBetween, offsetsBetween,
} from '../../dom/index.ts';
import type { ComputedStyle } from '../../style/index.ts';
import { Passage, type Span } from '../text/passage.ts';
import { blockOf, roleOf, styleAround } from '../text/roles.ts';
import type { Edit } from './edit.ts';

export interface Format {
  readonly inputType: string;
  /** The elements that give it. The first is the one that is made. */
  readonly tags: readonly string[];
  readonly property: string;
  /** The value that takes it from text which inherits it, if any does. */
  readonly plainValue: string | null;
  isIn(style: ComputedStyle): boolean;
}

const decoration = (line: 'underline' | 'line-through', inputType: string, tags: string[]): Format => ({
  inputType, tags, property: 'text-decoration-line', plainValue: null,
  isIn: ({ ink }) => ink.appliedDecorations.some(({ lines }) => lines.includes(line)),
});

/** By the names that `execCommand` has for them. */
export const FORMATS = new Map<string, Format>([
  ['bold', {
    inputType: 'formatBold', tags: ['b', 'strong'], property: 'font-weight', plainValue: 'normal',
    isIn: ({ font }) => font.fontWeight >= 600,
  }],
  ['italic', {
    inputType: 'formatItalic', tags: ['i', 'em'], property: 'font-style', plainValue: 'normal',
    isIn: ({ font }) => font.fontStyle !== 'normal',
  }],
  ['underline', decoration('underline', 'formatUnderline', ['u'])],
  ['strikethrough', decoration('line-through', 'formatStrikeThrough', ['strike', 's'])],
]);

export function hasFormat(node: Node, format: Format): boolean {
  const style = styleAround(node);
  return style !== null && format.isIn(style);
}

/** The editable text nodes of which a span shows anything. */
export function textsIn({ start, end }: Span, host: Element): Text[] {
  return [...nodesBetween(start, end)].filter((node): node is Text => {
    if (!isText(node) || !styleAround(node) || editingHostOf(node) !== host) return false;
    const text = node.data.slice(...offsetsBetween(node, start, end));
    if (/[^ \t\n\r]/.test(text)) return true;
    return text !== '' && Passage.around(Boundary.startOf(node), host).pieces.some((piece) => piece.node === node);
  });
}

/** Gives the text of an edit a format, or takes that from it. The edit still spans the same text afterwards. */
export function setFormat(edit: Edit, format: Format, isOn: boolean): void {
  if (!isolateText(edit)) return;
  for (const side of ['end', 'start'] as const) {
    const outermost = giversAround(edit, edit[side].node, format).at(-1);
    if (outermost) edit.splitUpTo(edit[side], outermost.parentNode as Node);
  }
  edit.updateStyle();
  const texts = textsIn(edit, edit.host);
  for (const giver of new Set(texts.flatMap((text) => giversAround(edit, text, format)))) strip(edit, giver, format);
  edit.updateStyle();
  const wrong = isOn || format.plainValue ? texts.filter((text) => hasFormat(text, format) !== isOn) : [];
  for (const node of new Set(wrong.map((text) => widestSelected(edit, text)))) {
    const wrapper = edit.create(isOn ? format.tags[0] : 'span');
    if (!isOn) wrapper.setAttribute('style', `${format.property}: ${format.plainValue};`);
    wrap(edit, node, wrapper);
  }
  rejoin(edit, texts);
}

/** Makes the text of an edit a link, or, for null, no link. */
export function setLink(edit: Edit, address: string | null): void {
  const linkAround = ({ parentElement }: Node): Element[] => {
    const link = parentElement?.closest('a[href]');
    return link && link !== edit.host && edit.host.contains(link) ? [link] : [];
  };
  const isCaret = edit.start.equals(edit.end);
  const texts = !isCaret && isolateText(edit) ? textsIn(edit, edit.host) : [];
  for (const link of new Set((isCaret ? [edit.start.node] : texts).flatMap(linkAround))) {
    if (address === null) edit.unwrap(link);
    else edit.setAttribute(link, 'href', address);
  }
  edit.updateStyle();
  const unlinked = address === null ? [] : texts.filter((text) => linkAround(text).length === 0);
  for (const node of new Set(unlinked.map((text) => widestSelected(edit, text)))) {
    const link = edit.create('a');
    link.setAttribute('href', address as string);
    wrap(edit, node, link);
  }
  rejoin(edit, texts);
}

function rejoin(edit: Edit, texts: readonly Text[]): void {
  for (const text of texts.toReversed()) {
    edit.joinText(text);
    edit.joinText(text.previousSibling);
  }
}

/** Cuts the text nodes at the ends of the edit, and fits it to its text. False if there is none. */
function isolateText(edit: Edit): boolean {
  edit.updateStyle();
  for (const side of ['end', 'start'] as const) {
    const { node } = edit[side];
    if (isText(node)) edit.splitUpTo(edit[side], node.parentNode as Node);
  }
  const texts = textsIn(edit, edit.host);
  if (texts.length === 0) return false;
  edit.start = Boundary.startOf(texts[0]);
  edit.end = Boundary.endOf(texts[texts.length - 1]);
  return true;
}

function declares(element: Element, format: Format): boolean {
  if (!element.hasAttribute('style') || element.style.getPropertyValue(format.property) === '') return false;
  return format.plainValue !== null || hasFormat(element, format);
}

/** The inline elements around a node that decide on a format, innermost first. */
function giversAround(edit: Edit, node: Node, format: Format): Element[] {
  edit.updateStyle();
  const block = blockOf(node, edit.host);
  const givers: Element[] = [];
  for (let element = node.parentElement; element && element !== block; element = element.parentElement) {
    if (format.tags.includes(element.localName) || declares(element, format)) givers.push(element);
  }
  return givers;
}

/** An element with other attributes keeps them, as a `span`. */
function strip(edit: Edit, element: Element, format: Format): void {
  const isPlain = format.tags.includes(element.localName) || element.localName === 'span';
  const rest = isPlain ? edit.create('span') : element.cloneNode();
  for (const name of element.getAttributeNames()) rest.setAttribute(name, element.getAttribute(name) as string);
  if (rest.hasAttribute('style')) rest.style.removeProperty(format.plainValue ? format.property : 'text-decoration');
  if (rest.getAttribute('style') === '') rest.removeAttribute('style');
  if (!isPlain) return edit.setAttribute(element, 'style', rest.getAttribute('style'));
  if (rest.getAttributeNames().length > 0) {
    edit.insert(rest, element.parentNode as Node, element);
    edit.insert(element, rest, null);
  }
  edit.unwrap(element);
}

/** The outermost inline element around a text node that the edit runs right through. */
function widestSelected({ start, end, host }: Edit, text: Text): Node {
  let node: Node = text;
  for (let parent = node.parentElement; parent && parent !== host && roleOf(parent, host) === 'inline'; parent = parent.parentElement) {
    const [holdsStart, holdsEnd] = [parent.contains(start.node), parent.contains(end.node)];
    if (holdsStart && (holdsEnd || !isAtEdge(start.node, parent, 'previousSibling'))) break;
    if (holdsEnd && !isAtEdge(end.node, parent, 'nextSibling')) break;
    node = parent;
  }
  return node;
}

function isAtEdge(descendant: Node, parent: Node, side: 'previousSibling' | 'nextSibling'): boolean {
  let node = descendant;
  while (node !== parent && !node[side]) node = node.parentNode as Node;
  return node === parent;
}

/** Takes a neighbour that is just like the wrapper in its place. */
function wrap(edit: Edit, node: Node, wrapper: Element): void {
  const isLike = (other: Node | null): other is Element => isElement(other) && other.cloneNode().isEqualNode(wrapper.cloneNode());
  const { previousSibling: previous, nextSibling: next } = node;
  const target = isLike(previous) ? previous : wrapper;
  if (target === wrapper) edit.insert(wrapper, node.parentNode as Node, node);
  edit.insert(node, target, null);
  if (!isLike(next)) return;
  edit.moveSiblings(next.firstChild, null, target, null);
  edit.remove(next);
}
