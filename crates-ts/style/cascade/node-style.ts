import { type Element, type Node, firstFlatChild, nextFlatSibling } from '../../dom/index.ts';
import type { ComputedStyle, PseudoElement } from '../computed/index.ts';
import type { ContainerQuery } from '../conditions/container-query.ts';
import type { StyleResult } from '../properties/index.ts';
import type { ExplicitInheritance } from './explicit-inheritance.ts';
import type { MatchedRules } from './matched-rules.ts';

/** How much of an element's style must be worked out again. */
export enum Dirt {
  None,
  /** Only its animations have moved on. */
  Time,
  /** The same rules apply, but what their values depend on has changed. */
  Values,
  Rules,
  /** Its rules, and those of everything below it. */
  Subtree,
}

/** Flags beside those of `Dependency`. */
export enum ContainerDependency {
  /** A rule that matches it stands in an `@container`. */
  Asks = 1 << 16,
  /** It is the container that some query was put to. */
  Answers = 1 << 17,
}

export interface PseudoStyle {
  readonly pseudo: PseudoElement;
  readonly matched: MatchedRules;
  readonly result: StyleResult;
  /** Null when no box comes of it. */
  readonly style: ComputedStyle | null;
}

export interface ContainerState {
  /** Of the content box; null until it has been laid out. */
  width: number | null;
  height: number | null;
  readonly answers: Map<ContainerQuery, boolean>;
}

export const NO_PSEUDO_STYLES: readonly PseudoStyle[] = [];
export const NO_NAMES: readonly string[] = [];

const DIRT_BITS = 0b0111;
const LISTED_BIT = 0b1000;
const DEPENDENCY_SHIFT = 4;

/** What few elements have. */
class Extras {
  pseudos = NO_PSEUDO_STYLES;
  pseudoBits = 0;
  scrollState = 0;
  variablesRead = NO_NAMES;
  attributesRead: Set<string> | null = null;
  childrenInherit: ExplicitInheritance | null = null;
  container: ContainerState | null = null;
}

const NO_EXTRAS: Readonly<Extras> = new Extras();

/** What the style engine keeps in `styleData`: for the document, and for each element that has a style or awaits one. */
export class NodeStyle {
  readonly node: Node;
  /** In the flat tree. Null for the document, and once this has been dropped. */
  parent: NodeStyle | null;
  readonly depth: number;
  /** Stays the same object for as long as its values do. */
  style: ComputedStyle | null = null;
  /** Shared between like elements. Its own `style` equals the one above. */
  result: StyleResult | null = null;
  /** The parent's result that `result` stands on. Custom properties that nothing below reads may lag behind the parent's. */
  inheritedFrom: StyleResult | null = null;
  matched: MatchedRules | null = null;
  /** The style change event in which it was first styled. */
  firstEvent = 0;
  dirtyChildren: NodeStyle[] | null = null;
  /** `dirt`, `isListed` and `dependencies`, in one word, as there is one of these for each element. */
  private flags = 0;
  private extras = NO_EXTRAS;

  constructor(node: Node, parent: NodeStyle | null) {
    this.node = node;
    this.parent = parent;
    this.depth = parent ? parent.depth + 1 : 0;
  }

  get dirt(): Dirt { return this.flags & DIRT_BITS; }
  set dirt(dirt: Dirt) { this.flags = (this.flags & ~DIRT_BITS) | dirt; }

  /** Whether it is among its parent's `dirtyChildren`, or is being visited. */
  get isListed(): boolean { return (this.flags & LISTED_BIT) !== 0; }
  set isListed(isListed: boolean) { this.flags = isListed ? this.flags | LISTED_BIT : this.flags & ~LISTED_BIT; }

  /** The `Dependency` and `ContainerDependency` flags of it and its pseudo-elements. */
  get dependencies(): number { return this.flags >> DEPENDENCY_SHIFT; }
  set dependencies(flags: number) { this.flags = (flags << DEPENDENCY_SHIFT) | (this.flags & (DIRT_BITS | LISTED_BIT)); }

