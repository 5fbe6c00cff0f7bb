import { type Element, HTML_NAMESPACE, type Node, asciiLowercase, isElement, isText } from '../../dom/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import { attributeValueMatches } from './attribute-selector.ts';
import { HasAnswers } from './has-answers.ts';
import { type Memo, searchChildren, searchDescendants, searchLaterSiblings } from './has-search.ts';
import { type Direction, autoDirection, directionOf, matchesLanguage } from './linguistic.ts';
import type { StatePseudoClass } from './pseudo-classes.ts';
import { Combinator, type Compound, type Simple, SimpleKind, isEndOfType, mayMatchHost } from './selector.ts';
import { SHORT_WALK, SiblingPositions, findOfType, nextElement, previousElement } from './sibling-positions.ts';

/** A failure says how much else must fail too, which is what keeps backtracking from being exponential. */
enum Outcome { Matches, FailsHere, FailsForEarlierSiblings, FailsForAncestors }

/** What matching has looked at, and so which changes can matter. */
export enum Looked {
  /** On a parent: a child's match depended on any number of its earlier siblings. */
  AtEarlierSiblings = 1,
  AtLaterSiblings = 2,
  /** On a parent: whether a child is the first or the last of its type. */
  AtTypes = 4,
}

const isHtml = (element: Element): boolean => element.namespaceURI === HTML_NAMESPACE && element.nodeDocument.isHtml;

function mayTestHost({ kind, selectors }: Simple): boolean {
  if (kind === SimpleKind.Not) return selectors.some(mayMatchHost);
  return kind === SimpleKind.Is || kind === SimpleKind.Scope || kind === SimpleKind.Has;
}

export const isContent = (node: Node): boolean => isElement(node) || (isText(node) && node.data !== '');

export function isEmpty(element: Element, ignored: Node | null = null): boolean {
  for (let child = element.firstChild; child; child = child.nextSibling) if (child !== ignored && isContent(child)) return false;
  return true;
}

/** https://drafts.csswg.org/selectors/#match-a-selector-against-an-element */
export class SelectorMatcher {
  /** The host of the shadow tree whose rules are being matched. */
  host: Element | null = null;
  /** What `:scope` matches; null for the root element. */
  scope: Node | null = null;
  readonly positions: SiblingPositions;
  /** What each `dir=auto` element last gave; null until one has been asked. */
  autoDirections: WeakMap<Element, Direction> | null = null;
  readonly hasAnswers = new HasAnswers();
  /** Set by a match that reads more than the tags, classes, ids, states and attribute names of an element and its ancestors. */
  hasReadMore = false;
  private isInHas = false;
  private readonly quirks: boolean;
  private readonly perf: PerfCounters | null;
  private readonly looked = new WeakMap<Node, number>();
  /** By scope, and then by the part of a selector. They hold while nothing changes. */
  private readonly memos = new Map<Node | null, Map<object, Memo>>();
  /** Apart from the others, as a `:has()` inside another matches nothing. */
  private readonly memosInHas = new Map<Node | null, Map<object, Memo>>();

  /** Without counters, it also notes nothing of what it looked at. */
  constructor(quirks: boolean, perf: PerfCounters | null) {
    this.quirks = quirks;
    this.perf = perf;
    this.positions = new SiblingPositions(perf);
  }

  matches(selector: Compound, element: Element): boolean {
    return this.matchFrom(selector, element) === Outcome.Matches;
  }

  hasLooked(node: Node, how: Looked): boolean {
    return ((this.looked.get(node) ?? 0) & how) !== 0;
  }

  forgetResults(): void {
    if (this.memos.size > 0) this.memos.clear();
    if (this.memosInHas.size > 0) this.memosInHas.clear();
  }

  /** After a throw, part of the way through a match. */
  recover(): void {
    this.isInHas = false;
    this.scope = null;
  }

  noteAutoDirection(element: Element): Direction {
    const direction = autoDirection(element, this.perf);
    (this.autoDirections ??= new WeakMap()).set(element, direction);
    return direction;
  }

  private note(node: Node | null, how: Looked): void {
    if (this.perf && node && !this.hasLooked(node, how)) this.looked.set(node, (this.looked.get(node) ?? 0) | how);
  }

  private memoOf(part: Simple | Compound | Simple['selectors']): Memo {
    const byScope = this.isInHas ? this.memosInHas : this.memos;
    let memos = byScope.get(this.scope);
    if (!memos) byScope.set(this.scope, (memos = new Map()));
    let memo = memos.get(part);
    if (!memo) memos.set(part, (memo = new WeakMap()));
    return memo;
  }

  private parentOf(element: Element): Element | null {
    const parent = element.parentNode;
    if (element === this.host) return null;
    return isElement(parent) ? parent : this.host && parent === this.host.attachedShadow ? this.host : null;
  }

