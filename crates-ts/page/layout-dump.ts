import type { Element } from '../dom/index.ts';

/** An element that has a box, with its `getBoundingClientRect()`. */
export interface LayoutNode {
  /** As a selector, such as `div#main.wide`. */
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly children: readonly LayoutNode[];
}

export function dumpLayout(element: Element): LayoutNode {
  const { x, y, width, height } = element.getBoundingClientRect();
  const name = element.localName + (element.id && `#${element.id}`) + [...element.classList].map((token) => `.${token}`).join('');
  return { name, x, y, width, height, children: dumpChildren(element) };
}

function dumpChildren(parent: Element): LayoutNode[] {
  return [...parent.children].flatMap((child) => (child.getClientRects().length > 0 ? [dumpLayout(child)] : dumpChildren(child)));
}
