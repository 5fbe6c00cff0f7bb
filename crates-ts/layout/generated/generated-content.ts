import { type Document, type Element, firstFlatChild, flatParent, isElement, nextFlatSibling, type Node } from '../../dom/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import { type ComputedStyle, type PseudoElement, pseudoStyleOf, styleOf } from '../../style/index.ts';
import { changesCounters } from './apply-counters.ts';
import {
  contentItems, defaultMarker, dependsOnEarlierContent, type GeneratedPart, generateMarker, generateParts, type Marker,
} from './content.ts';
import { affectsOrdinals, hasNumberedMarker, isList, isListItem, LIST_ITEM, listAround } from './lists.ts';
import { containsStyle, type ContentListener, NumberingPass } from './numbering-pass.ts';
import { type NumberingState, START_STATE } from './numbering-state.ts';
import { type GeneratedPseudo, LEADING_PSEUDOS, NumberingTree } from './numbering-tree.ts';

const GENERATED_PSEUDOS: readonly GeneratedPseudo[] = [...LEADING_PSEUDOS, 'after', 'scroll-marker-group'];

const isRendered = (style: ComputedStyle | null): style is ComputedStyle => style !== null && style.box.display !== 'none';

function takesPart(style: ComputedStyle | null): boolean {
  return isRendered(style) && (changesCounters(style) || isListItem(style) || contentItems(style).some(dependsOnEarlierContent));
}

function readsOrdinal(pseudoStyle: ComputedStyle | null): boolean {
  return hasNumberedMarker(pseudoStyle) || contentItems(pseudoStyle).some((item) => item.type === 'counter' && item.name === LIST_ITEM);
}

/** Whether all that numbering reads is the same. The style engine makes new groups of equal values, so some are compared as text. */
function numbersAlike(a: ComputedStyle, b: ComputedStyle): boolean {
  return a.box.display === b.box.display && a.box.isListItem === b.box.isListItem
    && containsStyle(a) === containsStyle(b) && a.font.lang === b.font.lang
    && a.box.scrollMarkerGroup[0] === b.box.scrollMarkerGroup[0]
    && (a.generated === b.generated || JSON.stringify(a.generated) === JSON.stringify(b.generated))
    && (a.structure === b.structure || JSON.stringify(a.structure) === JSON.stringify(b.structure));
}

/** The text of `::before`, `::after` and markers. Only elements that use a counter or a quote cost anything. */
export class GeneratedContent {
  private readonly tree: NumberingTree;
  /** Elements with new styles that may take part in numbering. They are looked at once all styles are known. */
  private readonly candidates = new Set<Element>();
  private readonly attributeReaders = new Map<Element, Set<GeneratedPseudo>>();

  constructor(document: Document, private readonly perf: PerfCounters) {
    this.tree = new NumberingTree(document, perf);
  }

  /** True after a change of an attribute that no style depends on, too. */
  get needsUpdate(): boolean {
    return this.tree.root.isDirty || this.candidates.size > 0 || this.attributeReaders.size > 0;
  }

  styleChanged(element: Element, pseudo: PseudoElement | null, old: ComputedStyle | null, next: ComputedStyle | null): void {
    if (pseudo !== null && !GENERATED_PSEUDOS.includes(pseudo as GeneratedPseudo)) return;
    // An element that gets a first style may have moved in the flat tree.
    if (pseudo === null && (old === null || !isRendered(next))) this.tree.remove(element);
    const entry = this.tree.find(element);
    const isCandidate = takesPart(next);
    if ((entry === undefined && !isCandidate) || (old !== null && next !== null && numbersAlike(old, next))) return;
    entry?.markDirty();
    if (isCandidate) this.candidates.add(element);
  }

  childRemoved(_parent: Node, child: Node): void {
    this.tree.remove(child);
  }

