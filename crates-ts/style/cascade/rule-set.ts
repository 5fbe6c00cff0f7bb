import type { Element } from '../../dom/index.ts';
import type { PseudoElement } from '../computed/index.ts';
import type { ContainerQuery } from '../conditions/container-query.ts';
import type { MediaQueryList } from '../conditions/media-query.ts';
import { InvalidationIndex } from '../invalidation/invalidation-index.ts';
import type { BlockAuthor, CascadedBlock, PropertyRegistration, StyleEnvironment } from '../properties/index.ts';
import { ancestorSlotsOf } from '../selectors/ancestor-filter.ts';
import { KeyTable } from '../selectors/key-table.ts';
import { SCROLL_CONTROLS, filingNameOf, isScrollControl } from '../selectors/scroll-controls.ts';
import { type Compound, type Selector, SimpleKind, keysOf, mayMatchHost, pseudoOf } from '../selectors/selector.ts';
import type { Declarations } from '../sheets/declaration-block.ts';
import type { Keyframe, LayerName, Rule, ScopeRule, StyleRule } from '../sheets/rules.ts';
import type { FontFaceRule } from '../style-host.ts';

/** The pseudo-elements whose styles are kept with their element's, in the order in which they are worked out. */
export const KEPT_PSEUDO_ELEMENTS: readonly PseudoElement[] = [
  'marker', 'before', 'after', 'first-line', 'first-letter', 'backdrop', 'selection', ...SCROLL_CONTROLS,
];

/** The four scroll buttons share one. */
export const PSEUDO_BITS: readonly number[] = KEPT_PSEUDO_ELEMENTS.map(
  (pseudo) => 1 << KEPT_PSEUDO_ELEMENTS.findIndex((other) => filingNameOf(other) === filingNameOf(pseudo)),
);

const bitOf = (pseudo: PseudoElement): number => PSEUDO_BITS[KEPT_PSEUDO_ELEMENTS.indexOf(pseudo)];

/** Declarations, with their place in the cascade. */
export interface Cascadable {
  readonly rule: BlockAuthor;
  readonly origin: CascadedBlock['origin'];
  readonly layer: { readonly rank: number };
  readonly block: { readonly declarations: Declarations };
}

export interface Scope {
  readonly rule: ScopeRule;
  /** The root when the rule names none. */
  readonly implicitRoot: Element | null;
  readonly outer: Scope | null;
}

interface Placement {
  readonly layer: Layer;
  /** One query of each list must hold. */
  readonly containers: readonly (readonly ContainerQuery[])[];
  readonly scope: Scope | null;
  /** Whether it stands in `@starting-style`. */
  readonly isStarting: boolean;
}

/** One selector of a rule. */
export interface RuleEntry extends Cascadable, Placement {
  readonly layer: Layer;
  readonly rule: StyleRule;
  readonly selector: Selector;
  readonly ancestorSlots: readonly number[];
  readonly order: number;
  /** The pseudo-element that it styles. */
  readonly pseudo: string | null;
  /** Not 0 when a match styles nothing, and only shows that the element may have this pseudo-element. */
  readonly pseudoBit: number;
}

export interface ActiveSheet {
  readonly rules: readonly Rule[];
  /** The `style` or `link` element. */
  readonly owner: Element | null;
}

class Layer {
  rank = 0;
  private readonly children = new Map<string | symbol, Layer>();

  descendant(name: LayerName): Layer {
    return (name.length > 0 ? name : [Symbol()]).reduce((layer: Layer, part: string | symbol) => {
      if (!layer.children.has(part)) layer.children.set(part, new Layer());
      return layer.children.get(part)!;
    }, this);
  }

  /** https://drafts.csswg.org/css-cascade/#layer-ordering. Returns the next free rank. */
  assignRanks(first: number): number {
    this.rank = [...this.children.values()].reduce((rank, child) => child.assignRanks(rank), first);
    return this.rank + 1;
  }
}

