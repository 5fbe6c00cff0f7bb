import type { Element, ElementState } from '../../dom/index.ts';
import { KeyTable } from '../selectors/key-table.ts';
import { STATE_PSEUDO_CLASSES } from '../selectors/pseudo-classes.ts';
import { isScrollControl } from '../selectors/scroll-controls.ts';
import { Combinator, type Compound, type Key, type Selector, type Simple, SimpleKind, isEndOfType, keysOf } from '../selectors/selector.ts';

/** Something about an element that can change, and that a selector can test. */
export type Feature =
  | `.${string}` | `#${string}` | `[${string}]` | ElementState
  /** An attribute that counts from an ancestor too. */
  | `inherited ${string}`
  /** It came into the document, or left it. */
  | 'presence'
  | 'first-child' | 'last-child' | 'first-of-type' | 'last-of-type' | 'empty' | 'previous-sibling' | 'next-sibling';

export const INHERITED_ATTRIBUTES: ReadonlySet<string> = new Set([
  'lang', 'dir', ...[...STATE_PSEUDO_CLASSES.values()].flatMap(({ inheritedAttributes }) => inheritedAttributes ?? []),
]);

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
}

const FORWARD = [Move.Descendants, Move.Children, Move.NextSibling, Move.LaterSiblings] as const;
const BACKWARD = [Move.Ancestors, Move.Parent, Move.PreviousSibling, Move.EarlierSiblings] as const;
const ANY: readonly Key[] = [];
/** Lists of keys multiply along a route. Past this many paths, a step takes any element. */
const MOST_PATHS = 64;

const route = (move: Move, keys: readonly Key[], next: Route | null, has: Simple | null = null): Route => ({ move, has, keys, next });
const climbs = (rest: Route | null): boolean => rest !== null && (rest.has !== null || climbs(rest.next));
const newSet = (): InvalidationSet => new InvalidationSet();

/**
 * Says whom a change can affect. Each feature leads to a tree of steps that follows the selectors that test it, merged
 * where they agree. Every step is guarded by a key of its compound, so `.row:hover .cell` costs nothing outside a `.row`.
 */
export class InvalidationIndex {
  private readonly features = new Map<Feature, KeyTable<InvalidationSet>>();

  /** Whether some `:has()` looks at descendants. */
  looksDown = false;

  /** `host` is that of the shadow tree whose rules these are. */
  constructor(private readonly host: Element | null) {}

  setsFor(feature: Feature): KeyTable<InvalidationSet> | undefined {
    return this.features.get(feature);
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
      for (const argument of simple.selectors) {
        if (simple.kind === SimpleKind.Has) this.addRelative(argument, route(Move.Stay, keys, rest, simple));
        else this.addComplex(argument, keys, rest);
      }
      if ((simple.kind === SimpleKind.Nth || simple.kind === SimpleKind.NthLast) && !isEndOfType(simple)) {
        const toSiblings = route(simple.kind === SimpleKind.Nth ? Move.LaterSiblings : Move.EarlierSiblings, keys, rest);
        this.add('presence', ANY, toSiblings);
        for (const argument of simple.selectors) this.addComplex(argument, ANY, toSiblings);
      }
    }
  }

  /** An argument of `:has()` is followed backwards, to its anchor. Returns the route from this compound. */
  private addRelative(compound: Compound, atAnchor: Route): Route {
    const { left, combinator } = compound;
    const fromLeft = left && this.addRelative(left, atAnchor);
    const rest = left ? route(BACKWARD[combinator], keysOf(left), fromLeft) : { ...atAnchor, move: BACKWARD[combinator] };
    this.looksDown ||= combinator === Combinator.Descendant;
    if (combinator === Combinator.NextSibling) this.add('next-sibling', left ? keysOf(left) : ANY, fromLeft ?? atAnchor);
    else this.add('presence', keysOf(compound), rest);
    this.addCompound(compound, keysOf(compound), rest);
    return rest;
  }

  private add(feature: Feature, keys: readonly Key[], rest: Route | null): void {
    let table = this.features.get(feature);
    if (!table) this.features.set(feature, (table = new KeyTable()));
    insert(table, keys, rest, MOST_PATHS, this.host);
  }
}

function insert(table: KeyTable<InvalidationSet>, keys: readonly Key[], rest: Route | null, mostPaths: number, host: Element | null): void {
  const guards = keys.length === 0 || keys.length > mostPaths ? [null] : keys;
  for (const key of guards) {
    const set = table.at(key, newSet);
    if (!rest) {
      set.restyles = true;
      continue;
    }
    const { move, has } = rest;
    let step = set.steps.find((each) => each.move === move && each.has === has);
    if (!step) set.steps.push((step = { move, host, has, climbs: false, targets: new KeyTable() }));
    step.climbs ||= climbs(rest);
    insert(step.targets, rest.keys, rest.next, mostPaths / guards.length, host);
  }
}

function featuresOf(simple: Simple): Feature[] {
  switch (simple.kind) {
    case SimpleKind.Id: return [`#${simple.name}`];
    case SimpleKind.Class: return [`.${simple.name}`];
    case SimpleKind.Attribute: return [`[${simple.lowerName}]`];
    case SimpleKind.FirstChild: return ['first-child'];
    case SimpleKind.LastChild: return ['last-child'];
    case SimpleKind.Nth: return isEndOfType(simple) ? ['first-of-type'] : [];
    case SimpleKind.NthLast: return isEndOfType(simple) ? ['last-of-type'] : [];
    case SimpleKind.Empty: return ['empty'];
    case SimpleKind.Lang: return ['inherited lang'];
    case SimpleKind.Dir: return ['inherited dir'];
    case SimpleKind.State: {
      const { states = [], attributes = [], inheritedAttributes = [] } = STATE_PSEUDO_CLASSES.get(simple.name)!;
      return [
        ...states, ...attributes.map((name): Feature => `[${name}]`), ...inheritedAttributes.map((name): Feature => `inherited ${name}`),
      ];
    }
    default: return [];
  }
}