  flatChildrenChanged(parent: Element): void {
    const children: Node[] = [];
    for (let child = this.tree.find(parent)?.firstChild; child; child = child.next) children.push(child.node);
    this.perf.add(Counter.BoxNodesVisited, children.length);
    for (const child of children) if (flatParent(child) !== parent) this.tree.remove(child);
  }

  attributeChanged(element: Element, name: string): void {
    if (affectsOrdinals(element, name)) this.tree.find(element)?.markDirty();
    for (const pseudo of GENERATED_PSEUDOS) {
      const items = contentItems(pseudoStyleOf(element, pseudo));
      if (!items.some((item) => item.type === 'attr' && item.name.toLowerCase() === name.toLowerCase())) continue;
      this.attributeReaders.set(element, (this.attributeReaders.get(element) ?? new Set()).add(pseudo));
      this.tree.find(element)?.markDirty();
    }
  }

  /** Between resolving styles and building boxes. Names the pseudo-elements whose text changed, even under the same style. */
  update(changed: ContentListener): void {
    for (const element of this.candidates) this.consider(element);
    if (this.candidates.size > 0) this.candidates.clear();
    if (this.tree.root.isDirty) new NumberingPass(this.perf, changed).numberChildren(this.tree.root, START_STATE);
    if (this.attributeReaders.size === 0) return;
    for (const [element, pseudos] of this.attributeReaders) {
      if (!element.isConnected || this.tree.find(element) !== undefined) continue;
      for (const pseudo of pseudos) changed(element, pseudo);
    }
    this.attributeReaders.clear();
  }

  contentOf(element: Element, pseudo: GeneratedPseudo, style: ComputedStyle): readonly GeneratedPart[] {
    return generateParts(element, style, this.stateAt(element, pseudo));
  }

  /** A `::marker`, or the marker of a `::before` or `::after` that is a list item. Its text includes the suffix, as in "1. ". */
  markerOf(element: Element, pseudo: GeneratedPseudo, style: ComputedStyle): Marker | null {
    const state = this.stateAt(element, pseudo);
    return pseudo === 'marker' ? generateMarker(element, style, state) : defaultMarker(style, state);
  }

  private stateAt(element: Element, pseudo: GeneratedPseudo): NumberingState {
    return this.tree.find(element)?.readings[pseudo]?.state ?? START_STATE;
  }

  private consider(element: Element): void {
    const style = element.isConnected ? styleOf(element) : null;
    if (!isRendered(style)) return;
    const pseudoStyles = GENERATED_PSEUDOS.map((pseudo) => pseudoStyleOf(element, pseudo));
    const ownList = isListItem(style) ? listAround(flatParent(element) as Node) : null;
    if (ownList !== null && hasNumberedMarker(style)) this.numberList(ownList);
    if (pseudoStyles.some(readsOrdinal)) {
      // `counters()` reads the outer lists too.
      for (let node: Node | null = element; node; node = flatParent(node)) if (isList(node)) this.numberList(node);
      if (!isList(listAround(element))) this.numberList(this.tree.root.node);
    }
    const isCountedItem = ownList !== null && this.tree.find(ownList)?.isNumbered;
    const usesNumbering = changesCounters(style) || pseudoStyles.some(takesPart);
    if (isCountedItem || usesNumbering) this.tree.enrol(element);
  }

  /** The items of a list with bullets are left alone until something reads their ordinals. */
  private numberList(list: Node): void {
    const entry = this.tree.enrol(list);
    if (entry.isNumbered) return;
    entry.isNumbered = true;
    this.enrolItems(list);
  }

  private enrolItems(parent: Node): void {
    for (let child = firstFlatChild(parent); child; child = nextFlatSibling(child)) {
      this.perf.add(Counter.BoxNodesVisited);
      if (!isElement(child) || !isRendered(styleOf(child))) continue;
      if (isListItem(styleOf(child))) this.tree.enrol(child);
      if (!isList(child)) this.enrolItems(child);
    }
  }
}
