import { type HTMLCollection, NodeList } from '../../tree/collections.ts';
import type { FormControl } from './form-control.ts';
import type { HTMLInputElement } from './input.ts';

/** https://html.spec.whatwg.org/#radionodelist */
export class RadioNodeList extends NodeList<HTMLInputElement> {
  get value(): string {
    return [...this].find(({ type, checked }) => type === 'radio' && checked)?.value ?? '';
  }

  set value(wanted: string) {
    const button = [...this].find(({ type, value }) => type === 'radio' && value === wanted);
    if (button) button.checked = true;
  }
}

/** Makes `form.elements.email` the control of that name or id, or the list of them. */
export function withNamedControls(controls: HTMLCollection<FormControl>): HTMLCollection<FormControl> {
  const namedItem = (name: string): FormControl | RadioNodeList | null => {
    const found = [...controls].filter((control) => name !== '' && (control.id === name || control.name === name));
    return found.length > 1 ? new RadioNodeList(found as HTMLInputElement[]) : (found[0] ?? null);
  };
  return new Proxy(controls, {
    get(target, key): unknown {
      if (key === 'namedItem') return namedItem;
      return typeof key === 'symbol' || key in target ? Reflect.get(target, key) : (namedItem(key) ?? undefined);
    },
  });
}
