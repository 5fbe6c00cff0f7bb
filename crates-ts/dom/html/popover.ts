// https://html.spec.whatwg.org/#the-popover-attribute
import { ElementState } from '../element-state.ts';
import { asciiLowercase } from '../names.ts';
import type { Element } from '../tree/element.ts';
import { fireBeforeToggle, queueToggle } from './toggle.ts';

export const isPopoverOpen = (element: Element): boolean => (element.state & ElementState.PopoverOpen) !== 0;

export function popoverKind(text: string | null): 'auto' | 'hint' | 'manual' | null {
  if (text === null) return null;
  const kind = asciiLowercase(text) || 'auto';
  return kind === 'auto' || kind === 'hint' ? kind : 'manual';
}

const closesByItself = (element: Element): boolean => isPopoverOpen(element) && popoverKind(element.getAttribute('popover')) !== 'manual';

export function setPopoverOpen(element: Element, opens: boolean): void {
  if (opens === isPopoverOpen(element)) return;
  if (opens && (!element.isConnected || element.state & ElementState.Modal)) {
    throw new DOMException('a popover must be in the document, and no modal dialog, to be shown', 'InvalidStateError');
  }
  if (!fireBeforeToggle(element, opens) || (opens && !element.isConnected)) return;
  const document = element.nodeDocument;
  if (popoverKind(element.getAttribute('popover')) !== 'manual') {
    const mustClose = (other: Element): boolean => other !== element && (opens ? !other.contains(element) : element.contains(other));
    for (const other of document.topLayer.toReversed()) if (closesByItself(other) && mustClose(other)) setPopoverOpen(other, false);
  }
  element.setState(ElementState.PopoverOpen, opens);
  document.setInTopLayer(element, opens);
  queueToggle(element, opens);
}
