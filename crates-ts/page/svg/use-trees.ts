// https://svgwg.org/svg2-draft/struct.html#UseShadowTree
import { type Element, isShadowRoot, isText, type Node } from '../../dom/index.ts';
import { hrefOf, isSvgElement, localIdOf, referencedElement } from '../../paint/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import { ReferenceIndex } from './reference-index.ts';

/** Each `<use>` of a `<use>` can multiply the copies, so a short file could fill memory. */
export const MOST_COPIED_NODES = 100_000;
const DEEPEST_COPY = 200;
const NEVER_COPIED = new Set(['style', 'script', 'title', 'desc', 'metadata']);

/** What one `<use>` of the document has read while it was expanded. */
interface Expansion {
  readonly use: Element;
  readonly ids: Set<string>;
  /** The `<use>` elements being expanded, outermost first. */
  readonly chain: Element[];
  nodes: number;
}

export type ReportAt = (element: Element, code: string, message: string) => void;

export function isCopy({ treeScope }: Node): boolean {
  return isShadowRoot(treeScope) && isSvgElement(treeScope.host, 'use');
}

/** Gives each `<use>` a shadow tree with a copy of what it names, so that the copy inherits its styles. */
export class UseTrees {
  private readonly perf: PerfCounters;
  private readonly report: ReportAt;
  private readonly sources = new ReferenceIndex();
  /** The number of nodes copied for each `<use>`. */
  private readonly sizes = new Map<Element, number>();
  private readonly stale = new Set<Element>();
  private total = 0;
  private wasCutShort = false;

  constructor(perf: PerfCounters, report: ReportAt) {
    this.perf = perf;
    this.report = report;
  }

  get needsUpdate(): boolean {
    return this.stale.size > 0;
  }

  /** It is new, or names something else. */
  add(use: Element): void {
    this.stale.add(use);
  }

  remove(use: Element): void {
    this.forget(use);
    this.stale.delete(use);
    if (this.wasCutShort) for (const other of this.sizes.keys()) this.stale.add(other);
  }

  /** The element with this id is another, or something in it changed. */
  sourceChanged(id: string): void {
    for (const use of this.sources.referrersOf(id)) this.stale.add(use);
  }

  update(): void {
    if (this.stale.size === 0) return;
    const stale = [...this.stale];
    this.stale.clear();
    if (!this.wasCutShort) this.expandAll(stale);
    // Past the bound, tree order alone must decide which are shown, not the order of the changes.
    if (this.wasCutShort) this.expandAll([...new Set([...this.sizes.keys(), ...stale])].sort(inTreeOrder));
  }

  private expandAll(uses: readonly Element[]): void {
    this.wasCutShort = false;
    for (const use of uses) this.forget(use);
    for (const use of uses) {
      const expansion: Expansion = { use, ids: new Set(), chain: [], nodes: 0 };
      this.expand(use, use, expansion, 0);
      this.sources.set(use, [...expansion.ids]);
      this.sizes.set(use, expansion.nodes);
    }
  }

  private forget(use: Element): void {
    this.total -= this.sizes.get(use) ?? 0;
    this.sizes.delete(use);
    this.sources.set(use, []);
  }

  /** `host` is `original`, or a copy of it. */
  private expand(original: Element, host: Element, expansion: Expansion, depth: number): void {
    expansion.chain.push(original);
    const target = this.targetOf(original, expansion);
    const copy = target && this.copy(target, expansion, depth);
    expansion.chain.pop();
    host.attachInternalShadow().replaceChildren(...(copy ? [copy] : []));
  }

  private targetOf(use: Element, { ids, chain }: Expansion): Element | null {
    const href = hrefOf(use);
    if (href === '') return null;
    const id = localIdOf(href, use);
    const target = referencedElement(href, use);
    if (id !== null) ids.add(id);
    if (id === null) this.report(use, 'svg-unsupported', `<use> cannot show "${href}": it shows only elements of its own document`);
    else if (!target) this.report(use, 'svg-missing-reference', `<use> names "${href}", but no SVG element has that id`);
    else if (chain.some((each) => target.contains(each))) this.report(use, 'svg-reference-cycle', `"${href}" would contain itself`);
    else return target;
    return null;
  }

  private copy(node: Node, expansion: Expansion, depth: number): Node | null {
    if (!isText(node) && (!isSvgElement(node) || NEVER_COPIED.has(node.localName))) return null;
    if (this.total === MOST_COPIED_NODES || depth > DEEPEST_COPY) {
      this.wasCutShort ||= this.total === MOST_COPIED_NODES;
      const limits = `${MOST_COPIED_NODES} nodes in a document, ${DEEPEST_COPY} deep`;
      this.report(expansion.use, 'svg-too-complex', `<use> copies at most ${limits}: the rest is not drawn`);
      return null;
    }
    this.total++;
    expansion.nodes++;
    this.perf.add(Counter.SvgNodesCopied);
    const copy = node.shallowCopy(node.nodeDocument);
    if (isSvgElement(node, 'use')) this.expand(node, copy as Element, expansion, depth + 1);
    for (let child = node.firstChild; child && !this.wasCutShort; child = child.nextSibling) {
      const childCopy = this.copy(child, expansion, depth + 1);
      if (childCopy) copy.appendChild(childCopy);
    }
    return copy;
  }
}

function inTreeOrder(one: Node, other: Node): number {
  const FOLLOWS = 4;
  return one.compareDocumentPosition(other) & FOLLOWS ? -1 : 1;
}
