import { Event, type EventInit } from '../../events/event.ts';
import { fireEvent, isHeard } from '../../events/event-target.ts';
import { isActuallyDisabled } from '../focus.ts';
import { HTMLFormElement } from './form.ts';
import type { FormControl } from './form-control.ts';
import type { HTMLInputElement } from './input.ts';
import type { HTMLSelectElement } from './select.ts';

export type FormDataConstructor = new (form?: HTMLFormElement, submitter?: FormControl | null) => FormData;

export class FormDataEvent extends Event {
  readonly formData: FormData;

  constructor(type: string, init: EventInit & { formData: FormData }) {
    super(type, init);
    this.formData = init.formData;
  }
}

/** https://html.spec.whatwg.org/#constructing-the-form-data-set */
function valuesOf(control: FormControl, submitter: FormControl | null): (string | File)[] {
  const { type, value, checked, files } = control as HTMLInputElement;
  if (control.name === '' || isActuallyDisabled(control) || ['fieldset', 'output'].includes(control.localName)) return [];
  if (['submit', 'reset', 'button', 'image'].includes(type)) return control === submitter ? [value] : [];
  if (type === 'checkbox' || type === 'radio') return checked ? [value] : [];
  if (type === 'file') return files?.length ? [...files] : [new File([], '', { type: 'application/octet-stream' })];
  if (control.localName !== 'select') return [value];
  return [...(control as HTMLSelectElement).selectedOptions].filter((option) => !isActuallyDisabled(option)).map((option) => option.value);
}

let made: FormDataConstructor | undefined;

/** The runtime's own `FormData`, which its `fetch` takes, taught to read a form. Made on first use, since Node loads its own lazily. */
export function formDataClass(): FormDataConstructor {
  if (made) return made;
  const RuntimeFormData = globalThis.FormData;
  return (made = class FormData extends RuntimeFormData {
    constructor(form?: HTMLFormElement, submitter: FormControl | null = null) {
      super();
      if (form === undefined) return;
      if (!(form instanceof HTMLFormElement)) throw new TypeError('new FormData() takes a form element, or nothing');
      if (submitter && submitter.form !== form) throw new DOMException('the submitter does not belong to this form', 'NotFoundError');
      for (const control of form.controls()) for (const value of valuesOf(control, submitter)) this.append(control.name, value);
      if (isHeard(form, 'formdata')) fireEvent(form, new FormDataEvent('formdata', { bubbles: true, formData: this }));
    }

    static override [Symbol.hasInstance](value: unknown): boolean {
      return Function.prototype[Symbol.hasInstance].call(this === made ? RuntimeFormData : this, value);
    }
  });
}
