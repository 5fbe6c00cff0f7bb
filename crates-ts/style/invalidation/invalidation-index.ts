import type { Element } from '../../dom/index.ts';
import { KeyTable } from '../selectors/key-table.ts';
import { isScrollControl } from '../selectors/scroll-controls.ts';
import { Combinator, type Compound, type Key, type Selector, type Simple, SimpleKind, isEndOfType, keysOf } from '../selectors/selector.ts';
import type { StyleRule } from '../sheets/style-rule.ts';
import { type Feature, featuresOf, featuresOfPlainList } from './features.ts';

/** A way from one element to others. */
export enum Move {
  Children,
  Descendants,
  NextSibling,
  LaterSiblings,
  Parent,
  Ancestors,
  PreviousSibling,
  EarlierSiblings,
  /** From a host to the parts and pseudo-elements in its shadow tree. */
  ShadowParts,
  Slotted,
  Stay,
}

/** What to do on reaching an element: restyle it, go on to others, or both. */
export class InvalidationSet {
  restyles = false;
  readonly steps: Step[] = [];
  /** Those of the steps that other selectors can join: at most one for each move. */
  readonly mergedSteps: Step[] = [];
}

export interface Step {
  readonly move: Move;
  /** From this element, a move down leads into its shadow tree. */
  readonly host: Element | null;
  /** The `:has()` whose anchors it reaches. It then goes on only from those whose answer changes. */
  readonly has: Simple | null;
  /** Whether a `:has()` lies further on, so that elements without a style matter too. */
  climbs: boolean;
  readonly targets: KeyTable<InvalidationSet>;
}

/** The rest of a selector, from a compound to the element that it styles. Null is that element. */
interface Route {
  readonly move: Move;
  readonly has: Simple | null;
  readonly keys: readonly Key[];
  readonly next: Route | null;
  /** A second way on from the same element. */
  readonly fork: Route | null;
  readonly climbs: boolean;
  /** The step that follows this route alone, once one is needed. */
  ownStep: Step | null;
}

const FORWARD = [Move.Descendants, Move.Children, Move.NextSibling, Move.LaterSiblings] as const;
const BACKWARD = [Move.Ancestors, Move.Parent, Move.PreviousSibling, Move.EarlierSiblings] as const;
const ANY: readonly Key[] = [];
/** Lists of keys multiply along a route. Past this many paths, a step takes any element. */
const MOST_PATHS = 64;
/** Merging copies a route for each feature that leads to it. Past this many steps, they share the rest. */
const MOST_MERGED_STEPS = 4;

function route(move: Move, keys: readonly Key[], next: Route | null, has: Simple | null = null): Route {
  return { move, has, keys, next, fork: null, climbs: has !== null || (next?.climbs ?? false), ownStep: null };
}

/**
 * Says whom a change can affect. Each feature leads to a tree of steps that follows the selectors that test it, merged
 * where they agree. Every step is guarded by a key of its compound, so `.row:hover .cell` costs nothing outside a `.row`.
 */
export class InvalidationIndex {
  private readonly features = new Map<Feature, KeyTable<InvalidationSet>>();
  private readonly waitingRules = new Map<Feature, StyleRule[]>();
  private readonly addedRules = new Set<StyleRule>();

  /** Whether some `:has()` looks at descendants. */
  looksDown = false;

  /** `host` is that of the shadow tree whose rules these are. */
  constructor(private readonly host: Element | null) {}

  setsFor(feature: Feature): KeyTable<InvalidationSet> | undefined {
    const waiting = this.waitingRules.size > 0 && this.waitingRules.get(feature);
    if (waiting) {
      this.waitingRules.delete(feature);
      for (const rule of waiting) this.addRuleOnce(rule);
    }
    return this.features.get(feature);
  }

  /** It is parsed and indexed only when one of its features first changes. */
  addPlainRule(rule: StyleRule): void {
    const features = featuresOfPlainList(rule.writtenPrelude, rule.quirks);
    if (!features) return this.addRuleOnce(rule);
    for (const feature of features) {
      const waiting = this.waitingRules.get(feature);
      if (waiting) waiting.push(rule);
      else this.waitingRules.set(feature, [rule]);
    }
  }

  private addRuleOnce(rule: StyleRule): void {
    if (this.addedRules.has(rule)) return;
    this.addedRules.add(rule);
    for (const selector of rule.selectors) this.addSelector(selector, false);
  }

  /** `reachesIntoControl` says that its pseudo-element is an element of an internal shadow tree. */
  addSelector({ subject, target }: Selector, reachesIntoControl: boolean): void {
    const fromOwner = reachesIntoControl ? route(Move.ShadowParts, ANY, null) : null;
    if (!target || target.kind === 'pseudo-element') {
      // The states of a scroll control are not its element's.
      if (target && !isScrollControl(target.names[0])) this.addCompound(target.compound, ANY, null);
      return this.addComplex(subject, ANY, fromOwner);
    }
    this.addCompound(target.compound, keysOf(target.compound), fromOwner);
    this.addComplex(subject, ANY, route(target.kind === 'slotted' ? Move.Slotted : Move.ShadowParts, ANY, fromOwner));
  }

