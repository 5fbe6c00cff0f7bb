export const HTML_NAMESPACE = 'http://www.w3.org/1999/xhtml';
export const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
export const XLINK_NAMESPACE = 'http://www.w3.org/1999/xlink';
export const XML_NAMESPACE = 'http://www.w3.org/XML/1998/namespace';
export const XMLNS_NAMESPACE = 'http://www.w3.org/2000/xmlns/';

export const NO_TOKENS: readonly string[] = [];

const UPPER_CASE = /[A-Z]/;

export function asciiLowercase(text: string): string {
  return UPPER_CASE.test(text) ? text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) : text;
}

export function asciiUppercase(text: string): string {
  if (!/[^ -~]/.test(text)) return text.toUpperCase();
  return text.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
}

/** https://dom.spec.whatwg.org/#concept-ordered-set-parser */
export function parseTokens(text: string | null): readonly string[] {
  const tokens = text?.match(/[^\t\n\f\r ]+/g);
  if (!tokens) return NO_TOKENS;
  return tokens.length === 1 ? [tokens[0]] : [...new Set(tokens)];
}

function checkName(name: string, isValid: boolean, kind: string): void {
  if (!isValid) throw new DOMException(`"${name}" is not a valid ${kind} name`, 'InvalidCharacterError');
}

/** https://dom.spec.whatwg.org/#valid-element-local-name */
export function checkElementName(name: string): void {
  const pattern = /^(?:[A-Za-z][^\t\n\f\r />]*|[:_\u0080-\uffff][\w\-.:\u0080-\uffff]*)$/;
  checkName(name, pattern.test(name) && !name.includes('\0'), 'element');
}

/** https://dom.spec.whatwg.org/#valid-attribute-local-name */
export function checkAttributeName(name: string): void {
  checkName(name, /^[^\t\n\f\r />=]+$/.test(name) && !name.includes('\0'), 'attribute');
}

/** https://dom.spec.whatwg.org/#validate-and-extract */
export function extractLocalName(namespace: string | null, qualifiedName: string, check: (name: string) => void): string {
  const colon = qualifiedName.indexOf(':');
  const prefix = colon < 0 ? null : qualifiedName.slice(0, colon);
  const localName = qualifiedName.slice(colon + 1);
  checkName(qualifiedName, prefix === null || /^[^\t\n\f\r />]+$/.test(prefix), 'qualified');
  check(localName);
  const isMisplaced =
    (prefix !== null && namespace === null) ||
    (prefix === 'xml' && namespace !== XML_NAMESPACE) ||
    ((prefix ?? localName) === 'xmlns') !== (namespace === XMLNS_NAMESPACE);
  if (isMisplaced) throw new DOMException(`"${qualifiedName}" cannot be in the namespace ${namespace}`, 'NamespaceError');
  return localName;
}
