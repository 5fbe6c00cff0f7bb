import type { SourceLocation } from '../../diagnostics/index.ts';
import { type Element, isHtmlElement } from '../../dom/index.ts';
import type { Realm } from './realm.ts';

/** On `body`, these are the window's. */
const WINDOW_HANDLERS = new Set(['onblur', 'onerror', 'onfocus', 'onhashchange', 'onload', 'onpopstate', 'onresize', 'onscroll']);

/** A handler sees the members of its element and its document as variables, but not the engine's own, which would hide globals. */
const HIDDEN_MEMBERS = Object.fromEntries(
  'controls group ids input invoke limits lists mode observers perf query rare services version window'
    .split(' ').map((name) => [name, true]),
);

type Handler = (this: unknown, ...values: unknown[]) => unknown;

/** https://html.spec.whatwg.org/#event-handler-content-attributes. The code is compiled when it first runs. */
export function setInlineHandler(element: Element, name: string, code: string | null, realm: Realm, source: SourceLocation): void {
  if (!(name in element)) return;
  const document = element.nodeDocument;
  const target = isHtmlElement(element, 'body') && WINDOW_HANDLERS.has(name) ? document.window : element;
  let compiled: Handler | undefined;
  const compile = (): Handler => {
    const maker = `(function () { with (arguments[0]) with (arguments[1]) return function (event) { ${code}\n}; })`;
    return (realm.evaluate(maker, source) as (...scopes: object[]) => Handler)(scopeOf(document), scopeOf(element));
  };
  const handler: Handler = function (...values) {
    return (compiled ??= compile()).apply(this, values);
  };
  Object.assign(target ?? {}, { [name]: code === null ? null : handler });
}

function scopeOf(node: object): object {
  return Object.defineProperty(node, Symbol.unscopables, { value: HIDDEN_MEMBERS, configurable: true });
}