  private matchFrom(compound: Compound, element: Element): Outcome {
    if (!this.matchesCompound(compound, element)) return Outcome.FailsHere;
    const { left } = compound;
    if (!left) return Outcome.Matches;
    if (element === this.host) return Outcome.FailsForAncestors;
    if (compound.combinator >= Combinator.NextSibling) this.hasReadMore = true;
    switch (compound.combinator) {
      case Combinator.Descendant:
        for (let ancestor = this.parentOf(element); ancestor; ancestor = this.parentOf(ancestor)) {
          const outcome = this.matchFrom(left, ancestor);
          if (outcome === Outcome.Matches || outcome === Outcome.FailsForAncestors) return outcome;
        }
        return Outcome.FailsForAncestors;
      case Combinator.Child: {
        const parent = this.parentOf(element);
        const outcome = parent ? this.matchFrom(left, parent) : Outcome.FailsForAncestors;
        return outcome === Outcome.FailsHere ? Outcome.FailsForEarlierSiblings : outcome;
      }
      case Combinator.NextSibling: {
        const previous = previousElement(element);
        return previous ? this.matchFrom(left, previous) : Outcome.FailsForEarlierSiblings;
      }
      case Combinator.LaterSibling:
        return this.matchEarlierSibling(left, element);
    }
  }

  /** A long walk is remembered for each sibling on it, so that a list costs one walk and not one per row. */
  private matchEarlierSibling(compound: Compound, element: Element): Outcome {
    this.note(element.parentNode, Looked.AtEarlierSiblings);
    let outcome = Outcome.FailsHere;
    let memo: Memo | null = null;
    let walked = 0;
    for (let sibling = previousElement(element); outcome === Outcome.FailsHere; sibling = sibling && previousElement(sibling)) {
      if (++walked === SHORT_WALK) memo = this.memoOf(compound);
      if (memo) this.perf?.add(Counter.StyleNodesVisited);
      outcome = sibling ? (memo?.get(sibling) ?? this.matchFrom(compound, sibling)) : Outcome.FailsForEarlierSiblings;
    }
    for (let sibling = previousElement(element); memo && sibling && walked-- > 0; sibling = previousElement(sibling)) {
      memo.set(sibling, outcome);
    }
    return outcome;
  }

  private matchesCompound({ simples }: Compound, element: Element): boolean {
    if (element === this.host) return this.matchesHost(simples, element);
    for (let index = 0; index < simples.length; index++) if (!this.matchesSimple(simples[index], element)) return false;
    return true;
  }

  /** https://drafts.csswg.org/css-scoping/#host-element-in-tree: seen from its shadow tree, a host has no features. */
  private matchesHost(simples: readonly Simple[], host: Element): boolean {
    let isNamed = false;
    for (const simple of simples) {
      if (simple.kind === SimpleKind.Namespace) continue;
      if (simple.kind === SimpleKind.Host) {
        this.host = null;
        const matches = simple.selectors.length === 0 || this.matches(simple.selectors[0], host);
        this.host = host;
        if (!matches) return false;
      } else if (!mayTestHost(simple) || !this.matchesSimple(simple, host)) return false;
      isNamed ||= simple.kind !== SimpleKind.Has;
    }
    return isNamed;
  }

  private matchesSimple(simple: Simple, element: Element): boolean {
    switch (simple.kind) {
      case SimpleKind.Class: return this.quirks ? hasClassInAnyCase(element, simple.name) : element.classTokens.includes(simple.name);
      case SimpleKind.Type:
        return element.localName === (simple.name === simple.lowerName || isHtml(element) ? simple.lowerName : simple.name);
      case SimpleKind.Id: return (this.quirks ? asciiLowercase(element.id) : element.id) === simple.name;
      case SimpleKind.Namespace: return (element.namespaceURI ?? '') === simple.namespace;
      case SimpleKind.Attribute: return this.matchesAttribute(simple, element);
      case SimpleKind.State: return this.matchesState(simple.state!, element);
      case SimpleKind.Is: return this.matchesArgument(simple, element);
      case SimpleKind.Not: return !this.matchesArgument(simple, element);
      case SimpleKind.Root: return element.parentNode === element.nodeDocument;
      default:
        this.hasReadMore = true;
        return this.matchesSurroundings(simple, element);
    }
  }

  private matchesSurroundings(simple: Simple, element: Element): boolean {
    switch (simple.kind) {
      case SimpleKind.Has: return this.matchesHas(simple, element);
      case SimpleKind.FirstChild: return previousElement(element) === null;
      case SimpleKind.LastChild: return nextElement(element) === null;
      case SimpleKind.Empty: return isEmpty(element);
      case SimpleKind.Scope:
        return this.scope && this.scope !== element.nodeDocument ? element === this.scope : element.parentNode === element.nodeDocument;
      case SimpleKind.Nth:
      case SimpleKind.NthLast: return this.matchesNth(simple, element);
      case SimpleKind.Lang: return matchesLanguage(element, simple.lowerName);
      case SimpleKind.Dir: return directionOf(element, (auto) => this.noteAutoDirection(auto)) === simple.lowerName;
      default: return false;
    }
  }

