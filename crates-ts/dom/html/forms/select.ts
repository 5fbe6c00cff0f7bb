import { ElementState } from '../../element-state.ts';
import { HTMLCollection, liveCollection } from '../../tree/collections.ts';
import { remove } from '../../tree/mutation.ts';
import type { Node } from '../../tree/node.ts';
import { isActuallyDisabled } from '../focus.ts';
import type { HTMLElement } from '../html-element.ts';
import { BOOLEAN, integer, reflect, type Reflected, STRING } from '../reflection.ts';
import { FormControl } from './form-control.ts';
import { HTMLOptGroupElement, HTMLOptionElement } from './option.ts';
import type { Faults } from './validity.ts';

const ATTRIBUTES = { autocomplete: STRING, disabled: BOOLEAN, multiple: BOOLEAN, required: BOOLEAN, size: integer(0, 0) };

/** Lazy, so that finding the first costs little. */
function* optionsIn(parent: Node): Generator<HTMLOptionElement> {
  for (let child = parent.firstChild; child; child = child.nextSibling) {
    if (child instanceof HTMLOptionElement) yield child;
    else if (child instanceof HTMLOptGroupElement && !(parent instanceof HTMLOptGroupElement)) yield* optionsIn(child);
  }
}

export interface HTMLSelectElement extends Reflected<typeof ATTRIBUTES> {}

/** https://html.spec.whatwg.org/#the-select-element */
export class HTMLSelectElement extends FormControl {
  /** The selected options, so that adding one to a long list visits no other. */
  private readonly chosen = new Set<HTMLOptionElement>();
  private orderedChoice: readonly HTMLOptionElement[] | null = null;
  private optionCollection: HTMLCollection<HTMLOptionElement> | null = null;

  get type(): string {
    return this.multiple ? 'select-multiple' : 'select-one';
  }

  /** False for a list box. */
  get isDropDown(): boolean {
    return !this.multiple && this.size <= 1;
  }

  get options(): HTMLCollection<HTMLOptionElement> {
    return (this.optionCollection ??= liveCollection(this, () => this.optionList()));
  }

  get selectedOptions(): HTMLCollection<HTMLOptionElement> {
    const { chosen } = this;
    return new HTMLCollection<HTMLOptionElement>({
      get length(): number {
        return chosen.size;
      },
      at: (index) => this.chosenInOrder()[index],
    });
  }

  get length(): number {
    return this.options.length;
  }

  get selectedIndex(): number {
    return this.chosenInOrder()[0]?.index ?? -1;
  }

  set selectedIndex(index: number) {
    this.chooseOnly(this.optionList()[index]);
  }

  get value(): string {
    return this.chosenInOrder()[0]?.value ?? '';
  }

  set value(value: string) {
    this.chooseOnly(this.optionList().find((option) => option.value === String(value)));
  }

  item(index: number): HTMLOptionElement | null {
    return this.options.item(index);
  }

  namedItem(name: string): HTMLOptionElement | null {
    return this.options.namedItem(name);
  }

  add(element: HTMLOptionElement | HTMLOptGroupElement, before: HTMLElement | number | null = null): void {
    const next = typeof before === 'number' ? this.item(before) : before;
    if (next && !this.contains(next)) throw new DOMException('the element to insert before is not in this select', 'NotFoundError');
    (next?.parentNode ?? this).insertBefore(element, next);
  }

  /** With an index it removes that option, and without one the select itself. */
  override remove(index?: number): void {
    const node = index === undefined ? this : this.item(index);
    if (node) remove(node);
  }

  /** https://html.spec.whatwg.org/#concept-select-option-list */
  optionList(): HTMLOptionElement[] {
    return [...optionsIn(this)];
  }

  /** Focuses a drop-down and opens its list. */
  showPicker(): void {
    if (isActuallyDisabled(this)) throw new DOMException('a disabled select cannot show its list', 'InvalidStateError');
    this.nodeDocument.services.showPicker(this);
  }

  /** Selects just these, as the user asked. */
  chooseOptions(options: readonly HTMLOptionElement[]): void {
    const wanted = new Set(options);
    for (const option of new Set([...this.chosen, ...wanted])) {
      option.isDirty = true;
      this.mark(option, wanted.has(option));
    }
    this.valueChanged();
  }

  override childrenChanged(child: Node): void {
    if (child instanceof HTMLOptionElement) this.takeNoteOf(child);
    else if (child instanceof HTMLOptGroupElement) for (const option of optionsIn(child)) this.takeNoteOf(option);
    else return;
    // A disabled option or an empty group offers no new choice, and looking for one after each of many would be quadratic.
    const offersNothing = child instanceof HTMLOptionElement ? child.ownerSelect === this && isActuallyDisabled(child) : !child.firstChild;
    if (offersNothing) this.valueChanged();
    else this.settle();
  }

  selectednessChanged(option: HTMLOptionElement): void {
    this.takeNoteOf(option);
    this.settle();
  }

  /** The text or the value of an option changed. */
  optionsChanged(): void {
    this.valueChanged();
  }

  override resetControl(): void {
    for (const option of optionsIn(this)) {
      option.isDirty = false;
      this.mark(option, option.defaultSelected);
    }
    this.settle();
  }

  protected override attributeChangeSteps(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChangeSteps(name, oldValue, value);
    if (name === 'required' || name === 'disabled') this.updateStates();
    if (name !== 'multiple' && name !== 'size') return;
    // As in Chromium, an option that a drop-down chose for want of another is not selected in a list box.
    const selected = this.chosenInOrder().filter((option) => option.isDirty || option.defaultSelected);
    const kept = new Set(this.multiple ? selected : selected.slice(0, 1));
    for (const option of this.chosen) this.mark(option, kept.has(option));
    this.settle();
  }

  protected override get isSubmittable(): boolean {
    return true;
  }

  /** https://html.spec.whatwg.org/#placeholder-label-option */
  protected override faults(): Faults {
    if (!this.required) return {};
    if (this.chosen.size === 0 || !this.isDropDown) return { valueMissing: this.chosen.size === 0 };
    const first = optionsIn(this).next().value as HTMLOptionElement;
    return { valueMissing: first.selected && first.parentNode === this && first.value === '' };
  }

  private chosenInOrder(): readonly HTMLOptionElement[] {
    return (this.orderedChoice ??= this.chosen.size > 1 ? this.optionList().filter((option) => option.selected) : [...this.chosen]);
  }

  private mark(option: HTMLOptionElement, isSelected: boolean): void {
    option.setStateFlag(ElementState.Checked, isSelected);
    this.takeNoteOf(option);
  }

  private takeNoteOf(option: HTMLOptionElement): void {
    this.orderedChoice = null;
    if (!option.selected || option.ownerSelect !== this) return void this.chosen.delete(option);
    if (!this.multiple) for (const other of this.chosen) if (other !== option) this.mark(other, false);
    this.chosen.add(option);
  }

  private chooseOnly(option: HTMLOptionElement | undefined): void {
    for (const other of this.chosen) if (other !== option) this.mark(other, false);
    if (option) {
      option.isDirty = true;
      this.mark(option, true);
    }
    this.valueChanged();
  }

  /** https://html.spec.whatwg.org/#selectedness-setting-algorithm */
  private settle(): void {
    for (const option of this.chosen.size === 0 && this.isDropDown ? optionsIn(this) : []) {
      if (isActuallyDisabled(option)) continue;
      this.mark(option, true);
      break;
    }
    this.valueChanged();
  }
}
reflect(HTMLSelectElement.prototype, ATTRIBUTES);
