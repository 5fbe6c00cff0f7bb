import { type Element, isShadowRoot } from '../../dom/index.ts';
import { hintReach } from '../user-agent/index.ts';
import type { MatchedRules } from './matched-rules.ts';
import type { NodeStyle } from './node-style.ts';
import type { RuleEntry } from './rule-entry.ts';

/** A selector that may tell like elements apart, as `:nth-child()` does, and what it gave. */
export interface Check {
  readonly entry: RuleEntry;
  readonly matches: boolean;
}

/** What one element matched. It holds for each like element for which the checks give the same. */
export interface Precedent {
  readonly checks: readonly Check[];
  readonly matched: MatchedRules;
  readonly pseudoBits: number;
}

const MOST_CHILDREN = 24;
/** Enough for the first, last, odd and even rows. */
const MOST_PRECEDENTS = 4;
const MOST_LIKENESSES = 8192;

function addLatest<Item>(items: Item[], item: Item, most: number): void {
  if (items.unshift(item) > most) items.pop();
}

/** Elements with the same tag, classes, states and names of attributes, whose parents are alike too. */
export class Likeness {
  /** The latest first. */
  readonly precedents: Precedent[] = [];
  readonly children: Likeness[] = [];

  constructor(readonly example: Element) {}

  remember(precedent: Precedent): void {
    addLatest(this.precedents, precedent, MOST_PRECEDENTS);
  }
}

/** Sorts the elements of one pass by likeness, so that the rows of a list are matched once and not once each. */
export class Likenesses {
  /** By depth, the last element that was sorted. */
  private readonly line: ({ data: NodeStyle; likeness: Likeness } | undefined)[] = [];
  private size = 0;

  /** `isNamed` says whether any selector names an id. */
  constructor(private readonly isNamed: (id: string) => boolean) {}

  clear(): void {
    if (this.size > 0) this.line.length = this.size = 0;
  }

  /** Null for an element that the rules of a shadow tree may reach. */
  of(data: NodeStyle): Likeness | null {
    const { element, depth } = data;
    if (element.attachedShadow || element.slotLink || isShadowRoot(element.treeScope)) return null;
    if (this.size > MOST_LIKENESSES) this.clear();
    const parent = data.parent!;
    const above = this.line[depth - 1];
    const { children } = above?.data === parent ? above.likeness : this.place(parent, new Likeness(parent.element));
    for (let index = 0; index < children.length; index++) {
      if (this.areAlike(children[index].example, element)) return this.place(data, children[index]);
    }
    this.size++;
    addLatest(children, new Likeness(element), MOST_CHILDREN);
    return this.place(data, children[0]);
  }

  private place(data: NodeStyle, likeness: Likeness): Likeness {
    const last = (this.line[data.depth] ??= { data, likeness });
    last.data = data;
    return (last.likeness = likeness);
  }

  private areAlike(a: Element, b: Element): boolean {
    if (a.localName !== b.localName || a.stateFlags !== b.stateFlags || a.namespaceURI !== b.namespaceURI) return false;
    const own = a.attributeList;
    const others = b.attributeList;
    if (own === others) return true;
    if (own.length !== others.length) return false;
    for (let index = 0; index < own.length; index++) {
      const { name, namespaceURI, value } = own[index];
      const other = others[index];
      if (name !== other.name || namespaceURI !== other.namespaceURI) return false;
      if (value !== other.value && this.setsApart(a, name, value, other.value)) return false;
    }
    return true;
  }

  /** A selector that compares a value is checked again for each element, so most values may differ. */
  private setsApart(element: Element, name: string, value: string, otherValue: string): boolean {
    if (name === 'class' || name === 'style') return true;
    if (name === 'id') return this.isNamed(value) || this.isNamed(otherValue);
    return name !== 'href' && hintReach(element, name) !== 'none';
  }
}
