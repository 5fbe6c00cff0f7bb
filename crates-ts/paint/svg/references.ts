import { type Element, isElement, isShadowRoot, type Node, SVG_NAMESPACE, XLINK_NAMESPACE } from '../../dom/index.ts';
import { type ComputedStyle, styleOf } from '../../style/index.ts';

export function isSvgElement(node: Node | null, localName?: string): node is Element & { readonly namespaceURI: typeof SVG_NAMESPACE } {
  return isElement(node) && node.namespaceURI === SVG_NAMESPACE && (localName === undefined || node.localName === localName);
}

export function hrefOf(element: Element): string {
  return (element.getAttribute('href') ?? element.getAttributeNS(XLINK_NAMESPACE, 'href') ?? '').trim();
}

/** The absolute URL of an `<image>`. */
export function imageUrlOf(element: Element): string | null {
  const href = hrefOf(element);
  return href && URL.canParse(href, element.nodeDocument.baseUrl()) ? new URL(href, element.nodeDocument.baseUrl()).href : null;
}

/** The id that a URL names in the element's own document; null if it points elsewhere. */
export function localIdOf(url: string, from: Element): string | null {
  const hash = url.indexOf('#');
  if (hash < 0 || (hash > 0 && url.slice(0, hash) !== from.nodeDocument.loadUrl)) return null;
  const fragment = url.slice(hash + 1);
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

/** The SVG element that a URL names. What `<use>` has copied refers to the tree that it was copied from. */
export function referencedElement(url: string, from: Element): Element | null {
  let scope = from.treeScope;
  while (isShadowRoot(scope) && scope.isInternal) scope = scope.host.treeScope;
  const id = localIdOf(url, from);
  const target = (id && scope?.ids.get(id)) || null;
  return isSvgElement(target) ? target : null;
}

export interface Resource {
  readonly element: Element;
  readonly style: ComputedStyle;
}

/** As in Chromium, a gradient, pattern, clip, mask or marker inside `display: none` does not exist. */
export function referencedResource(url: string | null, from: Element, ...localNames: string[]): Resource | null {
  const element = url === null ? null : referencedElement(url, from);
  const style = element && localNames.includes(element.localName) ? styleOf(element) : null;
  return element && style && { element, style };
}

/** A gradient or a pattern, and the ones that it takes missing attributes and children from. */
export class TemplateChain {
  readonly elements: readonly Element[];

  constructor(first: Element) {
    const isPattern = first.localName === 'pattern';
    const chain = new Set([first]);
    for (const element of chain) {
      const next = referencedElement(hrefOf(element), element);
      if (next && (isPattern ? next.localName === 'pattern' : next.localName.endsWith('Gradient'))) chain.add(next);
    }
    this.elements = [...chain];
  }

  ownerOf(name: string): Element | null {
    return this.elements.find((element) => element.hasAttribute(name)) ?? null;
  }

  attribute(name: string): string | null {
    return this.ownerOf(name)?.getAttribute(name) ?? null;
  }

  /** The style that gives `gradientTransform` or `patternTransform`. */
  get transformStyle(): ComputedStyle | null {
    return this.elements.map(styleOf).find((style) => style?.effects.transform.length) ?? null;
  }
}
