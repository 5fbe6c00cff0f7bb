import { type Element, type ShadowRoot, isShadowRoot, parseTokens } from '../../dom/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import type { PseudoElement } from '../computed/index.ts';
import type { ContainerQuery } from '../conditions/container-query.ts';
import { AncestorFilter } from '../selectors/ancestor-filter.ts';
import { SelectorMatcher } from '../selectors/matcher.ts';
import { type ScrollControl, filingNameOf, matchesScrollControl } from '../selectors/scroll-controls.ts';
import type { StyleHost } from '../style-host.ts';
import { AttributeStyles } from './attribute-styles.ts';
import { type Check, Likenesses } from './likeness.ts';
import { type Match, type MatchedRules, MatchedRulesTree } from './matched-rules.ts';
import type { NodeStyle } from './node-style.ts';
import type { Cascadable, RuleEntry } from './rule-entry.ts';
import type { RuleSet } from './rule-set.ts';
import { ScopeRoots } from './scope-roots.ts';
import type { TreeScopes } from './tree-scopes.ts';

/** What is being styled: an element, or its pseudo-element, which an element of an internal shadow tree may stand behind. */
interface Subject {
  readonly element: Element;
  readonly pseudo: string | null;
  readonly behind: Element | null;
}

const UNSCOPED = 2 ** 30;
/** Up to this many, inserting each beats the set-up of a general sort. */
const FEW_MATCHES = 32;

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
  private readonly lastingTree = new MatchedRulesTree(true, (block) => this.reportFindings(block));
  private readonly passingTree = new MatchedRulesTree(false, (block) => this.reportFindings(block));
  private readonly reported = new WeakSet<Cascadable['block']>();
  private readonly likenesses: Likenesses;
  /** While a match may serve like elements too: the selectors that each must still be checked against. */
  private checks: Check[] | null = null;
  private readonly scopeRoots: ScopeRoots;
  private readonly matches: Match[] = [];
  /** The matches in the tree at hand. */
  private readonly found: RuleEntry[] = [];
  private readonly buckets: RuleEntry[][] = [];
  private readonly proximities = new Map<RuleEntry, number>();

  constructor(
    private readonly scopes: TreeScopes, private readonly host: StyleHost, private readonly quirks: boolean,
    private readonly perf: PerfCounters, private readonly holds: (query: ContainerQuery) => boolean,
  ) {
    this.matcher = new SelectorMatcher(quirks, perf);
    this.scopeRoots = new ScopeRoots(this.matcher, perf);
    this.likenesses = new Likenesses((id) => scopes.documentRules?.ids.has(id.toLowerCase()) ?? false);
    this.attributes = new AttributeStyles(host, perf);
  }

  endPass(): void {
    this.passingTree.clear();
    this.likenesses.clear();
    this.attributes.clear();
    this.scopeRoots.clear();
    this.matcher.forgetResults();
    this.matcher.host = null;
  }

  /** After a throw, part of the way through a match. */
  recover(): void {
    this.found.length = this.buckets.length = 0;
    this.checks = null;
    this.isStarting = false;
    this.ancestors.clear();
    this.matcher.recover();
  }

  forgetRules(): void {
    this.lastingTree.clear();
    this.matches.length = 0;
  }

  /** Reports what was wrong in a block, the first time that it applies. */
  reportFindings(block: Cascadable['block']): void {
    const { findings } = block.declarations;
    if (findings.length === 0 || this.reported.has(block)) return;
    this.reported.add(block);
    for (const finding of findings) finding(this.host.diagnostics);
  }

  /** As `match`, but it takes the rules of a like element where it can. */
  matchAmongMany(data: NodeStyle): MatchedRules {
    const { element } = data;
    const likeness = this.likenesses.of(data);
    if (!likeness) return this.match(element, null, null);
    for (const { checks, matched, pseudoBits } of likeness.precedents) {
      if (!this.passes(checks, element)) continue;
      this.perf.add(Counter.StyleMatchesShared);
      this.pseudoBits = pseudoBits;
      this.hasMetStartingRule = false;
      return matched;
    }
    this.checks = [];
    const matched = this.match(element, null, null);
    if (this.checks && !this.hasMetStartingRule) likeness.remember({ checks: this.checks, matched, pseudoBits: this.pseudoBits });
    this.checks = null;
    return matched;
  }

  private passes(checks: readonly Check[], element: Element): boolean {
    this.matcher.host = null;
    for (let index = 0; index < checks.length; index++) {
      this.perf.add(Counter.SelectorsTested);
      if (this.matcher.matches(checks[index].entry.selector.subject, element) !== checks[index].matches) return false;
    }
    return true;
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
    this.pseudoBits = 0;
    this.hasMetStartingRule = false;
    this.control = control;

    this.collect(userAgent, subject);
    if (asPseudoElement) this.collect(userAgent, asPseudoElement);
    this.endTree();
    const hints = pseudo ? null : this.attributes.hintsOf(element);
    if (hints) matches.push(hints, null);
    const inlineStyle = pseudo ? null : this.attributes.inlineStyleOf(element);
    this.collectAuthorRules(subject, inlineStyle);
    if (asPseudoElement) this.collectAuthorRules(asPseudoElement, null);
    return (hints || inlineStyle ? this.passingTree : this.lastingTree).intern(matches, pseudo);
  }

  /** From the innermost tree to the outermost. */
  private collectAuthorRules(subject: Subject, inlineStyle: Match): void {
    const { attachedShadow: shadow, slotLink, treeScope, localName } = subject.element;
    if (shadow) this.collectHostRules(subject);
    if (slotLink && !(localName === 'slot' && isShadowRoot(treeScope))) this.collectSlottedRules(subject);
    const own = this.scopes.rulesWithin(treeScope);
    if (own) this.collect(own, subject);
    this.endTree(inlineStyle);
    if (isShadowRoot(treeScope) && !treeScope.isInternal) this.collectOuterRules(subject, treeScope);
  }

  private endTree(inlineStyle: Match = null): void {
    const { found, matches } = this;
    if (found.length === 0 && !inlineStyle) return;
    this.sortFound();
    // An entry that is filed under two keys may come twice.
    for (let index = 0; index < found.length; index++) if (index === 0 || found[index] !== found[index - 1]) matches.push(found[index]);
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
  private collectSlottedRules(subject: Subject): void {
    const slots: Element[] = [];
    for (let link = subject.element.slotLink; link; link = link.slot.slotLink) slots.push(link.slot);
    for (const slot of slots.reverse()) this.collectRulesOfSlot(subject, slot);
  }

  private collectRulesOfSlot(subject: Subject, slot: Element): void {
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
    const { scope, containers, isStarting } = entry.placement;
    if ((this.pseudoBits & entry.pseudoBit) !== 0) return;
    this.hasMetStartingRule ||= isStarting;
    if (isStarting && !this.isStarting) return;
    this.perf.add(Counter.SelectorsTested);
    const { selector } = entry;
    if (scope) {
      this.checks = null;
      const proximity = this.scopeRoots.proximity(scope, selector.subject, element);
      if (proximity < 0) return;
      this.proximities.set(entry, proximity);
    } else {
      matcher.hasReadMore = false;
      const matches = matcher.matches(selector.subject, element);
      if (matcher.hasReadMore) this.checks?.push({ entry, matches });
      if (!matches) return;
    }
    if (target && !matcher.matches(selector.target!.compound, target)) return;
    if (this.control && (target || !matchesScrollControl(selector.target!.names[1], selector.target!.compound, this.control))) return;
    if (entry.pseudoBit !== 0) this.pseudoBits |= entry.pseudoBit;
    else if (containers.length === 0 || this.holdsIn(containers)) this.found.push(entry);
  }

  private holdsIn(containers: readonly (readonly ContainerQuery[])[]): boolean {
    this.checks = null;
    return containers.every((queries) => queries.some(this.holds));
  }

  private sortFound(): void {
    const { found } = this;
    if (found.length > FEW_MATCHES) return void found.sort((a, b) => this.compare(a, b));
    for (let sorted = 1; sorted < found.length; sorted++) {
      const entry = found[sorted];
      let place = sorted;
      for (; place > 0 && this.compare(found[place - 1], entry) > 0; place--) found[place] = found[place - 1];
      found[place] = entry;
    }
  }

  private compare(a: RuleEntry, b: RuleEntry): number {
    return a.layer.rank - b.layer.rank || a.selector.specificity - b.selector.specificity
      || this.proximityOf(b) - this.proximityOf(a) || a.order - b.order;
  }

  private proximityOf(entry: RuleEntry): number {
    return entry.placement.scope ? this.proximities.get(entry)! : UNSCOPED;
  }
}

/** https://drafts.csswg.org/css-shadow-parts/#exportparts-attr */
function exportedParts(host: Element, names: readonly string[]): string[] {
  return (host.getAttribute('exportparts') ?? '').split(',').flatMap((mapping) => {
    const [inner, outer = inner, ...rest] = mapping.split(':').map((name) => name.trim());
    return rest.length === 0 && names.includes(inner) ? [outer] : [];
  });
}