  /** A root or a limit of `@scope` decides for itself and all below it. */
  addScopeBoundary({ subject }: Selector): void {
    this.addComplex(subject, ANY, null);
    this.addComplex(subject, ANY, route(Move.Descendants, ANY, null));
  }

  /** `outerKeys` are those of the compound that holds this selector as an argument. */
  private addComplex(subject: Compound, outerKeys: readonly Key[], fromSubject: Route | null): void {
    let rest = fromSubject;
    for (let compound: Compound | null = subject; compound; compound = compound.left) {
      const ownKeys = keysOf(compound);
      const keys = ownKeys.length === 0 && compound === subject ? outerKeys : ownKeys;
      this.addCompound(compound, keys, rest);
      if (!compound.left) return;
      if (compound.combinator === Combinator.NextSibling) this.add('previous-sibling', keys, rest);
      rest = route(FORWARD[compound.combinator], keys, rest);
      if (compound.combinator === Combinator.LaterSibling) this.add('presence', keysOf(compound.left), rest);
    }
  }

  private addCompound(compound: Compound, keys: readonly Key[], rest: Route | null): void {
    for (const simple of compound.simples) {
      for (const feature of featuresOf(simple)) this.add(feature, keys, rest);
      if (simple.kind === SimpleKind.Has) {
        for (const argument of simple.selectors) this.addRelative(argument, route(Move.Stay, keys, rest, simple));
      } else if (simple.kind === SimpleKind.Nth || simple.kind === SimpleKind.NthLast) {
        if (!isEndOfType(simple)) this.addNth(simple, keys, rest);
      } else for (const argument of simple.selectors) this.addComplex(argument, keys, rest);
    }
  }

  /** Whether an element matches the argument counts for itself, and for the siblings that count it. */
  private addNth({ kind, selectors }: Simple, keys: readonly Key[], rest: Route | null): void {
    const toSiblings = route(kind === SimpleKind.Nth ? Move.LaterSiblings : Move.EarlierSiblings, keys, rest);
    this.add('presence', ANY, toSiblings);
    for (const argument of selectors) this.addComplex(argument, ANY, { ...route(Move.Stay, keys, rest), fork: toSiblings });
  }

  /** An argument of `:has()` is followed backwards, to its anchor. Returns the route from this compound. */
  private addRelative(compound: Compound, atAnchor: Route): Route {
    const { left, combinator } = compound;
    const fromLeft = left && this.addRelative(left, atAnchor);
    const move = BACKWARD[combinator];
    const rest = left ? route(move, keysOf(left), fromLeft) : route(move, atAnchor.keys, atAnchor.next, atAnchor.has);
    this.looksDown ||= combinator === Combinator.Descendant;
    if (combinator === Combinator.NextSibling) this.add('next-sibling', left ? keysOf(left) : ANY, fromLeft ?? atAnchor);
    else this.add('presence', keysOf(compound), rest);
    this.addCompound(compound, keysOf(compound), rest);
    return rest;
  }

  private add(feature: Feature, keys: readonly Key[], rest: Route | null): void {
    let table = this.features.get(feature);
    if (!table) this.features.set(feature, (table = new KeyTable()));
    this.insert(table, keys, rest, MOST_PATHS, 0);
  }

  private insert(table: KeyTable<InvalidationSet>, keys: readonly Key[], rest: Route | null, mostPaths: number, merged: number): void {
    const guards = keys.length === 0 || keys.length > mostPaths ? [null] : keys;
    for (const key of guards) {
      let set = table.get(key);
      if (!set) table.set(key, (set = new InvalidationSet()));
      if (!rest) set.restyles = true;
      else this.addStep(set, rest, mostPaths / guards.length, merged);
      if (rest?.fork) this.addStep(set, rest.fork, mostPaths / guards.length, merged);
    }
  }

  private addStep(set: InvalidationSet, rest: Route, mostPaths: number, merged: number): void {
    if (rest.has || merged === MOST_MERGED_STEPS) set.steps.push(this.ownStepOf(rest));
    else this.insert(this.mergedStepOf(set, rest).targets, rest.keys, rest.next, mostPaths, merged + 1);
  }

  private mergedStepOf(set: InvalidationSet, rest: Route): Step {
    let step = set.mergedSteps.find(({ move }) => move === rest.move);
    if (!step) {
      set.mergedSteps.push((step = this.newStep(rest)));
      set.steps.push(step);
    }
    step.climbs ||= rest.climbs;
    return step;
  }

  private ownStepOf(rest: Route): Step {
    if (rest.ownStep) return rest.ownStep;
    rest.ownStep = this.newStep(rest);
    this.insert(rest.ownStep.targets, rest.keys, rest.next, MOST_PATHS, MOST_MERGED_STEPS);
    return rest.ownStep;
  }

  private newStep({ move, has, climbs }: Route): Step {
    return { move, host: this.host, has, climbs, targets: new KeyTable() };
  }
}
