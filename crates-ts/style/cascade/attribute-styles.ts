import { DEFAULT_LIMITS } from '../../diagnostics/index.ts';
import { type Element, SVG_NAMESPACE } from '../../dom/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import { DeclarationBlock } from '../sheets/declaration-block.ts';
import { sourceOfElement } from '../sheets/sheet-owners.ts';
import type { SheetSource } from '../sheets/sheet-source.ts';
import type { StyleHost } from '../style-host.ts';
import { CssText } from '../syntax/css-text.ts';
import { presentationalHints } from '../user-agent/index.ts';
import { STYLE_ATTRIBUTE_LAYER } from './matched-rules.ts';
import type { Cascadable } from './rule-entry.ts';

const HINTS_LAYER = { rank: 0 };
const NO_NAMESPACES: ReadonlyMap<string, string> = new Map();
const MOST_TEXTS = 4096;

type Parsed = Map<string, Cascadable>;

/** The declarations that come of an element's attributes. Within a pass, elements with the same text share them. */
export class AttributeStyles {
  private readonly inline: Parsed = new Map();
  private readonly htmlHints: Parsed = new Map();
  private readonly svgHints: Parsed = new Map();

  constructor(private readonly host: StyleHost, private readonly perf: PerfCounters) {}

  clear(): void {
    for (const parsed of [this.inline, this.htmlHints, this.svgHints]) if (parsed.size > 0) parsed.clear();
  }

  inlineStyleOf(element: Element): Cascadable | null {
    const text = element.attributeValue('style');
    if (!text) return null;
    return this.inline.get(text) ?? this.parse(this.inline, text, sourceOfElement(element, this.host), STYLE_ATTRIBUTE_LAYER);
  }

  hintsOf(element: Element): Cascadable | null {
    const text = presentationalHints(element);
    if (text === '') return null;
    const svgAttribute = element.namespaceURI === SVG_NAMESPACE;
    const parsed = svgAttribute ? this.svgHints : this.htmlHints;
    const known = parsed.get(text);
    if (known) return known;
    const baseUrl = element.nodeDocument.baseUrl();
    const source = { file: '', firstLine: 0, baseUrl, quirks: false, svgAttribute, isAuthored: false, limits: DEFAULT_LIMITS };
    return this.parse(parsed, text, source, HINTS_LAYER);
  }

  private parse(parsed: Parsed, text: string, source: SheetSource, layer: Cascadable['layer']): Cascadable {
    this.perf.add(Counter.StyleAttributesParsed);
    const rule = layer === HINTS_LAYER ? 'hints' : 'inline';
    const css = new CssText(text);
    const block = new DeclarationBlock({ css, source, namespaces: NO_NAMESPACES }, 0, css.text.length);
    const cascadable: Cascadable = { rule, origin: 'author', layer, block };
    if (parsed.size >= MOST_TEXTS) parsed.clear();
    parsed.set(text, cascadable);
    return cascadable;
  }
}
