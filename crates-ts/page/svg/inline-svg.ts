import type { Diagnostics } from '../../diagnostics/index.ts';
import {
  type Document, type DocumentObserver, type Element, forEachShadowIncluding, isElement, isShadowRoot, type Node, type Text,
} from '../../dom/index.ts';
import { hrefOf, imageUrlOf, isSvgElement, localIdOf, svgNaturalSize } from '../../paint/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import { type ComputedStyle, styleOf } from '../../style/index.ts';
import { ReferenceIndex } from './reference-index.ts';
import { isCopy, UseTrees } from './use-trees.ts';

export interface InlineSvgHost {
  readonly perf: PerfCounters;
  readonly diagnostics: Diagnostics;
  describeUrl(url: string): string;
}

const UNSUPPORTED_ELEMENTS = new Set(['filter', 'foreignObject', 'textPath', 'animate', 'animateMotion', 'animateTransform', 'set']);
const UNSUPPORTED_ATTRIBUTES = new Set(['alignment-baseline', 'baseline-shift', 'shape-rendering', 'textLength', 'writing-mode']);
const TEMPLATED_ELEMENTS = new Set(['linearGradient', 'radialGradient', 'pattern']);

function urlsAmong(values: readonly (string | object | null)[]): string[] {
  return values.flatMap((value) => (value !== null && typeof value === 'object' && 'url' in value ? (value.url as string) : []));
}

/** What a style refers to, masks aside. `isSvg` says whether its SVG properties apply. */
function resourceUrlsIn({ svg, effects }: ComputedStyle, isSvg: boolean): string[] {
  if (!isSvg) return urlsAmong([effects.clipPath]);
  const markers = [svg.markerStart, svg.markerMid, svg.markerEnd].filter((url) => url !== null);
  return [...urlsAmong([effects.clipPath, svg.fill, svg.stroke]), ...markers];
}

function forEachElement(root: Node, visit: (element: Element) => void): void {
  forEachShadowIncluding(root, (node) => isElement(node) && visit(node));
}

/** The parent, if it is an SVG element, across the shadow root of a `<use>`. */
function svgParentOf(node: Node): Element | null {
  const parent = isShadowRoot(node.parentNode) ? node.parentNode.host : node.parentNode;
  return isSvgElement(parent) ? parent : null;
}

/**
 * Follows the SVG elements of a document. It names each outer `<svg>` whose picture or size may have changed,
 * and each other element whose SVG clip or mask may have.
 */
export class InlineSvg implements DocumentObserver {
  private readonly document: Document;
  private readonly host: InlineSvgHost;
  private readonly changed: (root: Element, isResized: boolean) => void;
  private readonly uses: UseTrees;
  /** By id: what paints, clips, masks or marks with it, or takes attributes from it. */
  private readonly resourceUsers = new ReferenceIndex();
  /** By URL. */
  private readonly imageUsers = new ReferenceIndex();
  private readonly texts = new Set<Element>();
  /** Changed in the DOM, so that their copies are out of date. */
  private readonly edited = new Set<Element>();
  /** They may draw differently. */
  private readonly touched = new Set<Element>();
  private readonly naturalSizes = new WeakMap<Element, string>();

  constructor(document: Document, host: InlineSvgHost, changed: (root: Element, isResized: boolean) => void) {
    this.document = document;
    this.host = host;
    this.changed = changed;
    this.uses = new UseTrees(host.perf, host.diagnostics.limits, (element, code, message) => this.report(element, code, message));
    forEachElement(document, (element) => this.adopt(element));
  }

  get needsUpdate(): boolean {
    return this.uses.needsUpdate || this.edited.size > 0 || this.touched.size > 0;
  }

  get hasText(): boolean {
    return this.texts.size > 0;
  }

  /** Before each style pass: brings the shadow trees of `<use>` up to date. */
  update(): void {
    if (this.edited.size > 0) {
      this.climbFrom(this.edited, (id) => this.uses.sourceChanged(id));
      this.edited.clear();
    }
    this.uses.update();
  }

  /** After each style pass: calls `changed`. */
  reportChanges(): void {
    if (this.touched.size === 0) return;
    this.climbFrom(this.touched, (id) => this.touchUsersOf(id));
    for (const element of this.touched) {
      if (!element.isConnected) continue;
      if (!isSvgElement(element)) this.changed(element, false);
      if (!isSvgElement(element, 'svg') || svgParentOf(element)) continue;
      const { width, height, ratio } = svgNaturalSize(element);
      const size = `${width} ${height} ${ratio}`;
      this.changed(element, size !== this.naturalSizes.get(element));
      this.naturalSizes.set(element, size);
    }
    this.touched.clear();
  }

  /** What the `<image>` elements show. */
  imageUrls(): Iterable<string> {
    return this.imageUsers.keys();
  }

  imageChanged(url: string): void {
    for (const element of this.imageUsers.referrersOf(url)) this.touched.add(element);
  }

  fontsChanged(): void {
    for (const element of this.texts) this.touched.add(element);
  }

  styleChanged(element: Element): void {
    const style = styleOf(element);
    if (!style || style.box.display === 'none') this.stylesLostIn(element);
    const isSvg = isSvgElement(element);
    const mayRefer = isSvg || style?.effects.clipPath || style?.mask.maskImage.some(Boolean) || this.resourceUsers.has(element);
    if (mayRefer) this.indexReferences(element);
    if (isSvg) this.touched.add(element);
  }

