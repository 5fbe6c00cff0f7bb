import { ElementState } from '../element-state.ts';
import { Event } from '../events/event.ts';
import { fireEvent } from '../events/event-target.ts';
import type { Element } from '../tree/element.ts';
import { flatAncestors } from '../tree/flat-tree.ts';
import { autofocusTargetIn, focusElement, moveFocus } from './focus.ts';
import { HTMLElement } from './html-element.ts';
import { hidePopoversExcept, isPopoverOpen, topmostPopover } from './popover.ts';
import { BOOLEAN, reflect, type Reflected } from './reflection.ts';
import { firstTabStopIn } from './tab-order.ts';
import { fireBeforeToggle, queueToggle } from './toggle.ts';

const ATTRIBUTES = { open: BOOLEAN };

export interface HTMLDialogElement extends Reflected<typeof ATTRIBUTES> {}

/** https://html.spec.whatwg.org/#the-dialog-element */
export class HTMLDialogElement extends HTMLElement {
  returnValue = '';
  private previousFocus: Element | null = null;

  /** What besides a script closes it: Escape (`closerequest`), a click outside too (`any`), or nothing. */
  get closedBy(): string {
    const given = this.getAttribute('closedby')?.toLowerCase() ?? '';
    if (['any', 'closerequest', 'none'].includes(given)) return given;
    return this.isModal ? 'closerequest' : 'none';
  }

  set closedBy(value: string) {
    this.setAttribute('closedby', value);
  }

  show(): void {
    this.openAs(false);
  }

  showModal(): void {
    if (!this.isConnected || isPopoverOpen(this)) {
      throw new DOMException('a dialog must be in the document, and no open popover, to be modal', 'InvalidStateError');
    }
    this.openAs(true);
  }

  close(returnValue?: string): void {
    if (!this.open) return;
    fireBeforeToggle(this, false);
    const wasModal = this.isModal;
    this.open = false;
    if (returnValue !== undefined) this.returnValue = String(returnValue);
    const previous = this.previousFocus;
    this.previousFocus = null;
    const returnsFocus = wasModal || this.stateFlags & ElementState.FocusWithin;
    if (previous && returnsFocus) focusElement(previous, { preventScroll: true });
    if (this.stateFlags & ElementState.FocusWithin) moveFocus(this.nodeDocument, null);
    queueToggle(this, false);
    queueMicrotask(() => fireEvent(this, new Event('close')));
  }

  requestClose(returnValue?: string): void {
    if (this.open && fireEvent(this, new Event('cancel', { cancelable: true }))) this.close(returnValue);
  }

  protected override attributeChangeSteps(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChangeSteps(name, oldValue, value);
    if (name === 'open' && value === null && this.isModal) this.setModal(false);
  }

  private get isModal(): boolean {
    return (this.stateFlags & ElementState.Modal) !== 0;
  }

  private setModal(isModal: boolean): void {
    this.setStateFlag(ElementState.Modal, isModal);
    this.nodeDocument.setInTopLayer(this, isModal);
  }

  private openAs(isModal: boolean): void {
    if (this.open && this.isModal !== isModal) throw new DOMException('the dialog is already open in the other mode', 'InvalidStateError');
    if (this.open || !fireBeforeToggle(this, true)) return;
    this.open = true;
    if (isModal && this.isConnected) this.setModal(true);
    queueToggle(this, true);
    this.previousFocus = this.nodeDocument.focusedElement;
    hidePopoversExcept(this.nodeDocument, topmostPopover(this.nodeDocument, flatAncestors(this)));
    focusElement(autofocusTargetIn(this) ?? firstTabStopIn(this) ?? this);
  }
}
reflect(HTMLDialogElement.prototype, ATTRIBUTES);
