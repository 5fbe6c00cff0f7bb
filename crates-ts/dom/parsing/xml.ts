import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { RinchError } from '../../diagnostics/index.ts';
import { XML_NAMESPACE, XMLNS_NAMESPACE } from '../names.ts';
import { Document, type DocumentOptions } from '../tree/document.ts';
import type { Attribute } from '../tree/element.ts';
import { insertOne } from '../tree/mutation.ts';
import type { Node } from '../tree/node.ts';

/** Namespaces by prefix; '' is the default one. */
type Namespaces = ReadonlyMap<string, string>;

const ENTITY_DECLARATION = /<!ENTITY\s+([^\s%]+)\s+(?:"([^"]*)"|'([^']*)')\s*>/g;
/** In characters, for the whole document. */
const MOST_ENTITY_TEXT = 10_000_000;
const BUILT_IN_NAMESPACES: Namespaces = new Map([['xml', XML_NAMESPACE], ['xmlns', XMLNS_NAMESPACE]]);

/** Drawing programs declare entities for namespaces and styles. Each stands for plain text: none is expanded again, or fetched. */
function entityResolver(xml: string): (reference: string) => string | undefined {
  const entities = new Map(Array.from(xml.matchAll(ENTITY_DECLARATION), ([, name, double, single]) => [`&${name};`, double ?? single]));
  let total = 0;
  return (reference) => {
    const text = entities.get(reference);
    total += text?.length ?? 0;
    if (total > MOST_ENTITY_TEXT) throw new RinchError('invalid-xml', `its entities expand to more than ${MOST_ENTITY_TEXT} characters`);
    return text;
  };
}

function parseTree(xml: string): XmlElement {
  try {
    return parseXml(xml, { resolveUndefinedEntity: entityResolver(xml) }).root!;
  } catch (cause) {
    if (cause instanceof XmlError) throw new RinchError('invalid-xml', cause.message.split('\n')[0], { cause });
    if (cause instanceof RangeError) throw new RinchError('invalid-xml', 'its elements are nested too deeply', { cause });
    throw cause;
  }
}

function namespacesIn({ attributes }: XmlElement, outer: Namespaces): Namespaces {
  const declared = Object.keys(attributes).filter((name) => name === 'xmlns' || name.startsWith('xmlns:'));
  return declared.length === 0 ? outer : new Map([...outer, ...declared.map((name) => [name.slice(6), attributes[name]] as const)]);
}

function splitName(name: string): [prefix: string, localName: string] {
  const colon = name.indexOf(':');
  return [name.slice(0, Math.max(0, colon)), name.slice(colon + 1)];
}

function toAttribute(name: string, value: string, namespaces: Namespaces): Attribute {
  const [prefix, localName] = splitName(name);
  const namespaceURI = (prefix && namespaces.get(prefix)) || null;
  return { name, localName: namespaceURI ? localName : name, namespaceURI, value };
}

/** Throws an `invalid-xml` RinchError that says what is wrong, and where. */
export function parseXmlDocument(xml: string, contentType: string, options?: DocumentOptions): Document {
  const document = new Document(options, contentType);
  const pending: [source: XmlElement | XmlText, parent: Node, outer: Namespaces][] = [[parseTree(xml), document, BUILT_IN_NAMESPACES]];
  for (const [source, parent, outer] of pending) {
    if (source instanceof XmlText) {
      insertOne(document.createTextNode(source.text), parent, null);
      continue;
    }
    const namespaces = namespacesIn(source, outer);
    const [prefix, localName] = splitName(source.name);
    const attributes = Object.entries(source.attributes).map(([name, value]) => toAttribute(name, value, namespaces));
    const element = document.newElement(localName, namespaces.get(prefix) || null).initializeAttributes(attributes, prefix || null);
    insertOne(element, parent, null);
    for (const child of source.children) {
      if (child instanceof XmlElement || child instanceof XmlText) pending.push([child, element, namespaces]);
    }
  }
  return document;
}
