import { ElementState } from '../../element-state.ts';
import type { Document } from '../../tree/document.ts';
import { isText } from '../../tree/traversal.ts';
import { isActuallyDisabled } from '../focus.ts';
import { integer, reflect, type Reflected, STRING } from '../reflection.ts';
import { TextControl } from './text-control.ts';
import type { Faults } from './validity.ts';

const ATTRIBUTES = { cols: integer(20, 1), rows: integer(2, 1), wrap: STRING };

const SHAPES_STATES = new Set(['required', 'disabled', 'readonly', 'placeholder', 'minlength', 'maxlength']);

const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, '\n');

export interface HTMLTextAreaElement extends Reflected<typeof ATTRIBUTES> {}

/** https://html.spec.whatwg.org/#the-textarea-element */
export class HTMLTextAreaElement extends TextControl {
  /** Null while the value follows the children. */
  private dirtyValue: string | null = null;
  /** What the children make, once it has been asked for. */
  private cleanValue: string | null = null;

  get type(): string {
    return 'textarea';
  }

  get defaultValue(): string {
    let text = '';
    for (let child = this.firstChild; child; child = child.nextSibling) if (isText(child)) text += child.data;
    return text;
  }

  set defaultValue(value: string) {
    this.textContent = value;
  }

  get value(): string {
    return this.dirtyValue ?? (this.cleanValue ??= withLineFeeds(this.defaultValue));
  }

  set value(value: string | null) {
    const old = this.value;
    this.dirtyValue = value === null ? '' : withLineFeeds(String(value));
    this.valueWasSet(old);
  }

  get textLength(): number {
    return this.value.length;
  }

  override resetControl(): void {
    this.dirtyValue = this.typedText = null;
    this.valueChanged();
  }

  override childrenChanged(): void {
    this.cleanValue = null;
    if (this.dirtyValue === null) this.valueChanged();
  }

  override updateStates(): void {
    super.updateStates();
    this.setStateFlag(ElementState.PlaceholderShown, this.hasAttribute('placeholder') && this.isEmpty);
  }

  override shallowCopy(document: Document): HTMLTextAreaElement {
    const copy = super.shallowCopy(document) as HTMLTextAreaElement;
    copy.dirtyValue = this.dirtyValue;
    copy.updateStates();
    return copy;
  }

  protected override attributeChangeSteps(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChangeSteps(name, oldValue, value);
    if (SHAPES_STATES.has(name)) this.updateStates();
  }

  protected takeTypedText(text: string): void {
    this.dirtyValue = text;
  }

  protected override get isSubmittable(): boolean {
    return !this.readOnly;
  }

  protected override faults(): Faults {
    return { ...this.lengthFaults(), valueMissing: this.required && this.isEmpty && !this.readOnly && !isActuallyDisabled(this) };
  }

  /** It reads no text, for the parser asks after each piece that it adds. */
  private get isEmpty(): boolean {
    if (this.dirtyValue !== null) return this.dirtyValue === '';
    for (let child = this.firstChild; child; child = child.nextSibling) if (isText(child) && child.length > 0) return false;
    return true;
  }
}
reflect(HTMLTextAreaElement.prototype, ATTRIBUTES);
