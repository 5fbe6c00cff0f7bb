import type { Change, Target } from '../../perf/index.ts';
import type { Event } from '../events/event.ts';
import type { Element } from './element.ts';
import type { Node } from './node.ts';
import { isElement, isShadowRoot } from './traversal.ts';

const MOST_CLASSES = 2;
const LONGEST_NAME = 40;

export const shortened = (name: string): string =>
  (name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME).replace(/\p{Surrogate}$/u, '')}…` : name);

/** The element that a node is, or lies in. The inner parts of a control stand for the control. */
export function elementAround(node: Node): Element | null {
  const { treeScope, parentNode } = node;
  if (isShadowRoot(treeScope) && treeScope.isInternal) return elementAround(treeScope.host);
  if (isShadowRoot(node)) return node.host;
  return isElement(node) ? node : parentNode && elementAround(parentNode);
}

/** How an explanation names a node, leaving out the classes in `except`. */
export function targetOf(node: Node, except: readonly string[] = []): Target {
  const element = elementAround(node);
  if (!element) return { identity: node, name: 'the document', family: '' };
  const { localName, id } = element;
  const classes = (element.getAttribute('class') ?? '').split(/\s+/).filter((name) => name !== '' && !except.includes(name));
  const suffixes = classes.slice(0, MOST_CLASSES).map((name) => `.${shortened(name)}`);
  return { identity: element, name: localName + (id && `#${shortened(id)}`) + suffixes.join(''), family: localName + (suffixes[0] ?? '') };
}

export function describeEvent({ type, target }: Event): Change {
  const text = `"${shortened(type)}" event on`;
  if (!target || !('nodeType' in target)) return { kind: 'event', text: `${text} the window` };
  return { kind: 'event', text: `${text} %`, target: targetOf(target as Node) };
}

/** As in `ul#orders.dense`. */
export const describeNode = (node: Node): string => targetOf(node).name;
