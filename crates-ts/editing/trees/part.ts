import { type Element, type Node, type ParentNode, isElement, isText } from '../../dom/index.ts';
import { TextLines } from './text-lines.ts';

/** An element of a control's internal shadow tree, as it ought to be. A string stands for a text node. */
export interface Part {
  /** The pseudo-element of the control that styles it. */
  readonly name: string | null;
  readonly tag: string;
  /** Null leaves them to whatever works the part. */
  readonly attributes: Readonly<Record<string, string>> | null;
  readonly children: readonly (Part | string)[];
  /** In place of children: the text of a field, which `TextLines` keeps. */
  readonly editedText: string | undefined;
}

export function part(
  name: string | null, children: Part['children'] = [], attributes: Part['attributes'] = {}, tag = 'div', editedText?: string,
): Part {
  return { name, tag, attributes, children, editedText };
}

const LINE_BREAK = part(null, [], {}, 'br');

/** Text that always has a last line, even if that is empty. */
export function linesOf(text: string): Part['children'] {
  if (text === '') return [LINE_BREAK];
  return text.endsWith('\n') ? [text, LINE_BREAK] : [text];
}

function canBecome(node: Node | null, wanted: Part | string): node is Node {
  return typeof wanted === 'string' ? isText(node) : isElement(node) && node.localName === wanted.tag && node.pseudoName === wanted.name;
}

function create(parent: Node, wanted: Part | string): Node {
  if (typeof wanted === 'string') return parent.nodeDocument.createTextNode(wanted);
  const element = parent.nodeDocument.createElement(wanted.tag);
  element.pseudoName = wanted.name;
  updateElement(element, wanted);
  return element;
}

function updateElement(element: Element, { attributes, children, editedText }: Part): void {
  for (const name of element.getAttributeNames()) if (attributes && !(name in attributes)) element.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes ?? {})) if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  if (editedText === undefined) updateChildren(element, children);
  else TextLines.of(element).show(editedText);
}

/** Changes only what differs, so that a part keeps its style, boxes and scroll position. */
export function updateChildren(parent: ParentNode, wanted: Part['children']): void {
  let next = parent.firstChild;
  wanted.forEach((child, index) => {
    while (next && !wanted.slice(index).some((later) => canBecome(next, later))) next = removeAndAdvance(parent, next);
    const node: Node | null = next;
    if (!canBecome(node, child)) {
      parent.insertBefore(create(parent, child), next);
      return;
    }
    if (typeof child !== 'string') updateElement(node as Element, child);
    else if (node.textContent !== child) node.textContent = child;
    next = node.nextSibling;
  });
  while (next) next = removeAndAdvance(parent, next);
}

function removeAndAdvance(parent: ParentNode, child: Node): Node | null {
  const next = child.nextSibling;
  parent.removeChild(child);
  return next;
}
