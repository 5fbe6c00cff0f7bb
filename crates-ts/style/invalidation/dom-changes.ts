import {
  type Element, type ElementState, type Node, type Text, asciiLowercase, elementAtOrAfter, elementAtOrBefore, forEachShadowIncluding,
  isElement, isHtmlElement, nextInTree, parseTokens,
} from '../../dom/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import type { RuleSet } from '../cascade/rule-set.ts';
import type { TreeScopes } from '../cascade/tree-scopes.ts';
import { declaredDirection } from '../selectors/linguistic.ts';
import { Looked, type SelectorMatcher, isContent, isEmpty } from '../selectors/matcher.ts';
import { SimpleKind } from '../selectors/selector.ts';
import { findOfType, nextElement, previousElement } from '../selectors/sibling-positions.ts';
import { type Feature, INHERITED_ATTRIBUTES } from './features.ts';
import { type InvalidationSet, Move, type Step } from './invalidation-index.ts';
import type { Invalidator, Place } from './invalidator.ts';

/** A key that an element had until this change. The sets that it guards still count. */
type LostKey = readonly [kind: SimpleKind, name: string];

const NOTHING_LOST: readonly LostKey[] = [];

/** Turns each change of the DOM into the features that selectors can test, and sets off the invalidation sets of those. */
export class DomChanges {
  constructor(
    private readonly scopes: TreeScopes, private readonly invalidator: Invalidator, private readonly matcher: SelectorMatcher,
    private readonly quirks: boolean, private readonly perf: PerfCounters,
  ) {}

  stateChanged(element: Element, flag: ElementState): void {
    this.featureChanged(element, flag);
  }

  attributeChanged(element: Element, qualifiedName: string, oldValue: string | null, value: string | null): void {
    const name = asciiLowercase(qualifiedName);
    const localName = name.slice(name.indexOf(':') + 1);
    const features: Feature[] = localName === name ? [`[${name}]`] : [`[${name}]`, `[${localName}]`];
    const lost: LostKey[] = value === null ? [[SimpleKind.Attribute, name], [SimpleKind.Attribute, localName]] : [];
    if (name === 'class' || name === 'id') {
      const [kind, sign] = name === 'class' ? [SimpleKind.Class, '.' as const] : [SimpleKind.Id, '#' as const];
      const before = new Set(this.namesIn(oldValue, kind));
      for (const each of this.namesIn(value, kind)) if (!before.delete(each)) features.push(`${sign}${each}`);
      for (const each of before) {
        features.push(`${sign}${each}`);
        lost.push([kind, each]);
      }
    }
    for (const feature of features) this.featureChanged(element, feature, lost);
    if (INHERITED_ATTRIBUTES.has(localName)) this.inheritedFeatureChanged(element, `inherited ${localName}`, lost);
    if (element.localName === 'meta' && (name === 'http-equiv' || (name === 'content' && element.hasAttribute('http-equiv')))) {
      this.pragmaChanged(element);
    }
    if (name === 'dir') this.reviewDirection(element.parentNode);
  }

  /** For a child that came or went between `previous` and `next`. */
  childChanged(parent: Node, child: Node, previous: Node | null, next: Node | null): void {
    if (isElement(child)) this.elementChanged(child, { parent, previous: elementAtOrBefore(previous), next: elementAtOrAfter(next) });
    if (isElement(parent) && isContent(child) && isEmpty(parent, child)) this.featureChanged(parent, 'empty');
    this.reviewDirection(parent);
  }

  textChanged(node: Text, oldData: string): void {
    const parent = node.parentNode;
    if (isElement(parent) && (oldData === '') !== (node.data === '') && isEmpty(parent, node)) this.featureChanged(parent, 'empty');
    this.reviewDirection(parent);
  }

