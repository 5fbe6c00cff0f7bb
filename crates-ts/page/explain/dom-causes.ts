import {
  type DocumentObserver, type Element, ElementState, type Node, type Text, describeNode, elementAround, isElement, isShadowRoot,
  parseTokens, shortened, targetOf,
} from '../../dom/index.ts';
import type { Change, PerfCounters } from '../../perf/index.ts';

const MOST_CLASSES = 3;
const LAST_CHANGE = Symbol('the last change to an element');

const isSheet = (node: Node): boolean => ['style', 'link'].includes(elementAround(node)?.localName ?? '');
const sheetChange = (node: Node, verb: string): Change => ({ kind: 'sheet', text: `sheet <%> ${verb}`, target: targetOf(node) });

function quoted(names: readonly string[]): string {
  const shown = names.slice(0, MOST_CLASSES).map(shortened).join(' ');
  return `"${shown}${names.length > MOST_CLASSES ? ' …' : ''}"`;
}

function classChange(element: Element, oldValue: string | null, value: string | null): Change {
  const [before, after] = [parseTokens(oldValue), parseTokens(value)];
  const added = after.filter((name) => !before.includes(name));
  const removed = before.filter((name) => !after.includes(name));
  let text = 'class set again on %';
  if (added.length > 0 && removed.length > 0) text = `class ${quoted(removed)} replaced by ${quoted(added)} on %`;
  else if (added.length > 0) text = `class ${quoted(added)} added to %`;
  else if (removed.length > 0) text = `class ${quoted(removed)} removed from %`;
  return { kind: 'class', text, target: targetOf(element, added) };
}

/** Values are left out: they may be a user's secrets, and like changes would not add up. */
function attributeChange(element: Element, name: string, oldValue: string | null, value: string | null): Change {
  if (isSheet(element)) return sheetChange(element, 'changed');
  if (name === 'class') return classChange(element, oldValue, value);
  const target = targetOf(element);
  if (name === 'style') return { kind: 'inline-style', text: 'inline style set on %', target };
  return { kind: 'attribute', text: `attribute "${shortened(name)}" ${value === null ? 'removed from' : 'set on'} %`, target };
}

function childChange(parent: Node, child: Node, kind: 'insertion' | 'removal'): Change {
  if (isSheet(parent)) return sheetChange(parent, 'changed');
  if (!isElement(child) || (isShadowRoot(parent.treeScope) && parent.treeScope.isInternal)) return textChange(parent);
  if (isSheet(child)) return sheetChange(child, kind === 'insertion' ? 'added' : 'removed');
  const where = describeNode(parent).replaceAll('%', '\uff05');
  return { kind, text: `% ${kind === 'insertion' ? 'inserted into' : 'removed from'} ${where}`, target: targetOf(child) };
}

function textChange(node: Node): Change {
  return isSheet(node) ? sheetChange(node, 'changed') : { kind: 'text', text: 'text of % changed', target: targetOf(node) };
}

function stateChange(element: Element, flag: ElementState): Change {
  const name = ElementState[flag].replace(/(?<!^)[A-Z]/g, '-$&').toLowerCase();
  return { kind: 'state', text: `:${name} ${element.stateFlags & flag ? 'began' : 'ended'} on %`, target: targetOf(element) };
}

/** Two observers, one to stand before all others and one after, so that what they do about a change is charged to it. */
export function causeObservers(perf: PerfCounters): [opening: DocumentObserver, closing: DocumentObserver] {
  const begin = (node: Node, describe: () => Change): void => {
    const { trace } = perf;
    if (!trace) return;
    const element = elementAround(node);
    // The engine is bringing a control's inner parts up to date, for a change to that control.
    if (trace.isInPass) return trace.enter(element, LAST_CHANGE);
    trace.beginChange(describe());
    if (element) trace.mark(element, LAST_CHANGE);
  };
  const opening: DocumentObserver = {
    childInserted: (parent, child) => begin(child, () => childChange(parent, child, 'insertion')),
    childRemoved: (parent, child) => begin(parent, () => childChange(parent, child, 'removal')),
    textChanged: (node: Text) => begin(node, () => textChange(node)),
    attributeChanged: (element, ...change) => begin(element, () => attributeChange(element, ...change)),
    stateChanged: (element, flag) => begin(element, () => stateChange(element, flag)),
    flatChildrenChanged: (host) =>
      begin(host, () => ({ kind: 'shadow-tree', text: 'shadow tree or slot % changed', target: targetOf(host) })),
    controlValueChanged: (control) => begin(control, () => ({ kind: 'value', text: 'value of % changed', target: targetOf(control) })),
    topLayerChanged: (element) => begin(element, () => {
      const verb = element.nodeDocument.topLayer.includes(element) ? 'entered' : 'left';
      return { kind: 'top-layer', text: `% ${verb} the top layer`, target: targetOf(element) };
    }),
  };
  const end = (): void => perf.trace?.endChange();
  return [opening, Object.fromEntries(Object.keys(opening).map((name) => [name, end])) as Record<keyof DocumentObserver, () => void>];
}
