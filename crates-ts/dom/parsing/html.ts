import { serialize, serializeOuter, type SerializerOptions, type Token, TokenizerMode } from 'parse5';
import type { HTMLTemplateElement } from '../html/template.ts';
import { asciiLowercase } from '../names.ts';
import type { Document } from '../tree/document.ts';
import type { DocumentFragment } from '../tree/document-fragment.ts';
import type { Element } from '../tree/element.ts';
import type { Node } from '../tree/node.ts';
import { isHtmlElement } from '../tree/traversal.ts';
import { HtmlParser } from './html-parser.ts';
import { checkTagCount } from './markup-limits.ts';
import { checkHtmlSize } from './node-count.ts';
import { DomTreeAdapter, type NodeTypes } from './tree-adapter.ts';

class DomParser extends HtmlParser<NodeTypes> {
  override onStartTag(token: Token.TagToken): void {
    (this.treeAdapter as DomTreeAdapter).tagAttributes = token.attrs;
    super.onStartTag(token);
  }
}

/** https://html.spec.whatwg.org/#parsing */
export function parseHtmlInto(document: Document, html: string): void {
  checkHtmlSize(html, document);
  const treeAdapter = new DomTreeAdapter(document);
  const { tokenizer } = new DomParser({ treeAdapter, scriptingEnabled: document.hasScripting });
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
  const parser = DomParser.getFragmentParser<NodeTypes>(context, { treeAdapter, scriptingEnabled: context.nodeDocument.hasScripting });
  // parse5 takes the content of a `noscript` as text here, even without scripting.
  if (isHtmlElement(context, 'noscript') && !context.nodeDocument.hasScripting) parser.tokenizer.state = TokenizerMode.DATA;
  parser.tokenizer.write(text, true);
  return treeAdapter.takeChildren(parser.document.firstChild as Node);
}

const serializing = ({ nodeDocument }: Node): SerializerOptions<NodeTypes> =>
  ({ treeAdapter: new DomTreeAdapter(nodeDocument), scriptingEnabled: nodeDocument.hasScripting });

// https://html.spec.whatwg.org/#serialising-html-fragments
export const serializeNode = (node: Node): string => serializeOuter(node, serializing(node));
export const serializeChildren = (node: Node): string => serialize(node, serializing(node));
