import type { StatePseudoClass } from './pseudo-classes.ts';

export enum SimpleKind {
  Type,
  Namespace,
  Id,
  Class,
  Attribute,
  /** A pseudo-class that depends on the element's state or attributes, named in the table of pseudo-classes. */
  State,
  Is,
  Not,
  Has,
  FirstChild,
  LastChild,
  Empty,
  Root,
  Scope,
  Nth,
  NthLast,
  Lang,
  Dir,
  Host,
}

/** How a compound relates to the one on its left. */
export enum Combinator {
  Descendant,
  Child,
  NextSibling,
  LaterSibling,
}

export type AttributeOperator = '' | '=' | '~=' | '|=' | '^=' | '$=' | '*=';

const NO_SELECTORS: readonly Compound[] = [];

/** One class for every kind, so that the matcher sees a single shape. */
export class Simple {
  readonly kind: SimpleKind;
  /** As written, but for the case that quirks mode folds. */
  name = '';
  /** The name that HTML elements are compared with. */
  lowerName = '';
  /** Null for any namespace, and '' for none. */
  namespace: string | null = null;
  operator: AttributeOperator = '';
  value = '';
  /** `html` ignores case on HTML elements only. */
  ignoreCase: 'never' | 'always' | 'html' = 'never';
  /** The argument of `:is()`, `:not()`, `:has()`, `:host()` or `of`. */
  selectors: readonly Compound[] = NO_SELECTORS;
  /** Whether the argument nests deeply enough for its results to be worth keeping. */
  isCostly = false;
  state: StatePseudoClass | null = null;
  /** The A and B of An+B. */
  step = 0;
  offset = 0;
  ofType = false;

  constructor(kind: SimpleKind) {
    this.kind = kind;
  }
}

/** Whether it is `:first-of-type` or `:last-of-type`. */
export function isEndOfType(simple: Simple): boolean {
  return simple.ofType && simple.step === 0 && simple.offset === 1;
}

/** A compound selector, and through `left` the complex selector that ends in it. */
export interface Compound {
  readonly simples: readonly Simple[];
  /** At the start of an argument of `:has()`, where `left` is null, it is the relation to the anchor. */
  readonly combinator: Combinator;
  readonly left: Compound | null;
}

/** What a selector styles, when that is not the element that its last compound matches. */
export interface PseudoTarget {
  readonly kind: 'pseudo-element' | 'part' | 'slotted';
  /** The name of a pseudo-element, and then the argument of a `::scroll-button()`; or the names in `::part()`. */
  readonly names: readonly string[];
  /** What the part, the slotted element or the element behind the pseudo-element must match. */
  readonly compound: Compound;
  /** A pseudo-element of that, as in `::part(a)::before`. */
  readonly pseudo: string | null;
}

export interface Selector {
  readonly subject: Compound;
  readonly specificity: number;
  readonly target: PseudoTarget | null;
  /** How many simple selectors it holds, with `&` written out. */
  readonly size: number;
  /** Its compounds, and those on the longest way down through its arguments. */
  readonly depth: number;
  /** One for itself, and one for each selector in its arguments. */
  readonly count: number;
}

/** The pseudo-element that the selector styles, of its subject or of a part or a slotted element. */
export function pseudoOf({ target }: Selector): string | null {
  return target && (target.kind === 'pseudo-element' ? target.names[0] : target.pseudo);
}

/** https://drafts.csswg.org/selectors/#featureless */
export function mayMatchHost({ simples }: Compound): boolean {
  return simples.some(({ kind, selectors }) => kind === SimpleKind.Host || kind === SimpleKind.Scope
    || ((kind === SimpleKind.Is || kind === SimpleKind.Not) && selectors.some(mayMatchHost)));
}

/** An id, class, attribute or tag that an element must have to match, or `:root`. */
export type Key = Pick<Simple, 'kind' | 'lowerName'>;

const NO_KEYS: readonly Key[] = [];
const MOST_KEYS = 64;

/** Higher for the rarer kinds, and 0 for what is no key. */
function rankOf({ kind }: Key): number {
  if (kind === SimpleKind.Root) return 5;
  return kind === SimpleKind.Id ? 4 : kind === SimpleKind.Class ? 3 : kind === SimpleKind.Attribute ? 2 : kind === SimpleKind.Type ? 1 : 0;
}

/** The rarest keys of which every element that matches has one; empty when any element may match. */
export function keysOf({ simples }: Compound): readonly Key[] {
  if (simples.length === 1 && rankOf(simples[0]) > 0) return simples;
  let best = NO_KEYS;
  let bestRank = 0;
  for (const simple of simples) {
    const keys = simple.kind === SimpleKind.Is ? keysOfAny(simple.selectors) : [simple];
    let rank = keys.length > 0 ? Infinity : 0;
    for (const key of keys) rank = Math.min(rank, rankOf(key));
    if (rank <= bestRank) continue;
    best = keys;
    bestRank = rank;
  }
  return best;
}

function keysOfAny(selectors: readonly Compound[]): readonly Key[] {
  const keys: Key[] = [];
  for (const selector of selectors) {
    const own = keysOf(selector);
    if (own.length === 0 || keys.push(...own) > MOST_KEYS) return NO_KEYS;
  }
  return keys;
}

export function addIdsOf(selector: Compound, ids: Set<string>): void {
  for (let compound: Compound | null = selector; compound; compound = compound.left) {
    for (const { kind, name, selectors } of compound.simples) {
      if (kind === SimpleKind.Id) ids.add(name.toLowerCase());
      for (const argument of selectors) addIdsOf(argument, ids);
    }
  }
}
