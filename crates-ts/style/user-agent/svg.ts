import { type Element, SVG_NAMESPACE, XML_NAMESPACE } from '../../dom/index.ts';
import { parseDeclaration } from '../properties/index.ts';
import { parseTokens, serializeTokens } from '../values/tokens.ts';
import { transformAttributeToCss } from './svg-transform.ts';

/** https://svgwg.org/svg2-draft/styling.html#UAStyleSheet */
export const SVG_SHEET = `
@namespace "${SVG_NAMESPACE}";
svg:not(:root), symbol, image, marker, pattern, foreignObject { overflow: hidden }
svg:not(:root) { overflow-clip-margin: content-box }
:not(svg), :not(foreignObject) > svg { transform-origin: 0 0 }
text { white-space: nowrap }
title, desc, metadata, style, script { display: none }
a:any-link { cursor: pointer }
`;

/** https://svgwg.org/svg2-draft/styling.html#PresentationAttributes */
const PRESENTATION_ATTRIBUTES = new Set(`
  clip-path clip-rule color cursor direction display dominant-baseline fill fill-opacity fill-rule filter font-family font-size
  font-stretch font-style font-variant font-weight image-rendering letter-spacing marker-end marker-mid marker-start mask mask-type
  opacity overflow paint-order pointer-events stop-color stop-opacity stroke stroke-dasharray stroke-dashoffset stroke-linecap
  stroke-linejoin stroke-miterlimit stroke-opacity stroke-width text-anchor text-decoration text-rendering transform-origin
  unicode-bidi vector-effect visibility word-spacing
`.trim().split(/\s+/));

/** Those in which a bare number is a length here, but not in a style sheet. */
const UNITLESS_LENGTHS = new Set(['font-size', 'letter-spacing', 'word-spacing', 'transform-origin', 'width', 'height']);
const BARE_NUMBER = /(?<=^|\s)[+-]?(?:\d*\.\d+|\d+)(?:e[+-]?\d+)?(?=\s|$)/gi;
const PLAIN_VALUE = /^[\w\s#.,%+-]+$/;

const TRANSFORM_ATTRIBUTES = new Map([
  ['linearGradient', 'gradientTransform'], ['radialGradient', 'gradientTransform'], ['pattern', 'patternTransform'],
]);

/** Whether the attribute may take part in `svgPresentationAttributes`. */
export function isSvgPresentationAttribute({ namespaceURI, localName }: Element, name: string): boolean {
  if (namespaceURI !== SVG_NAMESPACE) return false;
  if (name === 'width' || name === 'height') return localName === 'svg';
  return PRESENTATION_ATTRIBUTES.has(name) || name === 'xml:space' || name === (TRANSFORM_ATTRIBUTES.get(localName) ?? 'transform');
}

/** The value in a form that cannot reach past its own declaration; null if it has none. */
function containedValue(name: string, value: string): string | null {
  if (PLAIN_VALUE.test(value)) return value;
  const tokens = parseTokens(value);
  const isValid = tokens && typeof parseDeclaration(name, value, false, { baseUrl: 'about:blank', quirks: false }) !== 'string';
  return isValid ? serializeTokens(tokens) : null;
}

function declarationOf(name: string, value: string): string {
  if (/transform$/i.test(name)) {
    const transform = transformAttributeToCss(value);
    return transform === null ? '' : `transform:${transform};`;
  }
  const contained = containedValue(name, UNITLESS_LENGTHS.has(name) ? value.replace(BARE_NUMBER, '$&px') : value);
  return contained === null ? '' : `${name}:${contained};`;
}

/** An SVG element's presentation attributes, as CSS declarations. */
export function svgPresentationAttributes(element: Element): string {
  let css = '';
  for (const { name, namespaceURI, value } of element.attributeList) {
    if (!isSvgPresentationAttribute(element, name)) continue;
    if (namespaceURI === XML_NAMESPACE) css += value === 'preserve' ? 'white-space:pre;' : 'white-space:nowrap;';
    else if (name !== 'xml:space') css += declarationOf(name, value);
  }
  return css;
}
