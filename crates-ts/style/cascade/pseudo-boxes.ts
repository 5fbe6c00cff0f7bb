// Which pseudo-elements an element has, and which of those make a box.
import type { ComputedStyle, PseudoElement } from '../computed/index.ts';
import { isScrollControl } from '../selectors/scroll-controls.ts';
import type { NodeStyle } from './node-style.ts';

const HOLDS_LINES = /^(?:block|flow-root|inline-block|list-item|table-cell|table-caption|-webkit-box|-webkit-inline-box)$/;

export function hasMarkerGroup({ style, node }: NodeStyle): boolean {
  const { scrollMarkerGroup, overflowX, display } = style!.box;
  if (scrollMarkerGroup.length === 0 || display === 'contents') return false;
  return (overflowX !== 'visible' && overflowX !== 'clip') || node === node.nodeDocument.documentElement;
}

export function mayHavePseudo(data: NodeStyle, pseudo: PseudoElement, bit: number): boolean {
  const { display, isListItem } = data.style!.box;
  if (pseudo === 'marker') return isListItem;
  if (pseudo === 'scroll-marker-group') return hasMarkerGroup(data);
  if (pseudo === 'backdrop') return data.element.pseudoName === null && data.node.nodeDocument.topLayer.includes(data.element);
  return (data.pseudoBits & bit) !== 0 && (!pseudo.startsWith('first-') || HOLDS_LINES.test(display));
}

export function makesBox(pseudo: PseudoElement, { box, generated }: ComputedStyle): boolean {
  if (pseudo === 'backdrop' || pseudo === 'scroll-marker-group') return box.display !== 'none';
  const needsContent = pseudo === 'before' || pseudo === 'after' || isScrollControl(pseudo);
  return !needsContent || (box.display !== 'none' && typeof generated.content !== 'string');
}
