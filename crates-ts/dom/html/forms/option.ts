import { ElementState } from '../../element-state.ts';
import type { Document } from '../../tree/document.ts';
import type { Node } from '../../tree/node.ts';
import { isHtmlElement } from '../../tree/traversal.ts';
import { HTMLElement } from '../html-element.ts';
import { BOOLEAN, named, reflect, type Reflected, STRING } from '../reflection.ts';
import type { HTMLFormElement } from './form.ts';
import type { HTMLSelectElement } from './select.ts';

const OPTION_ATTRIBUTES = { disabled: BOOLEAN, defaultSelected: named('selected', BOOLEAN) };
const GROUP_ATTRIBUTES = { disabled: BOOLEAN, label: STRING };

const asSelect = (node: Node | null): HTMLSelectElement | null => (isHtmlElement(node, 'select') ? (node as HTMLSelectElement) : null);

export interface HTMLOptionElement extends Reflected<typeof OPTION_ATTRIBUTES> {}

/** https://html.spec.whatwg.org/#the-option-element. Its selectedness is `ElementState.Checked`. */
export class HTMLOptionElement extends HTMLElement {
  /** Whether its selectedness has stopped following the attribute. */
  isDirty = false;

  get ownerSelect(): HTMLSelectElement | null {
    const parent = this.parentNode;
    return asSelect(parent instanceof HTMLOptGroupElement ? parent.parentNode : parent);
  }

  get form(): HTMLFormElement | null {
    return this.ownerSelect?.form ?? null;
  }

  get index(): number {
    return this.ownerSelect?.optionList().indexOf(this) ?? 0;
  }

  get selected(): boolean {
    return (this.stateFlags & ElementState.Checked) !== 0;
  }

  set selected(value: boolean) {
    this.isDirty = true;
    this.setSelectedness(Boolean(value));
  }

  get text(): string {
    return this.textContent.match(/[^\t\n\f\r ]+/g)?.join(' ') ?? '';
  }

  set text(value: string) {
    this.textContent = value;
  }

  get label(): string {
    return this.getAttribute('label') ?? this.text;
  }

  set label(value: string) {
    this.setAttribute('label', value);
  }

  get value(): string {
    return this.getAttribute('value') ?? this.text;
  }

  set value(value: string) {
    this.setAttribute('value', value);
  }

  override childrenChanged(): void {
    this.ownerSelect?.optionsChanged();
  }

  override shallowCopy(document: Document): HTMLOptionElement {
    const copy = super.shallowCopy(document) as HTMLOptionElement;
    copy.isDirty = this.isDirty;
    if (this.isDirty) copy.setSelectedness(this.selected);
    return copy;
  }

  protected override attributeChangeSteps(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChangeSteps(name, oldValue, value);
    if (name === 'selected' && !this.isDirty) this.setSelectedness(value !== null);
    if (name === 'label' || name === 'value') this.ownerSelect?.optionsChanged();
  }

  private setSelectedness(isSelected: boolean): void {
    this.setStateFlag(ElementState.Checked, isSelected);
    this.ownerSelect?.selectednessChanged(this);
  }
}
reflect(HTMLOptionElement.prototype, OPTION_ATTRIBUTES);

export interface HTMLOptGroupElement extends Reflected<typeof GROUP_ATTRIBUTES> {}

export class HTMLOptGroupElement extends HTMLElement {
  override childrenChanged(child: Node): void {
    if (child instanceof HTMLOptionElement) asSelect(this.parentNode)?.childrenChanged(child);
  }

  protected override attributeChangeSteps(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChangeSteps(name, oldValue, value);
    if (name === 'label') asSelect(this.parentNode)?.optionsChanged();
  }
}
reflect(HTMLOptGroupElement.prototype, GROUP_ATTRIBUTES);
