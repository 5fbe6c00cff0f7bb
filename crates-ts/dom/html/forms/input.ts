import { ElementState } from '../../element-state.ts';
import { FileList } from '../../events/data-transfer.ts';
import type { Activation } from '../../events/event-target.ts';
import type { Document } from '../../tree/document.ts';
import { filterDescendants } from '../../tree/traversal.ts';
import { isActuallyDisabled } from '../focus.ts';
import { ADDRESS, BOOLEAN, integer, keyword, named, reflect, type Reflected, STRING } from '../reflection.ts';
import { buttonActivation } from './form.ts';
import { type Limits, limitsOf, nearestAllowed, NUMERIC_TYPES, type NumericType, stepsFromBase } from './input-numbers.ts';
import { sanitize, TEXT_TYPES, VALUE_MODES, valueFaults, type ValueMode } from './input-values.ts';
import { RadioGroup } from './radio-group.ts';
import { TextControl } from './text-control.ts';
import type { Faults } from './validity.ts';

const ATTRIBUTES = {
  accept: STRING,
  alt: STRING,
  defaultChecked: named('checked', BOOLEAN),
  defaultValue: named('value', STRING),
  formNoValidate: BOOLEAN,
  max: STRING,
  min: STRING,
  multiple: BOOLEAN,
  pattern: STRING,
  size: integer(20, 1),
  src: ADDRESS,
  step: STRING,
  type: keyword([...VALUE_MODES.keys()], 'text'),
};

const SHAPES_VALUE = new Set(['type', 'value', 'min', 'max', 'step', 'multiple']);
const SHAPES_STATES = new Set(['name', 'required', 'disabled', 'readonly', 'pattern', 'placeholder']);

const modeOf = (type: string): ValueMode => VALUE_MODES.get(type) ?? 'value';

export interface HTMLInputElement extends Reflected<typeof ATTRIBUTES> {}

/** https://html.spec.whatwg.org/#the-input-element */
export class HTMLInputElement extends TextControl {
  /** Null while the value follows the attribute. */
  private dirtyValue: string | null = null;
  private isCheckedDirty = false;
  private checkedness = false;
  private isIndeterminate = false;
  private chosenFiles: FileList | null = null;
  group: RadioGroup | null = null;

  get value(): string {
    switch (modeOf(this.type)) {
      case 'value': return this.dirtyValue ?? sanitize(this, this.defaultValue);
      case 'default': return this.defaultValue;
      case 'default/on': return this.getAttribute('value') ?? 'on';
      case 'filename': return this.files?.length ? `C:\\fakepath\\${this.files[0].name}` : '';
    }
  }

  set value(given: string | null) {
    const value = given === null ? '' : String(given);
    const mode = modeOf(this.type);
    if (mode === 'value') this.setDirtyValue(value);
    else if (mode !== 'filename') this.defaultValue = value;
    else if (value !== '') throw new DOMException('the value of a file input can only be emptied', 'InvalidStateError');
    else this.chosenFiles = null;
  }

  get files(): FileList | null {
    return this.type === 'file' ? (this.chosenFiles ??= new FileList([])) : null;
  }

  set files(files: FileList | null) {
    if (files && this.type === 'file') this.chosenFiles = files;
    this.updateStates();
  }

  get checked(): boolean {
    return this.checkedness;
  }

  set checked(value: boolean) {
    this.isCheckedDirty = true;
    this.setCheckedness(Boolean(value));
  }

  get indeterminate(): boolean {
    return this.isIndeterminate;
  }

  set indeterminate(value: boolean) {
    this.isIndeterminate = Boolean(value);
    this.updateStates();
  }

  get valueAsNumber(): number {
    return NUMERIC_TYPES.get(this.type)?.parse(this.value) ?? Number.NaN;
  }

  set valueAsNumber(value: number) {
    if (Math.abs(value) === Infinity) throw new TypeError('valueAsNumber cannot be infinite');
    const numeric = this.numericType();
    this.value = Number.isNaN(Number(value)) ? '' : numeric.format(Number(value));
  }

  /** https://html.spec.whatwg.org/#dom-input-stepup */
  stepUp(count = 1): void {
    const numeric = this.numericType();
    const limits = limitsOf(this, this.type, numeric);
    const { min, max, step, base } = limits;
    if (step === null) throw new DOMException('an input with step="any" has no step to take', 'InvalidStateError');
    const old = numeric.parse(this.value);
    const steps = stepsFromBase(old ?? 0, base, step);
    const target = Number.isInteger(steps) ? steps + Math.trunc(count) : (count < 0 ? Math.floor : Math.ceil)(steps);
    const next = nearestAllowed(base + target * step, limits);
    if (min <= max && (old === null || (next - old) * count >= 0)) this.value = numeric.format(next);
  }

  stepDown(count = 1): void {
    this.stepUp(-count);
  }

  get limits(): Limits {
    return limitsOf(this, this.type, this.numericType());
  }

  /** Takes the allowed number nearest to one that the user asked for. Says whether the value changed. */
  chooseNumber(wanted: number): boolean {
    const old = this.value;
    this.setDirtyValue(this.numericType().format(nearestAllowed(wanted, this.limits)));
    return this.value !== old;
  }

  /** As the `checked` setter, but it goes on following the attribute. */
  setCheckedness(isChecked: boolean): void {
    if (isChecked === this.checkedness) return;
    this.checkedness = isChecked;
    if (this.group) this.group.update(this);
    else if (isChecked) for (const other of this.unconnectedGroup()) other.setCheckedness(false);
    this.updateStates();
  }

