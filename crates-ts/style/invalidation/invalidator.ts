import {
  type Element, type Node, elementAtOrAfter, firstFlatChild, isElement, nextAfterSubtree, nextFlatSibling, nextInTree,
} from '../../dom/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import { Dirt, dataOf } from '../cascade/node-style.ts';
import type { StyleTree } from '../cascade/style-tree.ts';
import { Looked, type SelectorMatcher } from '../selectors/matcher.ts';
import type { Simple } from '../selectors/selector.ts';
import { nextElement, previousElement } from '../selectors/sibling-positions.ts';
import { type InvalidationSet, Move, type Step } from './invalidation-index.ts';

/** Where an element stands, or stood. */
export interface Place {
  readonly parent: Node;
  readonly previous: Element | null;
  readonly next: Element | null;
}

function elementOrHost(node: Node | null, { host }: Step): Element | null {
  return isElement(node) ? node : host && node === host.attachedShadow ? host : null;
}

/** Says whether the value is new. */
function addTo<Key, Value>(sets: Map<Key, Set<Value>>, key: Key, value: Value): boolean {
  let set = sets.get(key);
  if (!set) sets.set(key, (set = new Set()));
  return set.size < set.add(value).size;
}

/** Also takes what `visit` adds. */
function drain(queue: Map<Element, Set<Step>>, { trace }: PerfCounters, visit: (step: Step, element: Element) => void): void {
  for (const [element, steps] of queue) {
    queue.delete(element);
    if (element.isConnected) for (const step of trace?.each(steps, element) ?? steps) visit(step, element);
  }
}

/**
 * Follows invalidation sets, and marks the elements that they reach. Short steps are taken at once. Those that can be as long
 * as the document wait for the next pass, so that any number of changes takes each of them once.
 */
export class Invalidator {
  /** By the element where each starts: the first to be reached, for a step along siblings. */
  private readonly waiting = new Map<Element, Set<Step>>();
  /** The anchors whose `:has()` may now give another answer, and the steps that reached them. */
  private readonly doubted = new Map<Element, Set<Step>>();
  /** During a flush, the starts from which each step has been taken. */
  private readonly taken = new Map<Step, Set<Element>>();
  /** How many short steps are under way, and where those that follow another have been, as many ways can lead to one element. */
  private nesting = 0;
  private readonly reached = new Map<Step, Set<Element>>();

  constructor(
    private readonly tree: StyleTree, private readonly matcher: SelectorMatcher, private readonly quirks: boolean,
    private readonly perf: PerfCounters,
  ) {}

  get hasWork(): boolean {
    return this.waiting.size > 0 || this.doubted.size > 0;
  }

  apply(set: InvalidationSet, element: Element): void {
    if (set.restyles) this.tree.mark(dataOf(element), Dirt.Rules);
    for (const step of set.steps) {
      if (step.move === Move.Stay) this.takeShort(() => this.reach(step, element));
      else if (step.move >= Move.NextSibling && step.move <= Move.EarlierSiblings) {
        this.leave(step, { parent: element.parentNode!, previous: previousElement(element), next: nextElement(element) });
      } else if (this.leadsDown(step, element)) this.postpone(step, element);
    }
  }

  /** Takes a step that leads sideways or up. */
  leave(step: Step, place: Place): void {
    this.takeShort(() => this.goFrom(place, step));
  }

  private takeShort(take: () => void): void {
    this.nesting++;
    try {
      take();
    } finally {
      if (--this.nesting === 0 && this.reached.size > 0) this.reached.clear();
    }
  }

  private goFrom({ parent, previous, next }: Place, step: Step): void {
    switch (step.move) {
      case Move.NextSibling: return this.reach(step, next);
      case Move.PreviousSibling: return this.reach(step, previous);
      case Move.Parent: return this.reach(step, elementOrHost(parent, step));
      case Move.Ancestors:
        for (let above = elementOrHost(parent, step); above; above = above === step.host ? null : elementOrHost(above.parentNode, step)) {
          if (this.reached.get(step)?.has(above)) return;
          this.reach(step, above);
        }
        return;
      case Move.LaterSiblings:
        if (this.matcher.hasLooked(parent, Looked.AtEarlierSiblings)) this.postpone(step, next);
        return;
      case Move.EarlierSiblings:
        if (this.matcher.hasLooked(parent, Looked.AtLaterSiblings)) this.postpone(step, previous);
    }
  }

