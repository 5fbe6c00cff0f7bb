import { BOOLEAN, integer, reflect, type Reflected, STRING } from '../reflection.ts';
import { FormControl } from './form-control.ts';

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

export interface TextControl extends Reflected<typeof ATTRIBUTES> {}

/** What `input` and `textarea` share. https://html.spec.whatwg.org/#textFieldSelection */
export abstract class TextControl extends FormControl {
  private start = 0;
  private end = 0;
  private direction: Direction = 'forward';

  abstract get value(): string;
  abstract set value(value: string | null);

  get selectionStart(): number | null {
    return this.hasSelection ? Math.min(this.start, this.value.length) : null;
  }

  set selectionStart(start: number | null) {
    this.setSelectionRange(start, Math.max(start ?? 0, this.end), this.direction);
  }

  get selectionEnd(): number | null {
    return this.hasSelection ? Math.min(this.end, this.value.length) : null;
  }

  set selectionEnd(end: number | null) {
    this.setSelectionRange(this.start, end, this.direction);
  }

  get selectionDirection(): Direction | null {
    return this.hasSelection ? this.direction : null;
  }

  set selectionDirection(direction: Direction | null) {
    this.setSelectionRange(this.start, this.end, direction ?? undefined);
  }

  setSelectionRange(start: number | null, end: number | null, direction?: Direction): void {
    if (!this.hasSelection) throw new DOMException('an input of this type has no selection', 'InvalidStateError');
    this.end = Math.min((end ?? 0) >>> 0, this.value.length);
    this.start = Math.min((start ?? 0) >>> 0, this.end);
    this.direction = direction === 'backward' ? direction : 'forward';
  }

  select(): void {
    if (this.hasSelection) this.setSelectionRange(0, this.value.length);
  }

  protected get hasSelection(): boolean {
    return true;
  }

  protected moveCaretToEnd(): void {
    this.start = this.end = this.value.length;
  }
}
reflect(TextControl.prototype, ATTRIBUTES);
