// https://drafts.csswg.org/css-cascade-6/#scoped-styles
import { type Element, isElement, isShadowRoot } from '../../dom/index.ts';
import type { SelectorMatcher } from '../selectors/matcher.ts';
import type { Compound, Selector } from '../selectors/selector.ts';
import type { Scope } from './rule-set.ts';

/** How many generations lie between the element and the nearest root under which the selector matches it; -1 if there is none. */
export function scopeProximity(matcher: SelectorMatcher, scope: Scope, selector: Compound, element: Element): number {
  const line = ancestorsOf(element, matcher.host);
  const proximity = rootsOf(matcher, scope, line).find((root) => {
    matcher.scope = line[root];
    return matcher.matches(selector, element);
  });
  matcher.scope = null;
  return proximity ?? -1;
}

/** The element first, and the host of its tree last. */
function ancestorsOf(element: Element, host: Element | null): Element[] {
  const line = [element];
  for (let node = element === host ? null : element.parentNode; node; node = node.parentNode) {
    if (isElement(node)) line.push(node);
    else if (isShadowRoot(node)) line.push(node.host);
  }
  return line;
}

/** The places in `line` of the roots that have `line[0]` in scope, nearest first. */
function rootsOf(matcher: SelectorMatcher, { rule, implicitRoot, outer }: Scope, line: readonly Element[]): number[] {
  const matchesUnder = (root: Element | null, selectors: readonly Selector[], element: Element): boolean => {
    matcher.scope = root;
    return selectors.some(({ subject }) => matcher.matches(subject, element));
  };
  const outerRoots = outer && rootsOf(matcher, outer, line);
  const isRoot = (candidate: Element, place: number): boolean => {
    const starts = (under: Element | null): boolean =>
      (rule.start ? matchesUnder(under, rule.start, candidate) : candidate === implicitRoot);
    return outerRoots ? outerRoots.some((outerPlace) => outerPlace >= place && starts(line[outerPlace])) : starts(null);
  };
  const isLimited = (root: Element, place: number): boolean =>
    rule.end.length > 0 && line.slice(0, place + 1).some((element) => matchesUnder(root, rule.end, element));
  return line.flatMap((candidate, place) => (isRoot(candidate, place) && !isLimited(candidate, place) ? [place] : []));
}
