import { ElementState } from '../../element-state.ts';
import { Event } from '../../events/event.ts';
import { fireEvent } from '../../events/event-target.ts';
import { NodeList } from '../../tree/collections.ts';
import type { Element } from '../../tree/element.ts';
import type { Node } from '../../tree/node.ts';
import { filterDescendants, findHtmlAncestor, isHtmlElement } from '../../tree/traversal.ts';
import { focusElement, isActuallyDisabled } from '../focus.ts';
import { HTMLElement } from '../html-element.ts';
import { reflect, type Reflected, STRING } from '../reflection.ts';
import type { HTMLFormElement } from './form.ts';
import type { HTMLLabelElement } from './label.ts';
import { createValidityState, type Faults, firstFault, VALIDITY_MESSAGES, type ValidityState } from './validity.ts';

const ATTRIBUTES = { name: STRING };
const NO_ELEMENTS: readonly Element[] = [];

/** How many invalid controls each form and fieldset has. */
const invalidCounts = new WeakMap<Element, number>();

function countInvalid(group: Element, change: number): void {
  const count = (invalidCounts.get(group) ?? 0) + change;
  invalidCounts.set(group, count);
  group.setStateFlag(ElementState.Invalid, count > 0);
}

export function labelsOf(element: Element): NodeList<HTMLLabelElement> {
  const labels = filterDescendants(element.getRootNode(), (each) => isHtmlElement(each, 'label')) as HTMLLabelElement[];
  return new NodeList(labels.filter((label) => label.control === element));
}

export interface FormControl extends Reflected<typeof ATTRIBUTES> {}

/** https://html.spec.whatwg.org/#category-listed, with constraint validation. */
export class FormControl extends HTMLElement {
  private customMessage = '';
  /** The form and the fieldsets that count this control as invalid. */
  private invalidates = NO_ELEMENTS;
  /** What it is filed under in `controlsNamingForms`. */
  private namedForm: string | null = null;
  /** The form between whose tags it was written, if that is no ancestor, as in `<table><form><tr>`. */
  private parsedForm: HTMLFormElement | null = null;

  /** https://html.spec.whatwg.org/#form-owner */
  get form(): HTMLFormElement | null {
    if (this.parsedForm && this.parsedForm.getRootNode() === this.getRootNode()) return this.parsedForm;
    const id = this.isConnected ? this.getAttribute('form') : null;
    const owner = id === null ? findHtmlAncestor(this, 'form') : (this.treeScope?.ids.get(id) ?? null);
    return isHtmlElement(owner, 'form') ? (owner as HTMLFormElement) : null;
  }

  get labels(): NodeList<HTMLLabelElement> {
    return labelsOf(this);
  }

  get willValidate(): boolean {
    return this.isSubmittable && !isActuallyDisabled(this) && !findHtmlAncestor(this, 'datalist');
  }

  get validity(): ValidityState {
    return createValidityState(() => this.faults(), () => this.customMessage !== '');
  }

  get validationMessage(): string {
    const fault = firstFault(this.faults());
    const message = this.customMessage || (fault ? VALIDITY_MESSAGES[fault] : '');
    return message !== '' && this.willValidate ? message : '';
  }

  setCustomValidity(message: string): void {
    this.customMessage = String(message);
    this.updateStates();
  }

  checkValidity(): boolean {
    if (this.validationMessage === '') return true;
    this.announceInvalid();
    return false;
  }

  reportValidity(): boolean {
    if (this.validationMessage === '') return true;
    if (this.announceInvalid()) focusElement(this);
    return false;
  }

  /** False if a listener has dealt with it. */
  announceInvalid(): boolean {
    return fireEvent(this, new Event('invalid', { cancelable: true }));
  }

  /** The user is changing its value. */
  announceInput(): void {
    fireEvent(this, new Event('input', { bubbles: true, composed: true }));
  }

  /** The user has settled on its value. */
  announceChange(): void {
    this.setStateFlag(ElementState.UserValidity, true);
    fireEvent(this, new Event('change', { bubbles: true }));
  }

  /** https://html.spec.whatwg.org/#concept-form-reset-control */
  resetControl(): void {}

  /** Brings the states that selectors read up to date, its form's and fieldsets' too. */
  updateStates(): void {
    const isInvalid = this.validationMessage !== '';
    this.setStateFlag(ElementState.Invalid, isInvalid);
    const old = this.invalidates;
    this.invalidates = isInvalid && this.isConnected ? this.groups() : NO_ELEMENTS;
    for (const group of this.invalidates) countInvalid(group, 1);
    for (const group of old) countInvalid(group, -1);
  }

  /** For the parser, which is about to put it in `parent` while `form` is open. */
  parsedWithin(form: HTMLFormElement, parent: Node): void {
    if (this.hasAttribute('form') || form.contains(parent) || form.getRootNode() !== parent.getRootNode()) return;
    this.parsedForm = form;
    form.parsedControls.add(this);
  }

  /** The parser's choice lasts until the control and its form are first in different trees. */
  checkParsedForm(): void {
    if (this.parsedForm && this.parsedForm.getRootNode() !== this.getRootNode()) this.leaveParsedForm();
  }

  /** Called when it may have another form owner. */
  placeChanged(): void {
    this.updateStates();
  }

  override connectedSteps(): void {
    this.nameForm(this.attributeValue('form'));
    this.placeChanged();
  }

  override disconnectedSteps(): void {
    this.checkParsedForm();
    this.nameForm(null);
    this.placeChanged();
  }

  protected override attributeChangeSteps(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChangeSteps(name, oldValue, value);
    if (name !== 'form') return;
    this.leaveParsedForm();
    if (this.isConnected) this.connectedSteps();
  }

  /** Whether a control of this kind, with these attributes, is ever validated. */
  protected get isSubmittable(): boolean {
    return false;
  }

  protected faults(): Faults {
    return {};
  }

  protected valueChanged(): void {
    this.updateStates();
    if (this.isConnected) for (const observer of this.nodeDocument.observers) observer.controlValueChanged?.(this);
  }

  private leaveParsedForm(): void {
    this.parsedForm?.parsedControls.delete(this);
    this.parsedForm = null;
  }

  private nameForm(id: string | null): void {
    const { namedForm: old, nodeDocument: { controlsNamingForms: byId } } = this;
    if (old !== null && byId.get(old)?.delete(this) && byId.get(old)?.size === 0) byId.delete(old);
    if (id !== null) byId.set(id, (byId.get(id) ?? new Set<FormControl>()).add(this));
    this.namedForm = id;
  }

  private groups(): Element[] {
    const { form } = this;
    const groups: Element[] = form ? [form] : [];
    for (let set = findHtmlAncestor(this, 'fieldset'); set; set = findHtmlAncestor(set, 'fieldset')) groups.push(set);
    return groups;
  }
}
reflect(FormControl.prototype, ATTRIBUTES);
