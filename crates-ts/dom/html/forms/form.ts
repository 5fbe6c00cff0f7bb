import { Counter } from '../../../perf/index.ts';
import { ElementState } from '../../element-state.ts';
import { Event, type EventInit } from '../../events/event.ts';
import { type Activation, fireEvent } from '../../events/event-target.ts';
import { type HTMLCollection, liveCollection } from '../../tree/collections.ts';
import type { Element } from '../../tree/element.ts';
import { filterDescendants, findHtmlAncestor } from '../../tree/traversal.ts';
import { runCommand } from '../commands.ts';
import type { HTMLDialogElement } from '../dialog.ts';
import { focusElement, isActuallyDisabled } from '../focus.ts';
import { HTMLElement } from '../html-element.ts';
import { workPopoverTarget } from '../popover.ts';
import { ADDRESS, BOOLEAN, keyword, reflect, type Reflected, STRING } from '../reflection.ts';
import { FormControl } from './form-control.ts';
import { withNamedControls } from './named-controls.ts';

const ATTRIBUTES = {
  action: ADDRESS,
  method: keyword(['get', 'post', 'dialog'], 'get'),
  name: STRING,
  noValidate: BOOLEAN,
  target: STRING,
};

export class SubmitEvent extends Event {
  readonly submitter: HTMLElement | null;

  constructor(type: string, init: EventInit & { submitter?: HTMLElement | null } = {}) {
    super(type, init);
    this.submitter = init.submitter ?? null;
  }
}

export interface HTMLFormElement extends Reflected<typeof ATTRIBUTES> {}

/** https://html.spec.whatwg.org/#the-form-element. Deviation: a page never navigates, so submitting ends with the `submit` event. */
export class HTMLFormElement extends HTMLElement {
  /** Those that the parser gave it, and that lie outside it. */
  readonly parsedControls = new Set<FormControl>();
  private isResetting = false;
  private isSubmitting = false;

  get elements(): HTMLCollection<FormControl> {
    const listed = (): FormControl[] => this.controls().filter((control) => control.getAttribute('type')?.toLowerCase() !== 'image');
    return withNamedControls(liveCollection(this, listed));
  }

  /** A page never navigates, and unlike `requestSubmit` this fires no event. */
  submit(): void {
    this.nodeDocument.services.diagnose('navigation-ignored', 'ignored form.submit(): a page never leaves its document');
  }

  get length(): number {
    return this.elements.length;
  }

  checkValidity(): boolean {
    return this.controls().filter((control) => !control.checkValidity()).length === 0;
  }

  reportValidity(): boolean {
    const invalid = this.controls().filter((control) => control.validationMessage !== '');
    invalid.filter((control) => control.announceInvalid()).find((control) => focusElement(control));
    return invalid.length === 0;
  }

  reset(): void {
    if (this.isResetting) return;
    this.isResetting = true;
    const isAccepted = fireEvent(this, new Event('reset', { bubbles: true, cancelable: true }));
    for (const control of isAccepted ? this.controls() : []) {
      control.setStateFlag(ElementState.UserValidity, false);
      control.resetControl();
    }
    this.isResetting = false;
  }

  /** https://html.spec.whatwg.org/#form-submission-algorithm */
  requestSubmit(submitter: FormControl | null = null): void {
    if (submitter && submitter.form !== this) throw new DOMException('the submitter does not belong to this form', 'NotFoundError');
    const isValidated = !this.noValidate && !submitter?.hasAttribute('formnovalidate');
    if (this.isSubmitting || !this.isConnected) return;
    this.isSubmitting = true;
    for (const control of this.controls()) control.setStateFlag(ElementState.UserValidity, true);
    const event = new SubmitEvent('submit', { bubbles: true, cancelable: true, submitter });
    const isAccepted = (!isValidated || this.reportValidity()) && fireEvent(this, event);
    this.isSubmitting = false;
    if (!isAccepted || (submitter?.getAttribute('formmethod')?.toLowerCase() ?? this.method) !== 'dialog') return;
    const dialog = findHtmlAncestor(this, 'dialog') as HTMLDialogElement | null;
    dialog?.close(submitter?.getAttribute('value') ?? undefined);
  }

  override connectedSteps(): void {
    if (this.treeScope?.ids.get(this.id) === this) this.tellControlsNaming(this.id);
  }

  override disconnectedSteps(): void {
    for (const control of this.parsedControls) {
      this.nodeDocument.perf.add(Counter.ControlNodesVisited);
      control.checkParsedForm();
      control.placeChanged();
    }
    this.tellControlsNaming(this.id);
  }

  protected override attributeChangeSteps(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChangeSteps(name, oldValue, value);
    if (name === 'id' && this.isConnected) for (const id of [oldValue, value]) this.tellControlsNaming(id ?? '');
  }

  private tellControlsNaming(id: string): void {
    for (const control of this.nodeDocument.controlsNamingForms.get(id) ?? []) control.placeChanged();
  }

  /** Those that it owns, in tree order. */
  controls(): FormControl[] {
    const root = this.id === '' && this.parsedControls.size === 0 ? this : this.getRootNode();
    const isOwned = (element: Element): boolean => {
      this.nodeDocument.perf.add(Counter.ControlNodesVisited);
      return element instanceof FormControl && element.form === this;
    };
    return filterDescendants(root, isOwned) as FormControl[];
  }
}
reflect(HTMLFormElement.prototype, ATTRIBUTES);

/** What a click on a button of this type does to its form, or else to its popover. */
export function buttonActivation(button: FormControl, type: string): Activation {
  return {
    run(): void {
      const { form } = button;
      if (isActuallyDisabled(button)) return;
      if (form && type === 'submit') form.requestSubmit(button);
      else if (form && type === 'reset') form.reset();
      else if (button.localName !== 'button' || !runCommand(button)) workPopoverTarget(button);
    },
  };
}
