import type { Activation } from '../../events/event-target.ts';
import { isActuallyDisabled } from '../focus.ts';
import { HTMLElement } from '../html-element.ts';
import { BOOLEAN, keyword, reflect, type Reflected, STRING } from '../reflection.ts';
import { formButtonActivation } from './form.ts';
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
    return formButtonActivation(this, this.type) ?? { run: () => this.workPopover() };
  }

  protected override get isSubmittable(): boolean {
    return this.type === 'submit';
  }

  private workPopover(): void {
    const target = this.treeScope?.ids.get(this.getAttribute('popovertarget') ?? '');
    if (!(target instanceof HTMLElement) || target.popover === null || isActuallyDisabled(this)) return;
    target.togglePopover(this.popoverTargetAction === 'toggle' ? undefined : this.popoverTargetAction === 'show');
  }
}
reflect(HTMLButtonElement.prototype, ATTRIBUTES);
