import { type Element, type ShadowRoot, isShadowRoot, parseTokens } from '../../dom/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import type { PseudoElement } from '../computed/index.ts';
import type { ContainerQuery } from '../conditions/container-query.ts';
import { AncestorFilter } from '../selectors/ancestor-filter.ts';
import { SelectorMatcher } from '../selectors/matcher.ts';
import { type ScrollControl, filingNameOf, matchesScrollControl } from '../selectors/scroll-controls.ts';
import type { StyleHost } from '../style-host.ts';
import { AttributeStyles } from './attribute-styles.ts';
import { type Match, type MatchedRules, MatchedRulesTree } from './matched-rules.ts';
import type { Cascadable, RuleEntry, RuleSet } from './rule-set.ts';
import { scopeProximity } from './scope-proximity.ts';
import type { TreeScopes } from './tree-scopes.ts';

/** What is being styled: an element, or its pseudo-element, which an element of an internal shadow tree may stand behind. */
interface Subject {
  readonly element: Element;
  readonly pseudo: string | null;
  readonly behind: Element | null;
}

const UNSCOPED = 2 ** 30;

/** Finds the rules that match an element, tree by tree: https://drafts.csswg.org/css-cascade/#cascade-context */
export class RuleCollector {
  readonly matcher: SelectorMatcher;
  /** Holds the flat-tree ancestors of the element that is matched. */
  readonly ancestors = new AncestorFilter();
  /** Of the last element matched. */
  pseudoBits = 0;
  /** Whether rules in `@starting-style` apply, and whether the last match came across one. */
  isStarting = false;
  hasMetStartingRule = false;
  private control: ScrollControl | null = null;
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

  /** Reports what was wrong in a block that applies without a selector, as a keyframe does. */
  reportFindings(block: Cascadable['block']): void {
    this.tree.report(block);
  }

  /** `control` describes the pseudo-element, if it is a scroll control. */
  match(element: Element, pseudo: PseudoElement | null, control: ScrollControl | null): MatchedRules {
    const { matches } = this;
    const { userAgent } = this.scopes;
    const { treeScope, pseudoName } = element;
    const owner = !pseudo && pseudoName !== null && isShadowRoot(treeScope) ? treeScope.host : null;
    const subject: Subject = { element, pseudo: filingNameOf(pseudo), behind: null };
    const asPseudoElement: Subject | null = owner && { element: owner, pseudo: pseudoName, behind: element };
    matches.length = 0;
    // A match that threw may have left some.
    if (this.found.length + this.buckets.length > 0) this.found.length = this.buckets.length = 0;
    this.pseudoBits = 0;
    this.hasMetStartingRule = false;
    this.control = control;

    this.collect(userAgent, subject);
    if (asPseudoElement) this.collect(userAgent, asPseudoElement);
    this.endTree();
    const hints = pseudo ? null : this.attributes.hintsOf(element);
    if (hints) matches.push(hints, null);
    this.collectAuthorRules(subject, pseudo ? null : this.attributes.inlineStyleOf(element));
    if (asPseudoElement) this.collectAuthorRules(asPseudoElement, null);
    return this.tree.intern(matches, pseudo);
  }

  /** From the innermost tree to the outermost. */
  private collectAuthorRules(subject: Subject, inlineStyle: Match): void {
    const { attachedShadow: shadow, slotLink, treeScope, localName } = subject.element;
    if (shadow) this.collectHostRules(subject);
    if (slotLink && !(localName === 'slot' && isShadowRoot(treeScope))) this.collectSlottedRules(subject, slotLink.slot);
    const own = this.scopes.rulesWithin(treeScope);
    if (own) this.collect(own, subject);
    this.endTree(inlineStyle);
    if (isShadowRoot(treeScope) && !treeScope.isInternal) this.collectOuterRules(subject, treeScope);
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

  private collect(rules: RuleSet, { element, pseudo, behind }: Subject): void {
    const { buckets, ancestors } = this;
    this.matcher.host = rules.host;
    rules.tables.get(pseudo)?.collect(element, this.quirks, buckets);
    for (let bucket = buckets.pop(); bucket; bucket = buckets.pop()) {
      for (let index = 0; index < bucket.length; index++) {
        if (ancestors.mayHaveAll(bucket[index].ancestorSlots)) this.test(bucket[index], element, behind);
      }
    }
  }

  private collectHostRules({ element, pseudo, behind }: Subject): void {
    this.matcher.host = element;
    for (const entry of this.scopes.rulesOf(element.attachedShadow)?.hostRules ?? []) {
      if (entry.pseudo === pseudo) this.test(entry, element, behind);
    }
    this.endTree();
  }

  /** A slot may itself be slotted. */
  private collectSlottedRules(subject: Subject, slot: Element): void {
    if (slot.slotLink) this.collectSlottedRules(subject, slot.slotLink.slot);
    const rules = this.scopes.rulesOf(slot.treeScope);
    if (!rules) return;
    this.matcher.host = rules.host;
    for (const entry of rules.slottedRules) if (entry.pseudo === subject.pseudo) this.test(entry, slot, subject.element);
    this.endTree();
  }

  /** `:host::part()` in the part's own tree, and then `::part()` in each tree that the part is exported to. */
  private collectOuterRules(subject: Subject, root: ShadowRoot): void {
    let names = parseTokens(subject.element.getAttribute('part'));
    if (names.length > 0) this.collectPartRules(this.scopes.rulesOf(root), root.host, subject, names);
    for (let host: Element | null = root.host; host && names.length > 0; ) {
      const { treeScope }: Element = host;
      this.collectPartRules(this.scopes.rulesOf(treeScope), host, subject, names);
      names = exportedParts(host, names);
      host = isShadowRoot(treeScope) ? treeScope.host : null;
    }
  }

  private collectPartRules(rules: RuleSet | null, host: Element, { element, pseudo }: Subject, names: readonly string[]): void {
    if (!rules) return;
    this.matcher.host = rules.host;
    for (const entry of rules.partRules) {
      if (entry.pseudo === pseudo && entry.selector.target!.names.every((name) => names.includes(name))) this.test(entry, host, element);
    }
    this.endTree();
  }

  /** `target` must match what follows the pseudo-element, or stands in `::slotted()`. */
  private test(entry: RuleEntry, element: Element, target: Element | null): void {
    const { matcher } = this;
    const { selector, scope } = entry;
    if ((this.pseudoBits & entry.pseudoBit) !== 0) return;
    this.hasMetStartingRule ||= entry.isStarting;
    if (entry.isStarting && !this.isStarting) return;
    this.perf.add(Counter.SelectorsTested);
    if (scope) {
      const proximity = scopeProximity(matcher, scope, selector.subject, element);
      if (proximity < 0) return;
      this.proximities.set(entry, proximity);
    } else if (!matcher.matches(selector.subject, element)) return;
    if (target && !matcher.matches(selector.target!.compound, target)) return;
    if (this.control && (target || !matchesScrollControl(selector.target!.names[1], selector.target!.compound, this.control))) return;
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
