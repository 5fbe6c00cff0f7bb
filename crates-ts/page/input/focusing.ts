// How the user, and the passing of frames, move the focus.
import {
  type Document, type Element, type Node, documentPosition, flatAncestors, focusDelegateOf, focusElement, isFocusable, isOpenDialog,
  moveFocus, nextTabStop, takesFocusItself,
} from '../../dom/index.ts';

const FOLLOWS = 4;

/** Past either end the focus leaves the page, and the next Tab brings it back. Says whether it stayed. */
export function tab(document: Document, isForward: boolean): boolean {
  const next = nextTabStop(document, isForward);
  if (next && focusElement(next, {}, true)) return true;
  moveFocus(document, null, false, true);
  document.input.focusStart = null;
  return false;
}

/** `node` is the text or the element that was pressed. */
export function focusByPress(pressed: Element, node: Node): void {
  const document = pressed.nodeDocument;
  const takesClick = (each: Element): boolean => (takesFocusItself(each) || isOpenDialog(each)) && isFocusable(each);
  const target = flatAncestors(pressed).map((each) => (takesClick(each) ? each : focusDelegateOf(each))).find((each) => each !== null);
  moveFocus(document, target ?? null);
  if (!target) document.input.focusStart = node;
}

/** https://html.spec.whatwg.org/#flush-autofocus-candidates */
export function flushAutofocus(document: Document): void {
  const { input } = document;
  if (!input.autofocusCandidates?.size) return;
  const candidates = [...input.autofocusCandidates].filter((element) => element.isConnected && element.hasAttribute('autofocus'));
  input.autofocusCandidates.clear();
  const first = candidates.sort((a, b) => (documentPosition(a, b) & FOLLOWS ? -1 : 1)).find(isFocusable);
  if (!first) return;
  input.autofocusCandidates = null;
  if (!document.focusedElement && !input.target) focusElement(first);
}

/** https://html.spec.whatwg.org/#focus-fixup-rule */
export function fixUpFocus(document: Document): void {
  if (document.focusedElement && !isFocusable(document.focusedElement)) moveFocus(document, null);
}