  /** After a change of the text in `start`, which may decide the direction of a `dir=auto` element. */
  reviewDirection(start: Node | null): void {
    const { autoDirections } = this.matcher;
    if (!autoDirections) return;
    let element = start;
    while (isElement(element) && declaredDirection(element) === null) element = element.parentNode;
    if (!isElement(element) || declaredDirection(element) !== 'auto') return;
    const known = autoDirections.get(element);
    if (known && known !== this.matcher.noteAutoDirection(element)) this.inheritedFeatureChanged(element, 'inherited dir');
  }

  private namesIn(value: string | null, kind: SimpleKind): readonly string[] {
    const text = value !== null && this.quirks ? asciiLowercase(value) : value;
    return kind === SimpleKind.Class ? parseTokens(text) : text ? [text] : [];
  }

  private elementChanged(child: Element, place: Place): void {
    const { parent, previous, next } = place;
    this.matcher.positions.childrenChanged(parent, child, next === null);
    if (!child.isConnected) this.elementRemoved(child, place);
    if (next) this.featureChanged(next, 'previous-sibling');
    if (previous) this.featureChanged(previous, 'next-sibling');
    if (next && !previous) this.featureChanged(next, 'first-child');
    if (previous && !next) this.featureChanged(previous, 'last-child');
    if (this.matcher.hasLooked(parent, Looked.AtTypes)) {
      const before = findOfType(previous, previousElement, child, this.perf);
      const after = findOfType(next, nextElement, child, this.perf);
      if (after && !before) this.featureChanged(after, 'first-of-type');
      if (before && !after) this.featureChanged(before, 'last-of-type');
    }
    for (const rules of this.scopes.rulesSeeingTree(parent.treeScope)) this.presenceChanged(rules, child, place);
    if (child.localName === 'head' || (child.localName === 'meta' && child.hasAttribute('http-equiv'))) this.pragmaChanged(child);
    // Only the first legend is exempt from its fieldset's `disabled`.
    if (isHtmlElement(child, 'legend') && isHtmlElement(parent, 'fieldset')) this.inheritedFeatureChanged(parent, 'inherited disabled');
  }

  private pragmaChanged(meta: Element): void {
    this.inheritedFeatureChanged(meta.nodeDocument, 'inherited lang');
  }

  private elementRemoved(element: Element, place: Place): void {
    const { hasAnswers } = this.matcher;
    this.invalidator.elementRemoved(element, place);
    forEachShadowIncluding(element, (node) => {
      if (!isElement(node)) return;
      hasAnswers.forget(node);
      this.matcher.positions.forget(node);
    });
  }

  /** What lies inside the child can matter only to the ancestors, through `:has()`. */
  private presenceChanged({ invalidation }: RuleSet, child: Element, place: Place): void {
    const table = invalidation.setsFor('presence');
    if (!table) return;
    const steps = new Set<Step>();
    const sets: InvalidationSet[] = [];
    for (let node: Node | null = child; node; node = invalidation.looksDown ? nextInTree(node, child) : null) {
      if (!isElement(node)) continue;
      if (node !== child) this.perf.add(Counter.StyleNodesVisited);
      table.collect(node, this.quirks, sets);
      for (let set = sets.pop(); set; set = sets.pop()) {
        for (const step of set.steps) if (node === child || step.move === Move.Ancestors) steps.add(step);
      }
    }
    for (const step of steps) this.invalidator.leave(step, place);
  }

  private inheritedFeatureChanged(root: Node, feature: Feature, lost = NOTHING_LOST): void {
    forEachShadowIncluding(root, (node) => {
      if (!isElement(node)) return;
      this.perf.add(Counter.StyleNodesVisited);
      this.featureChanged(node, feature, node === root ? lost : NOTHING_LOST);
    });
  }

  private featureChanged(element: Element, feature: Feature, lost = NOTHING_LOST): void {
    const sets: InvalidationSet[] = [];
    for (const rules of this.scopes.rulesSeeing(element)) {
      const table = rules.invalidation.setsFor(feature);
      if (!table) continue;
      table.collect(element, this.quirks, sets);
      for (const [kind, name] of lost) table.collectKey(kind, name, false, sets);
    }
    for (const set of sets) this.invalidator.apply(set, element);
  }
}
