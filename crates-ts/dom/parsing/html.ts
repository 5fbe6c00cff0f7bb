import { Parser, serializeOuter, type Token } from 'parse5';
import type { HTMLTemplateElement } from '../html/template.ts';
import { asciiLowercase } from '../names.ts';
import type { Document } from '../tree/document.ts';
import type { DocumentFragment } from '../tree/document-fragment.ts';
import type { Element } from '../tree/element.ts';
import { templateContentOf } from '../tree/mutation.ts';
import type { Node } from '../tree/node.ts';
import { isElement } from '../tree/traversal.ts';
import { checkTagCount } from './markup-limits.ts';
import { RunTokenizer } from './run-tokenizer.ts';
import { DomTreeAdapter, type NodeTypes } from './tree-adapter.ts';

class HtmlParser extends Parser<NodeTypes> {
  private pendingEnds = 0;

  constructor(...values: ConstructorParameters<typeof Parser<NodeTypes>>) {
    super(...values);
    this.tokenizer = new RunTokenizer(this);
  }

  override onStartTag(token: Token.TagToken): void {
    (this.treeAdapter as DomTreeAdapter).tagAttributes = token.attrs;
    super.onStartTag(token);
  }

  /** parse5 calls this again, last of all, for each open `template`. A loop spares the stack. */
  override onEof(token: Token.EOFToken): void {
    if (this.pendingEnds++ > 0) return;
    for (; this.pendingEnds > 0; this.pendingEnds--) super.onEof(token);
  }
}

/** https://html.spec.whatwg.org/#parsing */
export function parseHtmlInto(document: Document, html: string): void {
  checkTagCount(html, document);
  const treeAdapter = new DomTreeAdapter(document);
  const { tokenizer } = new HtmlParser({ treeAdapter, scriptingEnabled: document.hasScripting });
  treeAdapter.currentLine = () => tokenizer.preprocessor.line;
  tokenizer.write(html, true);
  for (const template of treeAdapter.shadowTemplates) attachDeclaredShadow(template);
}

/** https://html.spec.whatwg.org/#attr-template-shadowrootmode */
function attachDeclaredShadow(template: HTMLTemplateElement): void {
  const mode = asciiLowercase(template.getAttribute('shadowrootmode') ?? '');
  const host = template.parentElement;
  if ((mode !== 'open' && mode !== 'closed') || !host?.canAttachShadow) return;
  template.remove();
  const [clonable, delegatesFocus] = ['shadowrootclonable', 'shadowrootdelegatesfocus'].map((name) => template.hasAttribute(name));
  host.attachShadow({ mode, clonable, delegatesFocus }).append(template.content);
}

/** https://html.spec.whatwg.org/#html-fragment-parsing-algorithm */
export function parseFragment(context: Element, html: string | null): DocumentFragment {
  const text = html === null ? '' : String(html);
  checkTagCount(text, context.nodeDocument);
  const treeAdapter = new DomTreeAdapter(context.nodeDocument);
  const parser = HtmlParser.getFragmentParser<NodeTypes>(context, { treeAdapter, scriptingEnabled: context.nodeDocument.hasScripting });
  parser.tokenizer.write(text, true);
  return treeAdapter.takeChildren(parser.document.firstChild as Node);
}

/** Shows parse5, which recurses, one node at a time. */
class ChildlessAdapter extends DomTreeAdapter {
  override getChildNodes(): Node[] {
    return [];
  }
}

/** https://html.spec.whatwg.org/#serialising-html-fragments */
function serializeFrom(first: Node | null, withSiblings: boolean): string {
  if (!first) return '';
  const options = { treeAdapter: new ChildlessAdapter(first.nodeDocument), scriptingEnabled: first.nodeDocument.hasScripting };
  const pending: (Node | string)[] = [first];
  let html = '';
  for (let item = pending.pop(); item !== undefined; item = pending.pop()) {
    if (typeof item === 'string') {
      html += item;
      continue;
    }
    if (item.nextSibling && (withSiblings || item !== first)) pending.push(item.nextSibling);
    const markup = serializeOuter<NodeTypes>(item, options);
    const endTag = isElement(item) && markup.endsWith(`</${item.qualifiedName}>`) ? `</${item.qualifiedName}>` : '';
    html += markup.slice(0, markup.length - endTag.length);
    if (endTag === '') continue;
    pending.push(endTag);
    const child = (templateContentOf(item) ?? item).firstChild;
    if (child) pending.push(child);
  }
  return html;
}

export const serializeNode = (node: Node): string => serializeFrom(node, false);
export const serializeChildren = (node: Node): string => serializeFrom((templateContentOf(node) ?? node).firstChild, true);
