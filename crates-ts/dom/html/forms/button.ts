import type { Activation } from '../../events/event-target.ts';
import { BOOLEAN, keyword, reflect, type Reflected, STRING } from '../reflection.ts';
import { buttonActivation } from './form.ts';
import { FormControl } from './form-control.ts';

const ATTRIBUTES = {
  disabled: BOOLEAN,
  formNoValidate: BOOLEAN,
  popoverTargetAction: keyword(['toggle', 'show', 'hide'], 'toggle'),
  type: keyword(['submit', 'reset', 'button'], 'submit'),
  value: STRING,
};

export interface HTMLButtonElement extends Reflected<typeof ATTRIBUTES> {}

/** https://html.spec.whatwg.org/#the-button-element */
export class HTMLButtonElement extends FormControl {
  override beginActivation(): Activation {
    return buttonActivation(this, this.type);
  }

  protected override get isSubmittable(): boolean {
    return this.type === 'submit';
  }
}
reflect(HTMLButtonElement.prototype, ATTRIBUTES);
