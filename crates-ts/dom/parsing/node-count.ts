// Refuses markup with too many nodes before they are built, which takes several times as long as counting them.
// No count here is above the parser's own, so what passes may still be refused there.
import { defaultTreeAdapter as plain, type DefaultTreeAdapterMap, type DefaultTreeAdapterTypes, type TreeAdapter } from 'parse5';
import type { Document } from '../tree/document.ts';
import { HtmlParser } from './html-parser.ts';
import { MarkupLimits, checkTagCount, matchesMoreThan } from './markup-limits.ts';

/** Where a tag, a comment or a text seems to start. */
const NODE_START = /<(?!\/)|>(?=[^<])/g;

/** Each `<` of XML, with all that it opens where that can hold what looks like a tag. */
const XML_OPENING = new RegExp([
  String.raw`<!--.*?(?:-->|$)`,
  String.raw`<!\[CDATA\[.*?(?:\]\]>|$)`,
  String.raw`<\?.*?(?:\?>|$)`,
  String.raw`<!DOCTYPE(?:"[^"]*"|'[^']*'|[^"'[>]+){0,5}(?:\[.*?(?:\]\s*>|$))?`,
  '<',
].join('|'), 'gs');

const seemsTooLarge = (markup: string, { limits }: Document): boolean => matchesMoreThan(markup, NODE_START, limits.nodes);

export function checkHtmlSize(html: string, document: Document): void {
  if (!seemsTooLarge(html, document)) return;
  checkTagCount(html, document);
  countHtmlNodes(html, document);
}

export function checkXmlSize(xml: string, document: Document): void {
  if (!seemsTooLarge(xml, document)) return;
  checkTagCount(xml, document);
  countXmlNodes(xml, document);
}

/** Only the parser knows which tags and texts become nodes. Here it builds a tree in which each parent keeps only its last child. */
export function countHtmlNodes(html: string, document: Document): void {
  const limits = new MarkupLimits(document);
  const someText = plain.createTextNode('');
  let depth = 0;
  /** What is nested too deeply goes elsewhere, and does not part the texts around it. */
  const staysInPlace = (): boolean => depth <= document.limits.markupDepth;
  /** The table that an element was last put in front of, until text follows that. */
  let afterElement: DefaultTreeAdapterTypes.ChildNode | null = null;
  const treeAdapter: TreeAdapter<DefaultTreeAdapterMap> = {
    ...plain,
    onItemPush: () => depth++,
    onItemPop: () => depth--,
    createElement(name, namespace, attributes) {
      limits.addNodes(1);
      return plain.createElement(name, namespace, attributes);
    },
    createCommentNode(data) {
      limits.addNodes(1);
      return plain.createCommentNode(data);
    },
    appendChild(parent, node) {
      node.parentNode = parent;
      if (staysInPlace() || node === someText) parent.childNodes = [node];
    },
    insertBefore(parent, node, table) {
      node.parentNode = parent;
      if (staysInPlace()) afterElement = table;
    },
    detachNode({ parentNode }) {
      // It may have followed text.
      if (parentNode) parentNode.childNodes = [someText];
      afterElement = null;
    },
    insertText(parent) {
      if (parent.childNodes[0] === someText) return;
      limits.addNodes(1);
      parent.childNodes = [someText];
    },
    insertTextBefore(_parent, _text, table) {
      if (afterElement === table) limits.addNodes(1);
      afterElement = null;
    },
    adoptAttributes() {},
  };
  new HtmlParser({ treeAdapter, scriptingEnabled: document.hasScripting }).tokenizer.write(html, true);
}

/** Counts start tags, and the texts that plainly end at a tag. What ends in `;` may be an entity that stands for nothing. */
export function countXmlNodes(xml: string, document: Document): void {
  const limits = new MarkupLimits(document);
  let isInRoot = false;
  for (XML_OPENING.lastIndex = 0; XML_OPENING.test(xml); ) {
    const at = XML_OPENING.lastIndex - 1;
    if (xml[at] !== '<') continue;
    if (xml[at + 1] !== '/') limits.addNodes(1);
    if (isInRoot && xml[at - 1] !== '>' && xml[at - 1] !== ';') limits.addNodes(1);
    isInRoot = true;
  }
}
