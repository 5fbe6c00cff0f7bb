import { BOOLEAN, integer, reflect, type Reflected, STRING } from '../reflection.ts';
import { FormControl } from './form-control.ts';
import type { Faults } from './validity.ts';

const ATTRIBUTES = {
  autocomplete: STRING,
  disabled: BOOLEAN,
  maxLength: integer(-1, 0),
  minLength: integer(-1, 0),
  placeholder: STRING,
  readOnly: BOOLEAN,
  required: BOOLEAN,
};

type Direction = 'forward' | 'backward' | 'none';
type SelectionMode = 'select' | 'start' | 'end' | 'preserve';

/** Offsets of a control's shown text. */
export interface TextSelection {
  readonly start: number;
  readonly end: number;
  readonly isBackward: boolean;
}

export interface TextControl extends Reflected<typeof ATTRIBUTES> {}

/** What `input` and `textarea` share. https://html.spec.whatwg.org/#textFieldSelection */
export abstract class TextControl extends FormControl {
  /** What the user typed, until a program changes the value. A number's or an address's may differ from its value. */
  protected typedText: string | null = null;
  /** The value before the typing that no `change` event has yet reported. */
  private committedValue: string | null = null;
  private selection: TextSelection = { start: 0, end: 0, isBackward: false };

  abstract get value(): string;
  abstract set value(value: string | null);

  get shownText(): string {
    return this.typedText ?? this.value;
  }

  /** Every field has one, even where its type hides it from programs. */
  get textSelection(): TextSelection {
    const { start, end, isBackward } = this.selection;
    const { length } = this.shownText;
    if (end > length) this.selection = { start: Math.min(start, length), end: length, isBackward };
    return this.selection;
  }

  get selectionStart(): number | null {
    return this.hasSelection ? this.textSelection.start : null;
  }

  set selectionStart(start: number | null) {
    this.setSelectionRange(start, Math.max(start ?? 0, this.textSelection.end), this.selectionDirection);
  }

  get selectionEnd(): number | null {
    return this.hasSelection ? this.textSelection.end : null;
  }

  set selectionEnd(end: number | null) {
    this.setSelectionRange(this.textSelection.start, end, this.selectionDirection);
  }

  get selectionDirection(): Direction | null {
    return !this.hasSelection ? null : this.selection.isBackward ? 'backward' : 'forward';
  }

  set selectionDirection(direction: Direction | null) {
    this.setSelectionRange(this.textSelection.start, this.textSelection.end, direction);
  }

  setSelectionRange(start: number | null, end: number | null, direction?: Direction | null): void {
    this.checkHasSelection();
    this.selectText((start ?? 0) >>> 0, (end ?? 0) >>> 0, direction === 'backward');
  }

  select(): void {
    this.selectText(0, Infinity);
  }

  /** https://html.spec.whatwg.org/#dom-textarea/input-setrangetext */
  setRangeText(replacement: string, givenStart?: number, givenEnd?: number, mode: SelectionMode = 'preserve'): void {
    this.checkHasSelection();
    const { value, textSelection: old } = this;
    const offsets = [(givenStart ?? old.start) >>> 0, (givenEnd ?? old.end) >>> 0];
    if (offsets[0] > offsets[1]) throw new DOMException(`the start ${offsets[0]} is after the end ${offsets[1]}`, 'IndexSizeError');
    if (!['select', 'start', 'end', 'preserve'].includes(mode)) throw new TypeError(`"${mode}" is not a selection mode`);
    const [start, end] = offsets.map((offset) => Math.min(offset, value.length));
    const newEnd = start + String(replacement).length;
    const kept = (offset: number, within: number): number => (offset > end ? offset + newEnd - end : offset > start ? within : offset);
    this.value = value.slice(0, start) + replacement + value.slice(end);
    if (mode === 'preserve') this.selectText(kept(old.start, start), kept(old.end, newEnd));
    else this.selectText(mode === 'end' ? newEnd : start, mode === 'start' ? start : newEnd);
  }

  /** As `setSelectionRange`, for a field of any type. */
  selectText(givenStart: number, givenEnd = givenStart, isBackward = false): void {
    const old = this.selection;
    const end = Math.min(givenEnd, this.shownText.length);
    const start = Math.min(givenStart, end);
    if (start === old.start && end === old.end && isBackward === old.isBackward) return;
    this.selection = { start, end, isBackward };
    this.nodeDocument.services.editing.selectionChanged(this);
  }

  /** An edit by the user. It passes by the `value` setter, which frameworks watch for changes of their own. */
  setTypedText(text: string): void {
    this.committedValue ??= this.value;
    this.typedText = text;
    this.takeTypedText(text);
    this.valueChanged();
  }

  /** Fires `change` if typing has left another value than there was. */
  commitTypedText(): void {
    if (this.committedValue !== null && this.committedValue !== this.value) this.announceChange();
    this.committedValue = null;
  }

  override announceChange(): void {
    this.committedValue = null;
    super.announceChange();
  }

  protected abstract takeTypedText(text: string): void;

  protected get hasSelection(): boolean {
    return true;
  }

  /** For the `value` setter, once the value is stored. */
  protected valueWasSet(oldText: string): void {
    if (this.value === oldText) return;
    this.typedText = null;
    this.selectText(Infinity);
    this.valueChanged();
  }

  /** Only what the user typed can be too long or too short. */
  protected lengthFaults(): Faults {
    const length = this.typedText?.length ?? 0;
    return { tooLong: this.maxLength >= 0 && length > this.maxLength, tooShort: length > 0 && length < this.minLength };
  }

  private checkHasSelection(): void {
    if (!this.hasSelection) throw new DOMException('an input of this type has no selection', 'InvalidStateError');
  }
}
reflect(TextControl.prototype, ATTRIBUTES);