const newBucket = (): RuleEntry[] => [];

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
  /** How many selectors it has filed. */
  size = 0;
  /** Whether an argument of `:host()` or `::slotted()` looks at the elements around its own, which lie in another tree. */
  looksOutside = false;
  private readonly origin: CascadedBlock['origin'];
  private readonly mediaResults = new Map<MediaQueryList, boolean>();
  private readonly styleRules: StyleRule[] = [];
  private readonly scopeRules: ScopeRule[] = [];
  private readonly definitions: { readonly layer: Layer; readonly rule: Rule }[] = [];
  private index: InvalidationIndex | null = null;

  constructor(sheets: readonly ActiveSheet[], origin: CascadedBlock['origin'], host: Element | null, environment: StyleEnvironment) {
    this.origin = origin;
    this.host = host;
    const layer = new Layer();
    for (const { rules, owner } of sheets) {
      this.addRules(rules, { layer, containers: [], scope: null, isStarting: false }, owner?.parentElement ?? host, environment);
    }
    layer.assignRanks(0);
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
    for (const { selectors } of this.styleRules) {
      for (const selector of selectors) index.addSelector(selector, pseudoOf(selector) !== null && keptPseudoOf(selector) === null);
    }
    for (const { start, end } of this.scopeRules) for (const selector of [...(start ?? []), ...end]) index.addScopeBoundary(selector);
    return (this.index = index);
  }

  /** Whether every media query that was asked still gives its answer. */
  holdsIn(environment: StyleEnvironment): boolean {
    return [...this.mediaResults].every(([media, result]) => media(environment) === result);
  }

  private addRules(rules: readonly Rule[], placement: Placement, implicitRoot: Element | null, environment: StyleEnvironment): void {
    const { layer, containers, scope } = placement;
    const enter = (inner: readonly Rule[], change: Partial<Placement>): void =>
      this.addRules(inner, { ...placement, ...change }, implicitRoot, environment);
    for (const rule of rules) {
      if (rule.type === 'style') this.addStyleRule(rule, placement);
      else if (rule.type === 'starting-style') enter(rule.rules, { isStarting: true });
      else if (rule.type === 'layer') enter(rule.rules, { layer: layer.descendant(rule.name) });
      else if (rule.type === 'media' || rule.type === 'import') {
        this.mediaResults.set(rule.media, rule.media(environment));
        if (!this.mediaResults.get(rule.media)) continue;
        enter(rule.rules, rule.type === 'import' && rule.layer ? { layer: layer.descendant(rule.layer) } : {});
      } else if (rule.type === 'container') {
        enter(rule.rules, { containers: [...containers, rule.queries] });
      } else if (rule.type === 'scope') {
        this.scopeRules.push(rule);
        enter(rule.rules, { scope: { rule, implicitRoot, outer: scope } });
      } else this.definitions.push({ layer, rule });
    }
  }

  private addStyleRule(rule: StyleRule, placement: Placement): void {
    this.styleRules.push(rule);
    for (const selector of rule.selectors) {
      const { subject, target } = selector;
      if (this.host) this.looksOutside ||= hostLooksAround(subject) || (target?.kind === 'slotted' && looksAround(target.compound));
      const kept = keptPseudoOf(selector);
      // Of these, only scroll controls have states, so nothing follows the others.
      if (kept && !isScrollControl(kept) && target!.kind === 'pseudo-element' && target!.compound.simples.length > 0) continue;
      this.file(rule, selector, placement, pseudoOf(selector), 0);
      if (kept && bringsAbout(rule, kept)) this.file(rule, selector, placement, null, bitOf(kept));
    }
  }

  private file(rule: StyleRule, selector: Selector, placement: Placement, pseudo: string | null, pseudoBit: number): void {
    const { layer, containers, scope, isStarting } = placement;
    const { subject, target } = selector;
    const ancestorSlots = ancestorSlotsOf(subject);
    const order = this.size++;
    const entry: RuleEntry = {
      origin: this.origin, layer, block: rule.block, containers, scope, isStarting, rule, selector, ancestorSlots, order, pseudo, pseudoBit,
    };
    if (target && target.kind !== 'pseudo-element') {
      (target.kind === 'slotted' ? this.slottedRules : this.partRules).push(entry);
      return;
    }
    if (this.host && mayMatchHost(subject)) this.hostRules.push(entry);
    let table = this.tables.get(pseudo);
    if (!table) this.tables.set(pseudo, (table = new KeyTable()));
    const keys = keysOf(subject);
    if (keys.length === 0) table.at(null, newBucket).push(entry);
    for (const key of keys) {
      const bucket = table.at(key, newBucket);
      if (bucket.at(-1) !== entry) bucket.push(entry);
    }
  }
}

export function keptPseudoOf(selector: Selector): PseudoElement | null {
  const name = pseudoOf(selector);
  return name === null ? null : (KEPT_PSEUDO_ELEMENTS.find((pseudo) => filingNameOf(pseudo) === name) ?? null);
}

/** A marker, a backdrop or a scroll marker group exists whatever the rules say, and generated content needs `content`. */
function bringsAbout(rule: StyleRule, pseudo: PseudoElement): boolean {
  if (pseudo === 'marker' || pseudo === 'backdrop' || pseudo === 'scroll-marker-group') return false;
  return pseudo === 'before' || pseudo === 'after' || isScrollControl(pseudo) ? rule.block.setsContent : true;
}
