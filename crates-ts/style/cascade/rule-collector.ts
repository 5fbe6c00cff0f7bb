import { type Element, type ShadowRoot, isShadowRoot, parseTokens } from '../../dom/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import type { PseudoElement } from '../computed/index.ts';
import type { ContainerQuery } from '../conditions/container-query.ts';
import { AncestorFilter } from '../selectors/ancestor-filter.ts';
import type { KeyTable } from '../selectors/key-table.ts';
import { SelectorMatcher } from '../selectors/matcher.ts';
import type { StyleHost } from '../style-host.ts';
import { AttributeStyles } from './attribute-styles.ts';
import { type Match, type MatchedRules, MatchedRulesTree } from './matched-rules.ts';
import type { RuleEntry, RuleSet } from './rule-set.ts';
import { scopeProximity } from './scope-proximity.ts';
import type { TreeScopes } from './tree-scopes.ts';

const UNSCOPED = 2 ** 30;

/** Finds the rules that match an element, tree by tree: https://drafts.csswg.org/css-cascade/#cascade-context */
export class RuleCollector {
  readonly matcher: SelectorMatcher;
  /** Holds the flat-tree ancestors of the element that is matched. */
  readonly ancestors = new AncestorFilter();
  /** Of the last element matched. */
  pseudoBits = 0;
  private readonly attributes: AttributeStyles;
  private readonly tree: MatchedRulesTree;
  private readonly matches: Match[] = [];
  /** The matches in the tree at hand, in order. */
  private readonly found: RuleEntry[] = [];
  private readonly buckets: RuleEntry[][] = [];
  private readonly proximities = new Map<RuleEntry, number>();

  constructor(
    private readonly scopes: TreeScopes, host: StyleHost, private readonly quirks: boolean, private readonly perf: PerfCounters,
    private readonly holds: (query: ContainerQuery) => boolean,
  ) {
    this.matcher = new SelectorMatcher(quirks, perf);
    this.tree = new MatchedRulesTree(host.diagnostics);
    this.attributes = new AttributeStyles(host, perf);
  }

  endPass(): void {
    this.tree.clear();
    this.attributes.clear();
    this.matcher.forgetResults();
  }

  matchElement(element: Element): MatchedRules {
    const { scopes, matches } = this;
    const { userAgent } = scopes;
    const root = element.treeScope;
    const host = isShadowRoot(root) ? root.host : null;
    matches.length = 0;
    this.pseudoBits = 0;

    this.collect(userAgent, userAgent.elementRules, element);
    if (host && element.pseudoName !== null) this.collectBehind(userAgent, host, element);
    this.endTree();
    const hints = this.attributes.hintsOf(element);
    if (hints) matches.push(hints, null);
    if (element.shadow) this.collectHostRules(element, null);
    if (element.slotLink) this.collectSlottedRules(element, element.slotLink.slot);

    const own = scopes.rulesWithin(root);
    if (own) this.collect(own, own.elementRules, element);
    this.endTree(this.attributes.inlineStyleOf(element));
    if (host) this.collectOuterRules(element, root as ShadowRoot);
    return this.tree.intern(matches, null);
  }

  matchPseudo(element: Element, pseudo: PseudoElement): MatchedRules {
    const { userAgent } = this.scopes;
    this.matches.length = 0;
    this.collect(userAgent, userAgent.pseudoRules.get(pseudo), element);
    this.endTree();
    if (element.shadow) this.collectHostRules(element, pseudo);
    const own = this.scopes.rulesWithin(element.treeScope);
    if (own) this.collect(own, own.pseudoRules.get(pseudo), element);
    this.endTree();
    return this.tree.intern(this.matches, pseudo);
  }

  private endTree(inlineStyle: Match = null): void {
    const { found, matches } = this;
    if (found.length === 0 && !inlineStyle) return;
    for (let index = 0; index < found.length; index++) matches.push(found[index]);
    if (inlineStyle) matches.push(inlineStyle);
    matches.push(null);
    found.length = 0;
    if (this.proximities.size > 0) this.proximities.clear();
  }

  /** `behind` is the element that the rules style, when that is a pseudo-element of the one that they match. */
  private collect(rules: RuleSet, table: KeyTable<RuleEntry[]> | undefined, element: Element, behind: Element | null = null): void {
    if (!table) return;
    const { buckets, ancestors } = this;
    this.matcher.host = rules.host;
    table.collect(element, this.quirks, buckets);
    for (let bucket = buckets.pop(); bucket; bucket = buckets.pop()) {
      for (let index = 0; index < bucket.length; index++) {
        if (ancestors.mayHaveAll(bucket[index].ancestorSlots)) this.test(bucket[index], element, behind);
      }
    }
  }

