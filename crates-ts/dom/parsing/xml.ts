import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { type Limits, RinchError, describeExcess, limitError } from '../../diagnostics/index.ts';
import { XML_NAMESPACE, XMLNS_NAMESPACE } from '../names.ts';
import { Document, type DocumentOptions } from '../tree/document.ts';
import type { Attribute } from '../tree/element.ts';
import { insertOne } from '../tree/mutation.ts';
import type { Node } from '../tree/node.ts';
import { MarkupLimits } from './markup-limits.ts';
import { checkXmlSize } from './node-count.ts';

interface Namespaces {
  /** By prefix; '' is the default one. */
  readonly declared: ReadonlyMap<string, string>;
  readonly outer: Namespaces | null;
}

type Pending = [source: XmlElement | XmlText, parent: Node, outer: Namespaces, depth: number];

const ENTITY_DECLARATION = /<!ENTITY\s+([^\s%]+)\s+(?:"([^"]*)"|'([^']*)')\s*>/g;
const BUILT_IN_NAMESPACES: Namespaces = { declared: new Map([['xml', XML_NAMESPACE], ['xmlns', XMLNS_NAMESPACE]]), outer: null };

/** Drawing programs declare entities for namespaces and styles. Each stands for plain text: none is expanded again, or fetched. */
function entityResolver(xml: string, limits: Limits): (reference: string) => string | undefined {
  const entities = new Map(Array.from(xml.matchAll(ENTITY_DECLARATION), ([, name, double, single]) => [`&${name};`, double ?? single]));
  let total = 0;
  return (reference) => {
    const text = entities.get(reference);
    total += text?.length ?? 0;
    if (total > limits.xmlEntityText) throw limitError(limits, 'xmlEntityText', 'the text that its entities expand to');
    return text;
  };
}

function parseTree(xml: string, limits: Limits): XmlElement {
  try {
    return parseXml(xml, { resolveUndefinedEntity: entityResolver(xml, limits) }).root!;
  } catch (cause) {
    if (cause instanceof XmlError) throw new RinchError('invalid-xml', cause.message.split('\n')[0], { cause });
    const tooDeep = describeExcess(limits, 'markupDepth', 'their depth');
    if (cause instanceof RangeError) throw new RinchError('invalid-xml', `its elements are nested too deeply: ${tooDeep}`, { cause });
    throw cause;
  }
}

function namespacesIn({ attributes }: XmlElement, outer: Namespaces): Namespaces {
  const declared = Object.keys(attributes).filter((name) => name === 'xmlns' || name.startsWith('xmlns:'));
  return declared.length === 0 ? outer : { declared: new Map(declared.map((name) => [name.slice(6), attributes[name]])), outer };
}

function namespaceOf(prefix: string, innermost: Namespaces): string | null {
  let scope: Namespaces | null = innermost;
  while (scope && !scope.declared.has(prefix)) scope = scope.outer;
  return scope?.declared.get(prefix) || null;
}

function splitName(name: string): [prefix: string, localName: string] {
  const colon = name.indexOf(':');
  return [name.slice(0, Math.max(0, colon)), name.slice(colon + 1)];
}

function toAttribute(name: string, value: string, namespaces: Namespaces): Attribute {
  const [prefix, localName] = splitName(name);
  const namespaceURI = prefix ? namespaceOf(prefix, namespaces) : null;
  return { name, localName: namespaceURI ? localName : name, namespaceURI, value };
}

/** Throws an `invalid-xml` RinchError that says what is wrong, and where. */
export function parseXmlDocument(xml: string, contentType: string, options?: DocumentOptions): Document {
  const document = new Document(options, contentType);
  checkXmlSize(xml, document);
  const limits = new MarkupLimits(document);
  const root = parseTree(xml, document.limits);
  const pending: Pending[] = [[root, document, BUILT_IN_NAMESPACES, 0]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [source, parent, outer, depth] = next;
    limits.addNodes(1);
    if (source instanceof XmlText) {
      insertOne(document.createTextNode(source.text), parent, null);
      continue;
    }
    const namespaces = namespacesIn(source, outer);
    const [prefix, localName] = splitName(source.name);
    const written = limits.fitting(Object.entries(source.attributes), localName);
    const attributes = written.map(([name, value]) => toAttribute(name, value, namespaces));
    const element = document.newElement(localName, namespaceOf(prefix, namespaces)).initializeAttributes(attributes, prefix || null);
    insertOne(element, limits.isTooDeep(depth) ? (parent.parentElement ?? parent) : parent, null);
    for (const child of source.children.toReversed()) {
      if (child instanceof XmlElement || child instanceof XmlText) pending.push([child, element, namespaces, depth + 1]);
    }
  }
  return document;
}
