import { Counter } from '../../perf/index.ts';
import { ElementState } from '../element-state.ts';
import type { Document } from '../tree/document.ts';
import type { Element } from '../tree/element.ts';
import { flatAncestors } from '../tree/flat-tree.ts';
import { findDescendant, isHtmlElement } from '../tree/traversal.ts';
import { focusElement, moveFocus } from './focus.ts';

/** Goes to what the document's URL names. https://html.spec.whatwg.org/#scroll-to-the-fragment-identifier */
export function showFragment(document: Document): void {
  const fragment = document.URL.replace(/^[^#]*#?/, '');
  const target = indicatedElement(document, fragment) ?? indicatedElement(document, percentDecoded(fragment));
  const { input } = document;
  input.target?.setStateFlag(ElementState.Target, false);
  input.target = target;
  if (target) goTo(target);
  else if (/^(?:top)?$/i.test(fragment)) document.scrollingElement?.scrollTo(0, 0);
}

function goTo(target: Element): void {
  const document = target.nodeDocument;
  target.setStateFlag(ElementState.Target, true);
  for (const { pseudoName, treeScope } of flatAncestors(target)) {
    if (pseudoName === 'details-content' && treeScope && 'host' in treeScope) treeScope.host.toggleAttribute('open', true);
  }
  target.scrollIntoView();
  if (focusElement(target, { preventScroll: true })) return;
  moveFocus(document, null);
  document.input.focusStart = target;
}

function indicatedElement(document: Document, name: string): Element | null {
  if (name === '') return null;
  const isNamedAnchor = (element: Element): boolean => {
    document.perf.add(Counter.FocusNodesVisited);
    return isHtmlElement(element, 'a') && element.getAttribute('name') === name;
  };
  return document.ids.get(name) ?? findDescendant(document, isNamedAnchor);
}

export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