  private collectBehind(rules: RuleSet, host: Element, element: Element): void {
    this.collect(rules, rules.pseudoRules.get(element.pseudoName!), host, element);
  }

  private collectHostRules(host: Element, pseudo: PseudoElement | null): void {
    const rules = this.scopes.rulesOf(host.shadow);
    if (!rules) return;
    this.matcher.host = host;
    for (const entry of rules.hostRules) {
      const styled = entry.pseudoBit === 0 ? (entry.selector.target?.names[0] ?? null) : null;
      if (styled === pseudo) this.test(entry, host, null);
    }
    this.endTree();
  }

  /** A slot may itself be slotted; the innermost tree comes first. */
  private collectSlottedRules(element: Element, slot: Element): void {
    if (element.localName === 'slot' && isShadowRoot(element.treeScope)) return;
    if (slot.slotLink) this.collectSlottedRules(element, slot.slotLink.slot);
    const rules = this.scopes.rulesOf(slot.treeScope);
    if (!rules) return;
    this.matcher.host = rules.host;
    for (const entry of rules.slottedRules) this.test(entry, slot, element);
    this.endTree();
  }

  /** The rules that reach into a shadow tree: a control's pseudo-elements, and `::part()`. */
  private collectOuterRules(element: Element, root: ShadowRoot): void {
    const outer = this.scopes.rulesOf(root.host.treeScope);
    if (outer && element.pseudoName !== null) this.collectBehind(outer, root.host, element);
    this.endTree();
    let names = root.isInternal ? [] : parseTokens(element.getAttribute('part'));
    if (names.length > 0) this.collectPartRules(this.scopes.rulesOf(root), root.host, element, names);
    for (let host: Element | null = root.host; host && names.length > 0; ) {
      const { treeScope }: Element = host;
      this.collectPartRules(this.scopes.rulesOf(treeScope), host, element, names);
      names = exportedParts(host, names);
      host = isShadowRoot(treeScope) ? treeScope.host : null;
    }
  }

  private collectPartRules(rules: RuleSet | null, host: Element, part: Element, names: readonly string[]): void {
    if (!rules) return;
    this.matcher.host = rules.host;
    for (const entry of rules.partRules) {
      if (entry.selector.target!.names.every((name) => names.includes(name))) this.test(entry, host, part);
    }
    this.endTree();
  }

  private test(entry: RuleEntry, element: Element, behind: Element | null): void {
    const { matcher } = this;
    const { selector, scope } = entry;
    if ((this.pseudoBits & entry.pseudoBit) !== 0) return;
    this.perf.add(Counter.SelectorsTested);
    if (scope) {
      const proximity = scopeProximity(matcher, scope, selector.subject, element);
      if (proximity < 0) return;
      this.proximities.set(entry, proximity);
    } else if (!matcher.matches(selector.subject, element)) return;
    if (behind && !matcher.matches(selector.target!.compound, behind)) return;
    if (entry.pseudoBit !== 0) this.pseudoBits |= entry.pseudoBit;
    else if (entry.containers.length === 0 || entry.containers.every((queries) => queries.some(this.holds))) this.insert(entry);
  }

  /** An entry that is filed under two keys may come twice. */
  private insert(entry: RuleEntry): void {
    const { found } = this;
    let place = found.length;
    while (place > 0 && this.compare(found[place - 1], entry) > 0) place--;
    if (place > 0 && found[place - 1] === entry) return;
    for (let index = found.length; index > place; index--) found[index] = found[index - 1];
    found[place] = entry;
  }

  private compare(a: RuleEntry, b: RuleEntry): number {
    return a.layer.rank - b.layer.rank || a.selector.specificity - b.selector.specificity
      || this.proximityOf(b) - this.proximityOf(a) || a.order - b.order;
  }

  private proximityOf(entry: RuleEntry): number {
    return entry.scope ? this.proximities.get(entry)! : UNSCOPED;
  }
}

/** https://drafts.csswg.org/css-shadow-parts/#exportparts-attr */
function exportedParts(host: Element, names: readonly string[]): string[] {
  return (host.getAttribute('exportparts') ?? '').split(',').flatMap((mapping) => {
    const [inner, outer = inner, ...rest] = mapping.split(':').map((name) => name.trim());
    return rest.length === 0 && names.includes(inner) ? [outer] : [];
  });
}
