import { type Element, HTML_NAMESPACE, SVG_NAMESPACE } from '../../dom/index.ts';
import { ownLanguage } from '../selectors/linguistic.ts';
import { quote } from '../values/tokens.ts';
import { hintsFor } from './element-hints.ts';
import { legacyColor } from './legacy-values.ts';
import { isSvgPresentationAttribute, svgPresentationAttributes } from './svg.ts';
import { hintsFromTableToCell, hintsFromTableToGroup, SHARED_TABLE_ATTRIBUTES, tableBorderStyle } from './table-hints.ts';

function linkColorFromBody(link: Element): string {
  const attribute = link.hasAttribute('href') ? link.nodeDocument.body?.getAttribute('link') : null;
  const color = attribute ? legacyColor(attribute) : null;
  return color === null ? '' : `color: ${color};`;
}

/** What follows from several attributes at once, or from an ancestor's. */
function combinedHints(element: Element): string {
  switch (element.localName) {
    case 'table': return tableBorderStyle(element);
    case 'td': case 'th': return hintsFromTableToCell(element);
    case 'thead': case 'tbody': case 'tfoot': case 'colgroup': return hintsFromTableToGroup(element);
    case 'a': return linkColorFromBody(element);
    default: return '';
  }
}

function htmlHints(element: Element): string {
  let css = '';
  const hints = hintsFor(element.localName);
  for (const { name, value } of element.attributeList) css += hints.get(name)?.(value, element) ?? '';
  return css + combinedHints(element);
}

/** The declarations that an element's attributes stand for; '' if there are none. */
export function presentationalHints(element: Element): string {
  const language = element.attributeList.length === 0 ? null : ownLanguage(element);
  const css = language === null ? '' : `-rinch-lang: ${quote(language)};`;
  if (element.namespaceURI === HTML_NAMESPACE) return css + htmlHints(element);
  return element.namespaceURI === SVG_NAMESPACE ? css + svgPresentationAttributes(element) : css;
}

/** Whose hints a change of this attribute can alter. */
export function hintReach(element: Element, attributeName: string): 'none' | 'self' | 'subtree' {
  const { localName, namespaceURI } = element;
  if (attributeName === 'lang' || attributeName === 'xml:lang') return 'self';
  if (namespaceURI === SVG_NAMESPACE) return isSvgPresentationAttribute(element, attributeName) ? 'self' : 'none';
  if (namespaceURI !== HTML_NAMESPACE) return 'none';
  if (localName === 'table' && SHARED_TABLE_ATTRIBUTES.has(attributeName)) return 'subtree';
  if (localName === 'body' && attributeName === 'link') return 'subtree';
  const isCondition = (localName === 'a' && attributeName === 'href') || (localName === 'input' && attributeName === 'type');
  return isCondition || hintsFor(localName).has(attributeName) ? 'self' : 'none';
}