  childInserted(parent: Node, child: Node): void {
    this.edit(parent);
    if (isElement(child) && !child.firstChild && !child.attachedShadow) this.adopt(child);
    else forEachElement(child, (element) => this.adopt(element));
  }

  childRemoved(parent: Node, child: Node): void {
    this.edit(parent);
    forEachElement(child, (element) => this.release(element, isCopy(parent) || isCopy(element)));
  }

  textChanged(node: Text): void {
    this.edit(node.parentNode);
  }

  attributeChanged(element: Element, name: string, oldValue: string | null, newValue: string | null): void {
    if (name === 'id') for (const id of [oldValue, newValue]) this.idChanged(id ?? '');
    if (!isSvgElement(element)) return;
    this.edit(element);
    if (newValue !== null) this.checkAttribute(element, name);
    if (!name.endsWith('href')) return;
    this.indexReferences(element);
    if (element.localName === 'use') this.uses.add(element);
  }

  flatChildrenChanged(parent: Element): void {
    if (isSvgElement(parent)) return;
    this.stylesLostIn(parent.localName === 'slot' && isShadowRoot(parent.treeScope) ? parent.treeScope.host : parent);
  }

  stateChanged(): void {}

  private adopt(element: Element): void {
    if (element.id !== '' && !isCopy(element)) this.idChanged(element.id);
    if (!isSvgElement(element)) return;
    this.host.perf.add(Counter.SvgNodesVisited);
    this.indexReferences(element);
    if (element.localName === 'text') this.texts.add(element);
    if (isCopy(element)) return;
    if (element.localName === 'use') this.uses.add(element);
    if (UNSUPPORTED_ELEMENTS.has(element.localName)) {
      this.report(element, 'svg-unsupported', `the SVG element <${element.localName}> is not supported, and is left out`);
    }
    for (const { name } of element.attributeList) this.checkAttribute(element, name);
  }

  private checkAttribute(element: Element, name: string): void {
    if (UNSUPPORTED_ATTRIBUTES.has(name)) this.report(element, 'svg-unsupported', `the SVG attribute ${name} is not supported`);
  }

  private release(element: Element, wasCopy: boolean): void {
    if (!wasCopy) this.idChanged(element.id);
    if (this.resourceUsers.has(element)) this.resourceUsers.set(element, []);
    if (!isSvgElement(element)) return;
    this.host.perf.add(Counter.SvgNodesVisited);
    this.imageUsers.set(element, []);
    this.texts.delete(element);
    if (!wasCopy && element.localName === 'use') this.uses.remove(element);
  }

  private edit(node: Node | null): void {
    const element = isShadowRoot(node) ? node.host : node;
    if (!node || !isSvgElement(element)) return;
    this.touched.add(element);
    if (!isCopy(node)) this.edited.add(element);
  }

  /** An element of any kind can hide an SVG element that has the same id. */
  private idChanged(id: string): void {
    if (id === '') return;
    this.uses.sourceChanged(id);
    this.touchUsersOf(id);
  }

  private touchUsersOf(id: string): void {
    for (const user of this.resourceUsers.referrersOf(id)) this.touched.add(user);
  }

  /** A resource that loses its style ceases to exist, and the style engine does not say so. */
  private stylesLostIn(root: Element): void {
    if (this.resourceUsers.isEmpty) return;
    forEachElement(root, (element) => {
      this.host.perf.add(Counter.SvgNodesVisited);
      this.touchUsersOf(element.id);
    });
  }

  private indexReferences(element: Element): void {
    const style = styleOf(element);
    const resources = style ? resourceUrlsIn(style, isSvgElement(element)) : [];
    const masks = urlsAmong(style?.mask.maskImage ?? []);
    if (TEMPLATED_ELEMENTS.has(element.localName)) resources.push(hrefOf(element));
    this.resourceUsers.set(element, [...resources, ...masks].flatMap((url) => localIdOf(url, element) || []));
    const isExternal = (url: string): boolean => url !== '' && localIdOf(url, element) === null;
    for (const url of resources.filter(isExternal)) {
      this.report(element, 'svg-unsupported', `${this.host.describeUrl(url)} is ignored: it lies in another document`);
    }
    if (!isSvgElement(element)) return;
    const imageUrl = element.localName === 'image' ? imageUrlOf(element) : null;
    this.imageUsers.set(element, [...masks.filter(isExternal), ...(imageUrl === null ? [] : [imageUrl])]);
  }

  /** Adds to the set all the SVG ancestors of its members, even of those that `visitId` adds. */
  private climbFrom(elements: Set<Element>, visitId: (id: string) => void): void {
    for (const element of elements) {
      this.host.perf.add(Counter.SvgNodesVisited);
      if (element.id !== '' && !isCopy(element)) visitId(element.id);
      const parent = svgParentOf(element);
      if (parent) elements.add(parent);
    }
  }

  private report(element: Element, code: string, message: string): void {
    const file = this.host.describeUrl(this.document.loadUrl);
    this.host.diagnostics.report(code, message, element.sourceLine > 0 ? { file, line: element.sourceLine } : { file });
  }
}
