import { type Element, type Node, flatParent, isElement, nextInTree } from '../../dom/index.ts';
import { PerfCounters } from '../../perf/index.ts';
import type { ComputedStyle, PseudoElement } from '../computed/index.ts';
import { type CascadedBlock, type StyleResult, computeStyle, rebaseStyle } from '../properties/index.ts';
import { answerQuery, findContainer } from './containers.ts';
import { type CascadeContext, ElementStyler } from './element-styler.ts';
import { NodeStyle, dataOf, findPseudo } from './node-style.ts';
import type { DocumentStyle } from './style-tree.ts';

/** As `getComputedStyle`: it also serves what has no box, and counts and keeps nothing. Null outside the flat tree. */
export function inspectStyle(context: CascadeContext, element: Element, pseudo: PseudoElement | null): ComputedStyle | null {
  const behind = pseudo && elementBehind(element, pseudo);
  if (behind) return inspectStyle(context, behind, null);
  const data = dataOf(element);
  const known = data && (pseudo ? findPseudo(data.pseudos, pseudo)?.result.style : data.style);
  return known ?? inspectResult(context, element, pseudo)?.style ?? null;
}

/** With every custom property up to date, which the kept result need not be. */
export function inspectResult(context: CascadeContext, element: Element, pseudo: PseudoElement | null): StyleResult | null {
  return inspect(context, element, pseudo)?.result ?? null;
}

/** All that is declared for it, in rising order of precedence. */
export function inspectBlocks(context: CascadeContext, element: Element, pseudo: PseudoElement | null): readonly CascadedBlock[] {
  return inspect(context, element, pseudo)?.matched?.blocks ?? [];
}

function inspect(context: CascadeContext, element: Element, pseudo: PseudoElement | null): Pick<NodeStyle, 'matched' | 'result'> | null {
  const line: Element[] = [];
  let node: Node | null = element;
  for (; isElement(node); node = flatParent(node)) line.push(node);
  let data = node === element.nodeDocument ? dataOf(node) : null;
  if (!data) return null;
  const styler = pseudo || !dataOf(element)?.result ? newStyler(context) : null;
  for (const each of line.reverse()) {
    if (data.style) styler?.collector.ancestors.push(data.element);
    data = standIn(each, data, styler);
  }
  const matched = pseudo && styler!.match(data, pseudo);
  const inspected = matched ? { matched, result: styler!.compute(data, matched) } : data;
  styler?.endPass();
  return inspected;
}

/** The style that an element or its pseudo-element would have under another parent, as inside a `::first-line`. */
export function inheritFrom(element: Element, pseudo: PseudoElement | null, parentStyle: ComputedStyle): ComputedStyle {
  const data = dataOf(element)!;
  const above = pseudo ? data : data.parent!;
  const { blocks } = pseudo ? findPseudo(data.pseudos, pseudo)!.matched : data.matched!;
  const { environment } = dataOf(element.nodeDocument) as DocumentStyle;
  environment.subject = new NodeStyle(element, data.parent);
  environment.firstContainer = above;
  environment.longSubstitutions = 0;
  const parent = above.result && { ...above.result, style: parentStyle };
  const { style } = computeStyle({ declarations: blocks, parent, layoutParent: parentStyle, pseudo, environment });
  environment.subject = environment.firstContainer = null;
  return style;
}

function newStyler(context: CascadeContext): ElementStyler {
  const { environment } = context;
  return new ElementStyler(context, new PerfCounters(), (query) => {
    const container = findContainer(environment.firstContainer, query);
    return container !== null && answerQuery(container, query, environment);
  });
}

/** A copy of the element's data, or what that would be if it had any. */
function standIn(element: Element, parent: NodeStyle, styler: ElementStyler | null): NodeStyle {
  const data = new NodeStyle(element, parent);
  const kept = dataOf(element);
  if (kept?.result) {
    data.matched = kept.matched;
    data.container = kept.container;
    data.result = kept.inheritedFrom ? rebaseStyle(kept.result, kept.inheritedFrom, parent.result!) : kept.result;
  } else {
    data.matched = styler!.match(data, null);
    data.result = styler!.compute(data, data.matched);
  }
  data.style = data.result.style;
  return data;
}

function elementBehind({ attachedShadow: shadow }: Element, pseudo: PseudoElement): Element | null {
  for (let node = shadow?.firstChild ?? null; node; node = nextInTree(node, shadow!)) {
    if (isElement(node) && node.pseudoName === pseudo) return node;
  }
  return null;
}