  get pseudos(): readonly PseudoStyle[] { return this.extras.pseudos; }
  set pseudos(pseudos: readonly PseudoStyle[]) { if (pseudos !== this.pseudos) this.ownExtras().pseudos = pseudos; }

  /** A bit for each pseudo-element that some matching rule could bring about. */
  get pseudoBits(): number { return this.extras.pseudoBits; }
  set pseudoBits(bits: number) { if (bits !== this.pseudoBits) this.ownExtras().pseudoBits = bits; }

  /** `ScrollState` flags. */
  get scrollState(): number { return this.extras.scrollState; }
  set scrollState(flags: number) { this.ownExtras().scrollState = flags; }

  /** The custom properties that it and its pseudo-elements read. */
  get variablesRead(): readonly string[] { return this.extras.variablesRead; }
  set variablesRead(names: readonly string[]) { if (names !== this.variablesRead) this.ownExtras().variablesRead = names; }

  /** Null until a child takes a property that does not inherit by default. */
  get childrenInherit(): ExplicitInheritance | null { return this.extras.childrenInherit; }
  set childrenInherit(inheritance: ExplicitInheritance | null) { this.ownExtras().childrenInherit = inheritance; }

  get container(): ContainerState | null { return this.extras.container; }
  set container(state: ContainerState | null) { if (state !== this.container) this.ownExtras().container = state; }

  /** By `attr()`. */
  readsAttribute(name: string): boolean {
    return this.extras.attributesRead?.has(name.toLowerCase()) ?? false;
  }

  noteAttributeRead(name: string): void {
    (this.ownExtras().attributesRead ??= new Set()).add(name.toLowerCase());
  }

  forgetAttributesRead(): void {
    this.extras.attributesRead?.clear();
  }

  private ownExtras(): Extras {
    return this.extras === NO_EXTRAS ? (this.extras = new Extras()) : this.extras;
  }

  get element(): Element {
    return this.node as Element;
  }

  get stylesChildren(): boolean {
    return this.style ? this.style.box.display !== 'none' : this.node === this.node.nodeDocument;
  }

  /** Lists it, and each ancestor in turn, as having work. */
  enlist(): void {
    const { trace } = this.node.nodeDocument.perf;
    trace?.mark(this);
    for (let data: NodeStyle = this; data.parent && !data.isListed; data = data.parent) {
      trace?.mark(data);
      data.isListed = true;
      (data.parent.dirtyChildren ??= []).push(data);
    }
  }

  /** Visits those below it in the flat tree, parents first, while `visit` returns true. Says whether it reached the end. */
  everyDescendant(visit: (data: NodeStyle) => boolean): boolean {
    const parents = [this.node];
    for (let parent = parents.pop(); parent; parent = parents.pop()) {
      for (let child = firstFlatChild(parent); child; child = nextFlatSibling(child)) {
        const data = dataOf(child);
        if (!data) continue;
        if (!visit(data)) return false;
        parents.push(child);
      }
    }
    return true;
  }
}

export function dataOf(node: Node | null): NodeStyle | null {
  return node && (node.styleData as NodeStyle | null);
}

/** As of the last `resolve()`. Null under a `display: none` ancestor, and outside the flat tree. */
export function styleOf(element: Element): ComputedStyle | null {
  return dataOf(element)?.style ?? null;
}

/** The `ScrollState` flags of the element's scroll marker and scroll buttons. */
export function scrollStateOf(element: Element): number {
  return dataOf(element)?.scrollState ?? 0;
}

/** In the flat tree, where the root element is at 1. Zero for an element that has no style. */
export function depthOf(element: Element): number {
  return dataOf(element)?.depth ?? 0;
}

export function findPseudo(pseudos: readonly PseudoStyle[], pseudo: PseudoElement): PseudoStyle | null {
  for (let index = 0; index < pseudos.length; index++) if (pseudos[index].pseudo === pseudo) return pseudos[index];
  return null;
}

/** Null when no box would come of it. */
export function pseudoStyleOf(element: Element, pseudo: PseudoElement): ComputedStyle | null {
  return findPseudo(dataOf(element)?.pseudos ?? NO_PSEUDO_STYLES, pseudo)?.style ?? null;
}
