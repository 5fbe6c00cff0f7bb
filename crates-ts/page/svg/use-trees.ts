// https://svgwg.org/svg2-draft/struct.html#UseShadowTree
import { LIMITS, type Limits, describeExcess } from '../../diagnostics/index.ts';
import { type Element, isShadowRoot, isText, type Node } from '../../dom/index.ts';
import { hrefOf, isSvgElement, localIdOf, referencedElement } from '../../paint/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import { ReferenceIndex } from './reference-index.ts';

/** Of a limit that the copies would overrun, this much is used: enough to show something, and to answer at once. */
const SHARE_WHEN_OVER = 1 / 16;
const NEVER_COPIED = new Set(['style', 'script', 'title', 'desc', 'metadata']);

/** What one `<use>` of the document has read while it was expanded. */
interface Expansion {
  readonly use: Element;
  readonly ids: Set<string>;
  /** The `<use>` elements being expanded, outermost first. */
  readonly chain: Element[];
  nodes: number;
  /** The most nodes that it may copy. */
  readonly room: number;
  isOver: boolean;
  /** It only counts. Each `<use>` of a `<use>` can multiply the copies, so a short file could fill memory. */
  readonly isTrial: boolean;
}

export type ReportAt = (element: Element, code: string, message: string) => void;

export function isCopy({ treeScope }: Node): boolean {
  return isShadowRoot(treeScope) && isSvgElement(treeScope.host, 'use');
}

/** Gives each `<use>` a shadow tree with a copy of what it names, so that the copy inherits its styles. */
export class UseTrees {
  private readonly perf: PerfCounters;
  private readonly limits: Limits;
  private readonly report: ReportAt;
  private readonly sources = new ReferenceIndex();
  /** The number of nodes copied for each `<use>`. */
  private readonly sizes = new Map<Element, number>();
  private readonly stale = new Set<Element>();
  private total = 0;
  private wasCutShort = false;

  constructor(perf: PerfCounters, limits: Limits, report: ReportAt) {
    this.limits = limits;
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
    const { svgUseNodes } = this.limits;
    let trials = this.wasCutShort ? null : this.measure(stale, svgUseNodes);
    if (!trials || this.wasCutShort) {
      // Past the limit, tree order alone must decide which are shown, not the order of the changes.
      const all = [...new Set([...this.sizes.keys(), ...stale])].sort(inTreeOrder);
      trials = this.measure(all, svgUseNodes);
      const firstOver = trials.find(({ isOver }) => isOver);
      if (firstOver) {
        this.reportExcess(firstOver.use, 'svgUseNodes', 'the number of nodes that <use> copies');
        const sources = trials.map(({ ids }) => ids);
        trials = this.measure(all, svgUseNodes * SHARE_WHEN_OVER);
        // A change to any of these may bring the page back under the limit.
        all.forEach((use, index) => this.sources.set(use, [...sources[index]]));
      }
    }
    for (const trial of trials) {
      const copy = trial.isOver ? null : this.expand(trial.use, { ...trial, room: Infinity, isTrial: false }, 0);
      trial.use.attachInternalShadow().replaceChildren(...(copy ? [copy] : []));
    }
  }

  /** Counts what each would copy, until the document's copies come to more than `most`. */
  private measure(uses: readonly Element[], most: number): Expansion[] {
    this.wasCutShort = false;
    for (const use of uses) this.forget(use);
    return uses.map((use) => {
      const room = most - this.total;
      const trial: Expansion = { use, ids: new Set(), chain: [], nodes: 0, room, isOver: this.wasCutShort, isTrial: true };
      if (!trial.isOver) this.expand(use, trial, 0);
      const size = trial.isOver ? 0 : trial.nodes;
      this.wasCutShort = trial.isOver;
      this.sources.set(use, [...trial.ids]);
      this.sizes.set(use, size);
      this.total += size;
      return trial;
    });
  }

  private reportExcess(use: Element, name: 'svgUseNodes' | 'svgDepth', subject: string): void {
    this.report(use, LIMITS[name].code, describeExcess(this.limits, name, subject));
  }

  private forget(use: Element): void {
    this.total -= this.sizes.get(use) ?? 0;
    this.sizes.delete(use);
    this.sources.set(use, []);
  }

  /** A copy of what the `<use>` names. */
  private expand(use: Element, expansion: Expansion, depth: number): Node | null {
    expansion.chain.push(use);
    const target = this.targetOf(use, expansion);
    const copy = target && this.copy(target, expansion, depth);
    expansion.chain.pop();
    return copy;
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
    if (depth >= this.limits.svgDepth) {
      this.reportExcess(expansion.use, 'svgDepth', 'the nesting of what <use> copies');
      return null;
    }
    expansion.isOver ||= ++expansion.nodes > expansion.room;
    if (expansion.isOver) return null;
    this.perf.add(expansion.isTrial ? Counter.SvgNodesVisited : Counter.SvgNodesCopied);
    const copy = expansion.isTrial ? null : node.shallowCopy(node.nodeDocument);
    if (isSvgElement(node, 'use')) {
      const shown = this.expand(node, expansion, depth + 1);
      (copy as Element | null)?.attachInternalShadow().replaceChildren(...(shown ? [shown] : []));
    }
    for (let child = node.firstChild; child && !expansion.isOver; child = child.nextSibling) {
      const childCopy = this.copy(child, expansion, depth + 1);
      if (childCopy) copy?.appendChild(childCopy);
    }
    return copy;
  }
}

function inTreeOrder(one: Node, other: Node): number {
  const FOLLOWS = 4;
  return one.compareDocumentPosition(other) & FOLLOWS ? -1 : 1;
}