  override resetControl(): void {
    this.dirtyValue = this.typedText = this.chosenFiles = null;
    this.isCheckedDirty = false;
    this.setCheckedness(this.defaultChecked);
    this.valueChanged();
  }

  override placeChanged(): void {
    const [old, group] = [this.group, RadioGroup.for(this)];
    this.group = group;
    if (old !== group) old?.remove(this);
    group?.update(this);
    this.updateStates();
  }

  override updateStates(): void {
    super.updateStates();
    const { type } = this;
    const takesPlaceholder = type === 'number' || TEXT_TYPES.includes(type);
    this.setStateFlag(ElementState.Checked, this.checkedness && modeOf(type) === 'default/on');
    this.setStateFlag(ElementState.Indeterminate, type === 'radio' ? !this.isGroupChecked : type === 'checkbox' && this.isIndeterminate);
    this.setStateFlag(ElementState.PlaceholderShown, takesPlaceholder && this.hasAttribute('placeholder') && this.shownText === '');
  }

  override shallowCopy(document: Document): HTMLInputElement {
    const copy = super.shallowCopy(document) as HTMLInputElement;
    copy.dirtyValue = this.dirtyValue;
    copy.isCheckedDirty = this.isCheckedDirty;
    copy.checkedness = this.checkedness;
    copy.indeterminate = this.isIndeterminate;
    return copy;
  }

  /** https://html.spec.whatwg.org/#the-input-element:legacy-pre-activation-behavior */
  override beginActivation(): Activation | null {
    const { type, checkedness: wasChecked, isIndeterminate } = this;
    if (modeOf(type) === 'default' && type !== 'hidden') return buttonActivation(this, type === 'image' ? 'submit' : type);
    if (modeOf(type) !== 'default/on' || isActuallyDisabled(this)) return null;
    const previous = this.group?.checked;
    // Not through the setter, which React replaces to tell its own changes from the user's.
    this.isCheckedDirty = true;
    this.setCheckedness(type === 'radio' || !wasChecked);
    if (type === 'checkbox') this.indeterminate = false;
    return {
      run: (): void => {
        if (!this.isConnected || (type === 'radio' && wasChecked)) return;
        this.announceInput();
        this.announceChange();
      },
      undo: (): void => {
        this.setCheckedness(wasChecked);
        this.indeterminate = isIndeterminate;
        if (previous && previous.group === this.group) previous.setCheckedness(true);
      },
    };
  }

  protected override attributeChangeSteps(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChangeSteps(name, oldValue, value);
    if (name === 'type') this.carryValueOver(modeOf(ATTRIBUTES.type.read(oldValue, this)));
    if (name === 'checked' && !this.isCheckedDirty) this.setCheckedness(value !== null);
    if (name === 'type' || SHAPES_STATES.has(name)) this.placeChanged();
    if (!SHAPES_VALUE.has(name)) return;
    if (this.dirtyValue !== null) this.dirtyValue = sanitize(this, this.dirtyValue);
    this.valueChanged();
  }

  protected takeTypedText(text: string): void {
    this.dirtyValue = sanitize(this, this.type === 'number' ? text.replace(/^\+(?=[\d.])/, '').replace(/^([^.e]*\d)\.$/i, '$1') : text);
  }

  protected override get hasSelection(): boolean {
    return this.type !== 'email' && TEXT_TYPES.includes(this.type);
  }

  protected override get isSubmittable(): boolean {
    return !this.readOnly && !['hidden', 'reset', 'button', 'image'].includes(this.type);
  }

  protected override faults(): Faults {
    const { type, required } = this;
    if (type === 'radio') return { valueMissing: (this.group?.isRequired ?? (required && this.name !== '')) && !this.isGroupChecked };
    if (type === 'checkbox') return { valueMissing: required && !this.checkedness };
    if (modeOf(type) === 'default') return {};
    if (this.value !== '') return Object.assign(valueFaults(this), type === 'number' ? null : this.lengthFaults());
    return { valueMissing: required && !this.readOnly && !isActuallyDisabled(this), badInput: type === 'number' && this.shownText !== '' };
  }

  private get isGroupChecked(): boolean {
    return this.checkedness || Boolean(this.group?.checked);
  }

  private setDirtyValue(value: string): void {
    const old = this.shownText;
    this.dirtyValue = sanitize(this, value);
    this.valueWasSet(old);
  }

  /** https://html.spec.whatwg.org/#input-type-change */
  private carryValueOver(oldMode: ValueMode): void {
    const [mode, value] = [modeOf(this.type), this.dirtyValue];
    this.typedText = null;
    if (mode === oldMode) return;
    this.dirtyValue = null;
    if (value && mode !== 'filename') this.defaultValue = value;
  }

  private numericType(): NumericType {
    const numeric = NUMERIC_TYPES.get(this.type);
    if (!numeric) throw new DOMException(`the value of an input of type ${this.type} is not a number`, 'InvalidStateError');
    return numeric;
  }

  /** The other buttons of its group, outside a document. */
  private unconnectedGroup(): HTMLInputElement[] {
    const { name, form } = this;
    if (this.type !== 'radio' || name === '') return [];
    const root = form?.parsedControls.size === 0 ? form : this.getRootNode();
    const inputs = filterDescendants(root, (each) => each instanceof HTMLInputElement) as HTMLInputElement[];
    return inputs.filter((each) => each !== this && each.type === 'radio' && each.name === name && each.form === form);
  }
}
reflect(HTMLInputElement.prototype, ATTRIBUTES);