  private matchesState(state: StatePseudoClass, element: Element): boolean {
    if (state.attributes || state.inheritedAttributes) this.hasReadMore = true;
    return state.matches(element);
  }

  private matchesAttribute(simple: Simple, element: Element): boolean {
    const list = element.attributeList;
    const foldsCase = isHtml(element);
    const name = foldsCase ? simple.lowerName : simple.name;
    for (let index = 0; index < list.length; index++) {
      const { localName, namespaceURI, value } = list[index];
      if (localName !== name || (simple.namespace !== null && simple.namespace !== (namespaceURI ?? ''))) continue;
      if (simple.operator !== '') this.hasReadMore = true;
      if (attributeValueMatches(simple, value, foldsCase)) return true;
    }
    return false;
  }

  private matchesArgument(simple: Simple, element: Element): boolean {
    if (!simple.isCostly || element === this.host) return this.matchesAny(simple.selectors, element);
    this.hasReadMore = true;
    const memo = this.memoOf(simple);
    let result = memo.get(element);
    if (result === undefined) {
      result = this.matchesAny(simple.selectors, element) ? 1 : 0;
      memo.set(element, result);
    }
    return result === 1;
  }

  private matchesAny(selectors: readonly Compound[], element: Element): boolean {
    for (let index = 0; index < selectors.length; index++) if (this.matches(selectors[index], element)) return true;
    return false;
  }

  private matchesNth(simple: Simple, element: Element): boolean {
    const { selectors, step, offset } = simple;
    if (selectors.length > 0 && !this.matchesArgument(simple, element)) return false;
    if (isEndOfType(simple)) {
      const toSibling = simple.kind === SimpleKind.Nth ? previousElement : nextElement;
      this.note(element.parentNode, Looked.AtTypes);
      return findOfType(toSibling(element), toSibling, element, this.perf) === null;
    }
    this.note(element.parentNode, simple.kind === SimpleKind.Nth ? Looked.AtEarlierSiblings : Looked.AtLaterSiblings);
    const position = selectors.length === 0
      ? this.positions.positionOf(element, simple)
      : this.positions.positionAmong(element, simple, this.memoOf(selectors), (sibling) => this.matchesArgument(simple, sibling));
    return step === 0 ? position === offset : (position - offset) % step === 0 && (position - offset) / step >= 0;
  }

  /** https://drafts.csswg.org/selectors/#relational. One that `&` has brought into another matches nothing. */
  private matchesHas(simple: Simple, anchor: Element): boolean {
    if (this.isInHas) return false;
    if (!this.perf) return this.searchFrom(anchor, simple);
    const isKept = this.scope === null;
    const known = isKept ? this.hasAnswers.get(anchor, simple) : null;
    if (typeof known === 'boolean') return known;
    const answer = this.searchFrom(anchor, simple);
    this.hasAnswers.set(anchor, simple, isKept ? answer : null);
    return answer;
  }

  /** Works out a `:has()` afresh. */
  searchFrom(anchor: Element, simple: Simple): boolean {
    this.isInHas = true;
    const isFound = simple.selectors.some((selector) => {
      const chain: Compound[] = [];
      for (let compound: Compound | null = selector; compound; compound = compound.left) chain.push(compound);
      return this.leadsOn(chain, chain.length - 1, anchor);
    });
    this.isInHas = false;
    return isFound;
  }

  /** Whether the compounds from `chain[index]` down to `chain[0]` can be matched rightwards from this element. */
  private leadsOn(chain: readonly Compound[], index: number, from: Element): boolean {
    if (index < 0) return true;
    const compound = chain[index];
    const fits = (candidate: Element): boolean => {
      this.perf?.add(Counter.StyleNodesVisited);
      return this.matchesCompound(compound, candidate) && this.leadsOn(chain, index - 1, candidate);
    };
    const root = from === this.host ? from.attachedShadow! : from;
    if (root !== from && compound.combinator >= Combinator.NextSibling) return false;
    if (compound.combinator === Combinator.NextSibling) {
      const next = nextElement(from);
      return next !== null && fits(next);
    }
    const memo = this.memoOf(compound);
    if (!memo.has(root)) {
      if (compound.combinator === Combinator.Descendant) searchDescendants(root, fits, memo);
      else if (compound.combinator === Combinator.Child) searchChildren(root, fits, memo);
      else {
        this.note(from.parentNode, Looked.AtLaterSiblings);
        searchLaterSiblings(from, fits, memo);
      }
    }
    return memo.get(root) === 1;
  }
}

function hasClassInAnyCase(element: Element, name: string): boolean {
  return element.classTokens.some((each) => each.length === name.length && asciiLowercase(each) === name);
}
