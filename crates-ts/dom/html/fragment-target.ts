import { Counter } from '../../perf/index.ts';
import { ElementState } from '../element-state.ts';
import { Event } from '../events/event.ts';
import { fireEvent } from '../events/event-target.ts';
import type { Document } from '../tree/document.ts';
import type { Element } from '../tree/element.ts';
import { flatAncestors } from '../tree/flat-tree.ts';
import { findDescendant, isHtmlElement } from '../tree/traversal.ts';
import { focusElement, moveFocus } from './focus.ts';

/** Acts only on a link within the page. https://html.spec.whatwg.org/#scroll-to-the-fragment-identifier */
export function followLink(document: Document, href: string): void {
  const mark = href.indexOf('#');
  if (mark < 0 || (mark > 0 && href.slice(0, mark) !== document.URL.split('#')[0])) return;
  const fragment = href.slice(mark + 1);
  const target = indicatedElement(document, fragment) ?? indicatedElement(document, percentDecoded(fragment));
  const { input, window } = document;
  if (target !== input.target && window) queueMicrotask(() => fireEvent(window, new Event('hashchange')));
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

function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
