import { RinchError, type SourceLocation } from '../diagnostics/index.ts';
import { type Element, flatAncestors } from '../dom/index.ts';
import type { Page } from '../page/index.ts';
import { type PropertyTrace, type PseudoElement, type TracedDeclaration, longhandsOf, physicalName } from '../style/index.ts';

/** One declaration, and where it was written. */
export interface StyleSource {
  /** The rule's selector, or `style attribute`, or `presentational attributes`. */
  readonly rule: string;
  readonly origin: 'author' | 'user-agent';
  readonly location: SourceLocation | null;
  /** Empty for a part of a shorthand with `var()`. */
  readonly declared: string;
  readonly isImportant: boolean;
}

export interface InspectedStyle {
  readonly property: string;
  /** As `getComputedStyle` gives it. */
  readonly value: string;
  /** An animation or a transition sets it, over what the winner says. */
  readonly isAnimated: boolean;
  /** Null for an initial value. */
  readonly winner: StyleSource | null;
  /** The ancestor that the winner applies to; null if it applies to the element itself. */
  readonly inheritedFrom: Element | null;
  /** The strongest first. */
  readonly overridden: readonly StyleSource[];
}

export interface StyleQuery {
  /** A shorthand stands for its longhands. By default: `display`, and all that the page's own rules set on it or hand down to it. */
  readonly properties?: readonly string[];
  readonly pseudo?: PseudoElement;
}

interface Level {
  readonly element: Element;
  readonly traces: Map<string, PropertyTrace>;
}

/** Computed values with the declarations behind them, as of the last frame. It moves no counter. */
export function inspectStyles(page: Page, element: Element, { properties, pseudo }: StyleQuery = {}): InspectedStyle[] {
  const { inspector } = page;
  return inspector.read(() => {
    const levels = flatAncestors(element).map((each) => ({ element: each, traces: inspector.traceCascade(each) }));
    if (pseudo) levels.unshift({ element, traces: inspector.traceCascade(element, pseudo) });
    const computed = page.window.getComputedStyle(element, pseudo && `::${pseudo}`);
    const direction = computed.getPropertyValue('direction') === 'rtl' ? 'rtl' : 'ltr';
    const animated = inspector.animatedProperties(element, pseudo);
    const names = new Set(properties ? properties.flatMap(checkedLonghands) : [...authoredNames(page, levels), ...animated]);
    return [...names].map((property) => ({
      property,
      value: computed.getPropertyValue(property),
      isAnimated: animated.includes(physicalName(property, direction)),
      ...findWinner(page, levels, physicalName(property, direction)),
    }));
  });
}

function checkedLonghands(name: string): readonly string[] {
  const longhands = longhandsOf(name.startsWith('--') ? name : name.toLowerCase());
  if (longhands.length > 0) return longhands;
  throw new RinchError('unknown-property', `there is no CSS property "${name}": write names as in a sheet, such as background-color`);
}

/** Inherited custom properties are left out: a framework declares hundreds. */
function authoredNames(page: Page, [own, ...above]: readonly Level[]): string[] {
  const authored = ({ traces }: Level): string[] =>
    [...traces].filter(([, { winner }]) => winner?.origin === 'author' && !winner.isImplied).map(([name]) => name).sort();
  const isCustom = (name: string): boolean => name.startsWith('--');
  const inherited = above.flatMap(authored).filter((name) => !isCustom(name) && page.inspector.inherits(name));
  return ['display', ...authored(own).filter((name) => !isCustom(name)), ...inherited, ...authored(own).filter(isCustom)];
}

function findWinner(page: Page, levels: readonly Level[], name: string): Omit<InspectedStyle, 'property' | 'value' | 'isAnimated'> {
  for (const level of levels) {
    const { element, traces } = level;
    const { winner = null, losers = [] } = traces.get(name) ?? {};
    const overridden = losers.map((loser) => sourceOf(page, element, loser));
    if (winner) return { winner: sourceOf(page, element, winner), inheritedFrom: level === levels[0] ? null : element, overridden };
    if (!page.inspector.inherits(name)) return { winner: null, inheritedFrom: null, overridden };
  }
  return { winner: null, inheritedFrom: null, overridden: [] };
}

function sourceOf(page: Page, element: Element, { rule, origin, text: declared, isImportant }: TracedDeclaration): StyleSource {
  if (typeof rule === 'object') {
    return { rule: rule.selectorText, origin, location: origin === 'author' ? rule.locate() : null, declared, isImportant };
  }
  const name = rule === 'inline' ? 'style attribute' : 'presentational attributes';
  return { rule: name, origin, location: page.inspector.locate(element), declared, isImportant };
}
