// https://drafts.csswg.org/css-cascade-6/#scoped-styles
import { type Element, isElement, isShadowRoot } from '../../dom/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import type { SelectorMatcher } from '../selectors/matcher.ts';
import type { Compound, Selector } from '../selectors/selector.ts';
import type { Scope } from './rule-entry.ts';

interface Root {
  readonly element: Element;
  readonly depth: number;
  /** The roots of the outer scope under which it is one; null in a scope that stands alone. */
  readonly within: readonly Root[] | null;
}

/** An element's place in one `@scope`. */
interface Standing {
  readonly depth: number;
  /** The roots whose limits it is within, nearest first. */
  readonly roots: readonly Root[];
}

const OUTSIDE: Standing = { depth: 0, roots: [] };
const MOST_STANDINGS = 65_536;

/** Works out each element's roots from its parent's, and remembers them for one pass. */
export class ScopeRoots {
  private readonly standings = new Map<Scope, Map<Element, Standing>>();
  private size = 0;

  constructor(private readonly matcher: SelectorMatcher, private readonly perf: PerfCounters) {}

  clear(): void {
    if (this.size > 0) this.standings.clear();
    this.size = 0;
  }

  /** How many generations lie between the element and the nearest root under which the selector matches it; -1 if there is none. */
  proximity(scope: Scope, selector: Compound, element: Element): number {
    const { matcher } = this;
    if (this.size > MOST_STANDINGS) this.clear();
    const { depth, roots } = this.standingOf(scope, element);
    const nearest = roots.find((root) => {
      matcher.scope = root.element;
      return matcher.matches(selector, element);
    });
    matcher.scope = null;
    return nearest ? depth - nearest.depth : -1;
  }

  private standingOf(scope: Scope, element: Element): Standing {
    let known = this.standings.get(scope);
    if (!known) this.standings.set(scope, (known = new Map()));
    const unknown: Element[] = [];
    let above: Element | null = element;
    for (; above && !known.has(above); above = this.parentOf(above)) unknown.push(above);
    let standing = above ? known.get(above)! : OUTSIDE;
    for (const each of unknown.reverse()) known.set(each, (standing = this.standingBelow(standing, scope, each)));
    this.size += unknown.length;
    return standing;
  }

  private standingBelow(parent: Standing, { rule, implicitRoot, outer }: Scope, element: Element): Standing {
    const depth = parent.depth + 1;
    const outerRoots = outer && this.standingOf(outer, element).roots;
    const starts = (under: Root | null): boolean => (rule.start ? this.matchesUnder(under, rule.start, element) : element === implicitRoot);
    const within = outerRoots && outerRoots.filter(starts);
    const isRoot = within ? within.length > 0 : starts(null);
    let roots = isRoot ? [{ element, depth, within }, ...parent.roots] : parent.roots;
    this.perf.add(Counter.StyleNodesVisited, 1 + roots.length);
    if (rule.end.length > 0) roots = roots.filter((root) => !this.matchesUnder(root, rule.end, element));
    if (!outerRoots) return { depth, roots };
    const stillOpen = new Set(outerRoots);
    return { depth, roots: roots.filter((root) => root.within!.some((each) => stillOpen.has(each))) };
  }

  private matchesUnder(root: Root | null, selectors: readonly Selector[], element: Element): boolean {
    this.matcher.scope = root && root.element;
    return selectors.some(({ subject }) => this.matcher.matches(subject, element));
  }

  /** The host of the tree whose rules these are is the last. */
  private parentOf(element: Element): Element | null {
    const parent = element === this.matcher.host ? null : element.parentNode;
    return isElement(parent) ? parent : isShadowRoot(parent) ? parent.host : null;
  }
}
