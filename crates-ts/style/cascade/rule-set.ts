import type { Element } from '../../dom/index.ts';
import type { PseudoElement } from '../computed/index.ts';
import type { MediaQueryList } from '../conditions/media-query.ts';
import { InvalidationIndex } from '../invalidation/invalidation-index.ts';
import type { CascadedBlock, PropertyRegistration, CascadeEnvironment } from '../properties/index.ts';
import { KeyTable } from '../selectors/key-table.ts';
import { SCROLL_CONTROLS, filingNameOf, isScrollControl } from '../selectors/scroll-controls.ts';
import { type Compound, type Key, type Selector, SimpleKind, addIdsOf, keysOf, mayMatchHost, pseudoOf } from '../selectors/selector.ts';
import type { Keyframe, Rule, ScopeRule } from '../sheets/rules.ts';
import type { StyleRule } from '../sheets/style-rule.ts';
import type { FontFaceRule } from '../style-host.ts';
import { Layer } from './layer.ts';
import { type Placement, RuleEntry } from './rule-entry.ts';

/** The pseudo-elements whose styles are kept with their element's, in the order in which they are worked out. */
export const KEPT_PSEUDO_ELEMENTS: readonly PseudoElement[] = [
  'marker', 'before', 'after', 'first-line', 'first-letter', 'backdrop', 'selection', ...SCROLL_CONTROLS,
];

/** The four scroll buttons share one. */
export const PSEUDO_BITS: readonly number[] = KEPT_PSEUDO_ELEMENTS.map(
  (pseudo) => 1 << KEPT_PSEUDO_ELEMENTS.findIndex((other) => filingNameOf(other) === filingNameOf(pseudo)),
);

const KEPT_BY_FILING_NAME = new Map(KEPT_PSEUDO_ELEMENTS.toReversed().map((pseudo) => [filingNameOf(pseudo), pseudo]));

const bitOf = (pseudo: PseudoElement): number => PSEUDO_BITS[KEPT_PSEUDO_ELEMENTS.indexOf(pseudo)];

export interface ActiveSheet {
  readonly rules: readonly Rule[];
  /** The `style` or `link` element. */
  readonly owner: Element | null;
}

/** A list of rules, part of the way through. */
interface Group {
  readonly rules: Iterator<Rule>;
  readonly placement: Placement;
}

function addTo(table: KeyTable<RuleEntry[]>, key: Key | null, entry: RuleEntry): void {
  const bucket = table.get(key);
  if (!bucket) table.set(key, [entry]);
  else if (bucket[bucket.length - 1] !== entry) bucket.push(entry);
}

function looksAround({ simples, left }: Compound): boolean {
  return left !== null || simples.some(({ kind, selectors }) =>
    kind === SimpleKind.Nth || kind === SimpleKind.NthLast || kind === SimpleKind.Has || selectors.some(looksAround));
}

function hostLooksAround({ simples, left }: Compound): boolean {
  return simples.some(({ kind, selectors }) => selectors.some(kind === SimpleKind.Host ? looksAround : hostLooksAround))
    || (left !== null && hostLooksAround(left));
}

/** The rules of one tree scope, or of the user agent, that apply in the present environment, filed for matching. */
export class RuleSet {
  /** The shadow host, for the rules of a shadow tree. */
  readonly host: Element | null;
  /** By the pseudo-element's name, and under null for elements. */
  readonly tables = new Map<string | null, KeyTable<RuleEntry[]>>();
  readonly hostRules: RuleEntry[] = [];
  readonly slottedRules: RuleEntry[] = [];
  readonly partRules: RuleEntry[] = [];
  readonly fontFaces: readonly FontFaceRule[];
  readonly registrations: ReadonlyMap<string, PropertyRegistration>;
  readonly keyframes: ReadonlyMap<string, readonly Keyframe[]>;
  readonly layers = new Layer();
  /** Those that its selectors name, in lower case. */
  readonly ids = new Set<string>();
  /** How many selectors it has filed. */
  size = 0;
  /** The first rule that it had no room for. */
  firstIgnored: StyleRule | null = null;
  /** Whether an argument of `:host()` or `::slotted()` looks at the elements around its own, which lie in another tree. */
  looksOutside = false;
  private room: number;
  private readonly mediaResults = new Map<MediaQueryList, boolean>();
  private readonly styleRules: StyleRule[] = [];
  private readonly scopeRules: ScopeRule[] = [];
  private readonly definitions: { readonly layer: Layer; readonly rule: Rule }[] = [];
  private index: InvalidationIndex | null = null;

  constructor(
    sheets: readonly ActiveSheet[], private readonly origin: CascadedBlock['origin'], host: Element | null, environment: CascadeEnvironment,
  ) {
    this.host = host;
    this.room = origin === 'author' ? environment.diagnostics.limits.selectors : Infinity;
    const placement = { origin, layer: this.layers, containers: [], scope: null, isStarting: false };
    for (const { rules, owner } of sheets) this.addSheet(rules, placement, owner?.parentElement ?? host, environment);
    this.layers.assignRanks();
    const definitions = this.definitions.sort((a, b) => a.layer.rank - b.layer.rank).map(({ rule }) => rule);
    this.fontFaces = definitions.filter((rule) => rule.type === 'font-face').map(({ face }) => face);
    const properties = definitions.filter((rule) => rule.type === 'property');
    this.registrations = new Map(properties.map(({ registration }) => [registration.name, registration]));
    this.keyframes = new Map(definitions.filter((rule) => rule.type === 'keyframes').map(({ name, frames }) => [name, frames]));
  }

