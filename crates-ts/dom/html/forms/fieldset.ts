import { type HTMLCollection, liveDescendants } from '../../tree/collections.ts';
import { BOOLEAN, reflect, type Reflected } from '../reflection.ts';
import { FormControl } from './form-control.ts';

const ATTRIBUTES = { disabled: BOOLEAN };

export interface HTMLFieldSetElement extends Reflected<typeof ATTRIBUTES> {}

/** https://html.spec.whatwg.org/#the-fieldset-element */
export class HTMLFieldSetElement extends FormControl {
  get type(): string {
    return 'fieldset';
  }

  get elements(): HTMLCollection<FormControl> {
    return liveDescendants(this, (element) => element instanceof FormControl);
  }

  /** Its one state is set by the controls within it. */
  override updateStates(): void {}

  protected override attributeChangeSteps(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChangeSteps(name, oldValue, value);
    if (name === 'disabled') for (const control of this.elements) control.updateStates();
  }
}
reflect(HTMLFieldSetElement.prototype, ATTRIBUTES);
