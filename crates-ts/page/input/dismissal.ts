// How the user closes dialogs and popovers.
import {
  type Document, type Element, HTMLDialogElement, closesByItself, flatAncestors, hidePopover, hidePopoversExcept, popoverTargetOf,
  topmostPopover,
} from '../../dom/index.ts';

const isModal = (element: Element): element is HTMLDialogElement => element instanceof HTMLDialogElement && element.open;

/** https://html.spec.whatwg.org/#close-requests */
export function closeTopmost(document: Document): void {
  const topmost = document.topLayer.findLast((element) => closesByItself(element) || isModal(element));
  if (!topmost) return;
  if (!isModal(topmost)) hidePopover(topmost);
  else if (topmost.closedBy !== 'none') topmost.requestClose();
}

/** A press and a release that are both outside something close it. https://html.spec.whatwg.org/#popover-light-dismiss */
export class LightDismissal {
  private pressedPopover: Element | null = null;
  private dialogPressedBeside: HTMLDialogElement | null = null;

  constructor(private readonly document: Document) {}

  pointerDown(element: Element, isBackdrop: boolean): void {
    this.pressedPopover = this.popoverAt(element);
    this.dialogPressedBeside = this.dialogBeside(element, isBackdrop);
  }

  pointerUp(element: Element, isBackdrop: boolean): void {
    const dialog = this.dialogBeside(element, isBackdrop);
    if (this.popoverAt(element) === this.pressedPopover) hidePopoversExcept(this.document, this.pressedPopover);
    if (dialog === this.dialogPressedBeside) dialog?.requestClose();
    this.pressedPopover = this.dialogPressedBeside = null;
  }

  /** A popover's own button counts as a part of it, so that its click can close it. */
  private popoverAt(element: Element): Element | null {
    if (this.document.topLayer.length === 0) return null;
    const ancestors = flatAncestors(element);
    return topmostPopover(this.document, [...ancestors, ...ancestors.map(popoverTargetOf)]);
  }

  private dialogBeside(element: Element, isBackdrop: boolean): HTMLDialogElement | null {
    const dialog = this.document.topLayer.findLast(isModal);
    return dialog?.closedBy === 'any' && (isBackdrop || !flatAncestors(element).includes(dialog)) ? dialog : null;
  }
}
