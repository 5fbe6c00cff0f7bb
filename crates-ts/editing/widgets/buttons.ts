// What keys do to the things that can be clicked.
import {
  type Element, HTMLInputElement, type HTMLFormElement, type KeyboardEvent, PointerEvent, documentPosition, fireEvent, focusElement,
  isActuallyDisabled, isFocusable, isHtmlElement,
} from '../../dom/index.ts';
import { Counter } from '../../perf/index.ts';
import { styleOf } from '../../style/index.ts';

const BUTTON_TYPES = new Set(['button', 'submit', 'reset', 'image', 'file', 'color']);
const TICK_TYPES = new Set(['checkbox', 'radio']);
const FOLLOWS = 4;

const typeOf = (element: Element): string => (element instanceof HTMLInputElement ? element.type : '');

export function isClickedByEnter(element: Element): boolean {
  return isHtmlElement(element, 'button') || isHtmlElement(element, 'summary') || BUTTON_TYPES.has(typeOf(element));
}

export const isClickedBySpace = (element: Element): boolean => isClickedByEnter(element) || TICK_TYPES.has(typeOf(element));

export function clickByKey(element: Element, { ctrlKey, shiftKey, altKey, metaKey, view }: KeyboardEvent): void {
  const init = { bubbles: true, cancelable: true, composed: true, pointerId: -1, ctrlKey, shiftKey, altKey, metaKey, view };
  if (!isActuallyDisabled(element)) fireEvent(element, new PointerEvent('click', init));
}

export function pressRadioKey(radio: HTMLInputElement, event: KeyboardEvent): boolean {
  const rightward = styleOf(radio)?.text.direction === 'rtl' ? -1 : 1;
  const direction = new Map([['ArrowDown', 1], ['ArrowUp', -1], ['ArrowRight', rightward], ['ArrowLeft', -rightward]]).get(event.key);
  if (!direction || !radio.group) return false;
  const members = [...radio.group.members].sort((a, b) => (documentPosition(a, b) & FOLLOWS ? -direction : direction));
  radio.nodeDocument.perf.add(Counter.FocusNodesVisited, members.length);
  const index = members.indexOf(radio);
  const next = [...members.slice(index + 1), ...members.slice(0, index)].find(isFocusable);
  if (next && focusElement(next)) clickByKey(next, event);
  return true;
}

/** https://html.spec.whatwg.org/#implicit-submission */
export function submitImplicitly(form: HTMLFormElement, event: KeyboardEvent): void {
  const controls = form.controls();
  const submitter = controls.find((control) => 'type' in control && (control.type === 'submit' || control.type === 'image'));
  if (submitter) clickByKey(submitter, event);
  else if (controls.filter(blocksImplicitSubmission).length <= 1) form.requestSubmit();
}

function blocksImplicitSubmission(control: Element): boolean {
  return control instanceof HTMLInputElement && !isClickedBySpace(control) && control.type !== 'range' && control.type !== 'hidden';
}