  /** Built at the first change: a page that is only rendered never needs it. */
  get invalidation(): InvalidationIndex {
    if (this.index) return this.index;
    const index = new InvalidationIndex(this.host);
    for (const rule of this.styleRules) {
      // The user agent's index serves every page, so the order of its steps must not depend on what an earlier one changed.
      if (rule.plainKeys && this.origin === 'author') index.addPlainRule(rule);
      else for (const each of rule.selectors) index.addSelector(each, pseudoOf(each) !== null && keptPseudoOf(each) === null);
    }
    for (const { start, end } of this.scopeRules) for (const selector of [...(start ?? []), ...end]) index.addScopeBoundary(selector);
    return (this.index = index);
  }

  /** Whether every media query that was asked still gives its answer. */
  holdsIn(environment: CascadeEnvironment): boolean {
    return [...this.mediaResults].every(([media, result]) => media(environment) === result);
  }

  /** Without recursion, as the depths of imports and of rules multiply. */
  private addSheet(rules: readonly Rule[], placement: Placement, implicitRoot: Element | null, environment: CascadeEnvironment): void {
    const open: Group[] = [{ rules: rules.values(), placement }];
    while (open.length > 0 && !this.firstIgnored) {
      const group = open[open.length - 1];
      const rule: Rule | undefined = group.rules.next().value;
      if (!rule) open.pop();
      else if (rule.type === 'style') this.addStyleRule(rule, group.placement);
      else if ('rules' in rule) {
        const inner = this.placementInside(rule, group.placement, implicitRoot, environment);
        if (inner) open.push({ rules: rule.rules.values(), placement: inner });
      } else this.definitions.push({ layer: group.placement.layer, rule });
    }
  }

  /** Null when its rules do not apply. */
  private placementInside(rule: Rule, outer: Placement, implicitRoot: Element | null, environment: CascadeEnvironment): Placement | null {
    if (rule.type === 'media' || rule.type === 'import') {
      if (!this.mediaResults.has(rule.media)) this.mediaResults.set(rule.media, rule.media(environment));
      if (!this.mediaResults.get(rule.media)) return null;
    }
    switch (rule.type) {
      case 'starting-style': return { ...outer, isStarting: true };
      case 'layer': return { ...outer, layer: outer.layer.descendant(rule.name) };
      case 'import': return rule.layer ? { ...outer, layer: outer.layer.descendant(rule.layer) } : outer;
      case 'container': return { ...outer, containers: [...outer.containers, rule.queries] };
      case 'scope':
        this.scopeRules.push(rule);
        for (const { subject } of [...(rule.start ?? []), ...rule.end]) addIdsOf(subject, this.ids);
        return { ...outer, scope: { rule, implicitRoot, outer: outer.scope } };
      default: return outer;
    }
  }

  private addStyleRule(rule: StyleRule, placement: Placement): void {
    const { plainKeys } = rule;
    for (const { count } of plainKeys ?? rule.selectors) this.room -= count;
    if (this.room < 0) {
      this.firstIgnored = rule;
      return;
    }
    this.styleRules.push(rule);
    if (!plainKeys) return rule.selectors.forEach((_selector, index) => this.addSelector(rule, index, placement));
    const table = this.tableFor(null);
    for (let index = 0; index < plainKeys.length; index++) {
      addTo(table, plainKeys[index], new RuleEntry(rule, index, placement, this.size++, null, 0));
    }
  }

  private addSelector(rule: StyleRule, index: number, placement: Placement): void {
    const selector = rule.selectors[index];
    const { subject, target } = selector;
    addIdsOf(subject, this.ids);
    if (this.host) this.looksOutside ||= hostLooksAround(subject) || (target?.kind === 'slotted' && looksAround(target.compound));
    const kept = keptPseudoOf(selector);
    // Of these, only scroll controls have states, so nothing follows the others.
    if (kept && !isScrollControl(kept) && target!.kind === 'pseudo-element' && target!.compound.simples.length > 0) return;
    this.file(new RuleEntry(rule, index, placement, this.size++, pseudoOf(selector), 0));
    if (kept && bringsAbout(rule, kept)) this.file(new RuleEntry(rule, index, placement, this.size++, null, bitOf(kept)));
  }

  private file(entry: RuleEntry): void {
    const { subject, target } = entry.selector;
    if (target && target.kind !== 'pseudo-element') {
      (target.kind === 'slotted' ? this.slottedRules : this.partRules).push(entry);
      return;
    }
    if (this.host && mayMatchHost(subject)) this.hostRules.push(entry);
    if (subject.simples.some(({ kind }) => kind === SimpleKind.Host)) return;
    const table = this.tableFor(entry.pseudo);
    const keys = keysOf(subject);
    if (keys.length === 0) addTo(table, null, entry);
    for (const key of keys) addTo(table, key, entry);
  }

  private tableFor(pseudo: string | null): KeyTable<RuleEntry[]> {
    let table = this.tables.get(pseudo);
    if (!table) this.tables.set(pseudo, (table = new KeyTable()));
    return table;
  }
}

export function keptPseudoOf(selector: Selector): PseudoElement | null {
  return KEPT_BY_FILING_NAME.get(pseudoOf(selector)) ?? null;
}

/** A marker, a backdrop or a scroll marker group exists whatever the rules say, and generated content needs `content`. */
function bringsAbout(rule: StyleRule, pseudo: PseudoElement): boolean {
  if (pseudo === 'marker' || pseudo === 'backdrop' || pseudo === 'scroll-marker-group') return false;
  return pseudo === 'before' || pseudo === 'after' || isScrollControl(pseudo) ? rule.block.setsContent : true;
}
