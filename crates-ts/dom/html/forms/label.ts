import type { Event } from '../../events/event.ts';
import type { Activation } from '../../events/event-target.ts';
import { HTML_NAMESPACE } from '../../names.ts';
import { Element } from '../../tree/element.ts';
import { findDescendant } from '../../tree/traversal.ts';
import { isFocusableByDefault } from '../focus.ts';
import { HTMLElement } from '../html-element.ts';
import { named, reflect, type Reflected, STRING } from '../reflection.ts';
import type { HTMLFormElement } from './form.ts';
import { FormControl } from './form-control.ts';

const ATTRIBUTES = { htmlFor: named('for', STRING) };
const LABELABLE = new Set(['button', 'input', 'meter', 'output', 'progress', 'select', 'textarea']);

function isLabelable(element: Element): boolean {
  const isHidden = element.localName === 'input' && element.getAttribute('type')?.toLowerCase() === 'hidden';
  return element.namespaceURI === HTML_NAMESPACE && LABELABLE.has(element.localName) && !isHidden;
}

export interface HTMLLabelElement extends Reflected<typeof ATTRIBUTES> {}

/** https://html.spec.whatwg.org/#the-label-element */
export class HTMLLabelElement extends HTMLElement {
  get control(): HTMLElement | null {
    const id = this.getAttribute('for');
    if (id === null) return findDescendant(this, isLabelable) as HTMLElement | null;
    const target = this.treeScope ? this.treeScope.ids.get(id) : findDescendant(this.getRootNode(), (element) => element.id === id);
    return target && isLabelable(target) ? (target as HTMLElement) : null;
  }

  get form(): HTMLFormElement | null {
    const { control } = this;
    return control instanceof FormControl ? control.form : null;
  }

  /** A click on something interactive within the label is that element's own. */
  override beginActivation({ path }: Event): Activation | null {
    const { control } = this;
    const within = path?.slice(0, path.indexOf(this)) ?? [];
    if (!control || within.some((node) => node === control || (node instanceof Element && isFocusableByDefault(node)))) return null;
    return {
      run(): void {
        control.focus();
        control.click();
      },
    };
  }
}
reflect(HTMLLabelElement.prototype, ATTRIBUTES);