  /** Hands the steps that would have started at a removed element to its neighbours. */
  elementRemoved(element: Element, { previous, next }: Place): void {
    const steps = this.waiting.get(element);
    this.waiting.delete(element);
    for (const step of steps ?? []) {
      if (step.move === Move.LaterSiblings) this.postpone(step, next);
      else if (step.move === Move.EarlierSiblings) this.postpone(step, previous);
    }
  }

  flush(): void {
    const changed = new Map<Element, Set<Simple>>();
    while (this.hasWork) {
      drain(this.waiting, this.perf, (step, start) => this.take(step, start));
      drain(this.doubted, this.perf, (step, anchor) => {
        if (!changed.get(anchor)?.has(step.has!) && !this.changesAnswer(step, anchor)) return;
        addTo(changed, anchor, step.has!);
        this.applyTargets(step, anchor);
      });
    }
    this.taken.clear();
  }

  private changesAnswer({ has, host }: Step, anchor: Element): boolean {
    const { matcher } = this;
    const known = matcher.hasAnswers.get(anchor, has!);
    if (typeof known !== 'boolean') return known === null;
    matcher.host = host;
    const answer = matcher.searchFrom(anchor, has!);
    matcher.hasAnswers.set(anchor, has!, answer);
    return answer !== known;
  }

  private leadsDown(step: Step, element: Element): boolean {
    const entersShadow = step.move === Move.ShadowParts || step.host === element;
    if (step.move !== Move.Slotted && !(entersShadow ? element.attachedShadow : element)?.firstChild) return false;
    const data = dataOf(element);
    return step.climbs || (data !== null && data.stylesChildren && data.dirt !== Dirt.Subtree);
  }

  private postpone(step: Step, start: Element | null): void {
    if (start && addTo(this.waiting, start, step)) this.perf.trace?.mark(step, start);
  }

  private take(step: Step, start: Element): void {
    const { move } = step;
    if (move === Move.LaterSiblings || move === Move.EarlierSiblings) {
      const toSibling = move === Move.LaterSiblings ? nextElement : previousElement;
      for (let sibling: Element | null = start; sibling && addTo(this.taken, step, sibling); sibling = toSibling(sibling)) {
        this.reach(step, sibling);
      }
      return;
    }
    if (!addTo(this.taken, step, start)) return;
    const root = step.host === start ? start.attachedShadow! : start;
    if (move === Move.Descendants) this.reachDescendants(step, root);
    else if (move === Move.ShadowParts) this.reachParts(step, start);
    else if (move === Move.Slotted) this.reachSlotted(step, start);
    else for (let child = elementAtOrAfter(root.firstChild); child; child = nextElement(child)) this.reach(step, child);
  }

  private reachDescendants(step: Step, root: Node): void {
    for (let node = root.firstChild; node; ) {
      if (isElement(node)) this.reach(step, node);
      node = isElement(node) && this.leadsDown(step, node) ? node.firstChild : nextAfterSubtree(node, root);
    }
  }

  private reachParts(step: Step, host: Element): void {
    const roots = [host.attachedShadow!];
    for (const root of roots) {
      for (let node = root.firstChild; node; node = nextInTree(node, root)) {
        if (!isElement(node)) continue;
        if (node.pseudoName !== null || node.hasAttribute('part')) this.reach(step, node);
        else this.perf.add(Counter.StyleNodesVisited);
        if (node.attachedShadow && node.hasAttribute('exportparts')) roots.push(node.attachedShadow);
      }
    }
  }

  private reachSlotted(step: Step, start: Element): void {
    const slots = start.localName === 'slot' ? [start] : [];
    for (const slot of slots) {
      for (let node = firstFlatChild(slot); node; node = nextFlatSibling(node)) {
        if (!isElement(node)) continue;
        this.reach(step, node);
        if (node.localName === 'slot') slots.push(node);
      }
    }
  }

  private reach(step: Step, element: Element | null): void {
    if (!element || (this.nesting > 1 && !addTo(this.reached, step, element))) return;
    this.perf.add(Counter.StyleNodesVisited);
    if (!step.has) this.applyTargets(step, element);
    else if (this.matcher.hasAnswers.get(element, step.has) !== undefined && addTo(this.doubted, element, step)) {
      this.perf.trace?.mark(step, element);
    }
  }

  private applyTargets(step: Step, element: Element): void {
    const sets: InvalidationSet[] = [];
    step.targets.collect(element, this.quirks, sets);
    for (const set of sets) this.apply(set, element);
  }
}
