// The constructors that make nodes in their window's own document.
import { RinchError } from '../../diagnostics/index.ts';
import {
  type Comment, type Document, type DocumentFragment, type DocumentOptions, type HTMLImageElement, type HTMLOptionElement, INTERFACES,
  parseDocument, parseXmlDocument, type Text,
} from '../../dom/index.ts';

const XML_TYPES = ['text/xml', 'application/xml', 'application/xhtml+xml', 'image/svg+xml'];

export interface DOMParser {
  parseFromString(markup: string, type: string): Document;
}

export interface WindowConstructors {
  DOMParser: new () => DOMParser;
  Image: new (width?: number, height?: number) => HTMLImageElement;
  Option: new (text?: string, value?: string, defaultSelected?: boolean, selected?: boolean) => HTMLOptionElement;
}

/** Whatever `construct` makes is still an instance. */
function constructing<Class extends object>(Class: Class, construct: (...values: never[]) => object): Class {
  return new Proxy(Class, { construct: (_target, values) => construct(...(values as never[])) });
}

export function windowConstructors(document: Document): WindowConstructors {
  const nodes = {
    Range: constructing(INTERFACES.Range, () => document.createRange()),
    Text: constructing(INTERFACES.Text, (data = ''): Text => document.createTextNode(data)),
    Comment: constructing(INTERFACES.Comment, (data = ''): Comment => document.createComment(data)),
    DocumentFragment: constructing(INTERFACES.DocumentFragment, (): DocumentFragment => document.createDocumentFragment()),
  };
  const Image = constructing(INTERFACES.HTMLImageElement, (width?: number, height?: number) =>
    Object.assign(document.createElement('img'), width !== undefined && { width }, height !== undefined && { height }));
  const Option = constructing(INTERFACES.HTMLOptionElement, (textContent = '', value?: string, defaultSelected = false, selected = false) =>
    Object.assign(document.createElement('option'), { textContent, defaultSelected }, value !== undefined && { value }, { selected }));
  return {
    ...nodes,
    Image: Image as WindowConstructors['Image'],
    Option: Option as unknown as WindowConstructors['Option'],
    DOMParser: class DOMParser {
      parseFromString(markup: string, type: string): Document {
        return document.shareServicesWith(parse(String(markup), type, { url: document.URL, limits: document.limits }));
      }
    },
  };
}

/** https://html.spec.whatwg.org/#dom-domparser-parsefromstring */
function parse(markup: string, type: string, options: DocumentOptions): Document {
  if (type === 'text/html') return parseDocument(markup, options);
  if (!XML_TYPES.includes(type)) throw new TypeError(`DOMParser reads text/html, ${XML_TYPES.join(', ')}, not ${type}`);
  try {
    return parseXmlDocument(markup, type, options);
  } catch (error) {
    if (!(error instanceof RinchError)) throw error;
    const report = parseXmlDocument('<parsererror xmlns="http://www.mozilla.org/newlayout/xml/parsererror.xml"/>', type, options);
    report.documentElement.textContent = error.message;
    return report;
  }
}
