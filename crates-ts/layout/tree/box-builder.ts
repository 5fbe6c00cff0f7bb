import {
  type Document, type Element, type Node, firstFlatChild, isElement, isHtmlElement, isText, nextFlatSibling,
} from '../../dom/index.ts';
import type { Point } from '../../geometry/index.ts';
import { Counter, Mark } from '../../perf/index.ts';
import {
  type ComputedStyle, type Display, type Image, type PseudoElement, anonymousStyle, isScrollButton, pseudoStyleOf,
} from '../../style/index.ts';
import type { LayoutHost } from '../core/layout-pass.ts';
import type { GeneratedContent, GeneratedPart, GeneratedPseudo, Marker } from '../generated/index.ts';
import { containmentOf, isWidgetElement } from './box-roles.ts';
import { Box, type BoxKind } from './box.ts';
import { planChildren } from './container-plan.ts';
import type { AnonymousPlan, Content, Plan } from './content.ts';
import { deriveStyle } from './derived-styles.ts';
import type { Reconciler } from './reconcile.ts';
import { ScrollControlBoxes } from './scroll-controls.ts';

/** The boxes that an element has beside its own. `carrier` holds the text of a `display: contents` element. */
export type ExtraBoxes = Partial<Record<PseudoElement | 'carrier', Box>>;

export const ownBoxOf = (element: Element): Box | null => element.boxData as Box | null;

const KINDS: Partial<Record<Display, BoxKind>> = {
  block: 'block', inline: 'inline', contents: 'inline', flex: 'flex', 'inline-flex': 'flex', grid: 'grid', 'inline-grid': 'grid',
  table: 'table', 'inline-table': 'table', 'table-row-group': 'table-section', 'table-header-group': 'table-section',
  'table-footer-group': 'table-section', 'table-row': 'table-row', 'table-cell': 'table-cell',
  'table-column-group': 'table-column-group', 'table-column': 'table-column',
};

function kindFor({ box: { display, webkitBoxOrient } }: ComputedStyle): BoxKind {
  return KINDS[display] ?? (webkitBoxOrient === 'horizontal' && display.startsWith('-webkit-') ? 'flex' : 'block');
}

function atomicKindFor(style: ComputedStyle): BoxKind {
  const kind = kindFor(style);
  return kind === 'flex' || kind === 'grid' ? kind : 'block';
}

/** The picture that `content` puts in the place of an element. */
function replacementOf({ generated: { content } }: ComputedStyle): Image | null {
  return typeof content === 'object' && content.length === 1 && content[0].type === 'image' ? content[0].image : null;
}

/** Turns nodes into content. An element that has a box keeps it; one that has none gets it, with all that is inside. */
export class BoxBuilder {
  readonly extras = new WeakMap<Element, ExtraBoxes>();
  /** Scroll offsets outlive boxes. */
  readonly scrollOffsets = new WeakMap<Element, Point>();
  readonly scrollControls: ScrollControlBoxes;
  private readonly host: LayoutHost;
  private readonly reconciler: Reconciler;
  private readonly generated: GeneratedContent;
  readonly styleOf: (element: Element) => ComputedStyle | null;

  constructor(document: Document, host: LayoutHost, reconciler: Reconciler, generated: GeneratedContent, styleOf: BoxBuilder['styleOf']) {
    this.scrollControls = new ScrollControlBoxes(document, this, reconciler, host.perf);
    this.host = host;
    this.reconciler = reconciler;
    this.generated = generated;
    this.styleOf = styleOf;
  }

  plan(kind: BoxKind, contents: readonly Content[]): Plan[] {
    return planChildren(kind, contents, this.makeInlineTable);
  }

  /** `parent` is the node's parent in the flat tree. */
  addNode(node: Node, parent: Element, out: Content[]): void {
    this.host.perf.add(Counter.BoxNodesVisited);
    if (isText(node)) {
      const style = this.styleOf(parent) as ComputedStyle;
      const carrier = style.box.display === 'contents' ? this.carrierOf(parent, style) : null;
      out.push({ type: 'text', text: node.data, node, whiteSpace: style.text.whiteSpaceCollapse, carrier });
    } else if (isElement(node)) {
      this.scrollControls.addControls(node, 'before', 'beside', out);
      if (!node.nodeDocument.topLayer.includes(node)) this.addElement(node, out);
      this.scrollControls.addControls(node, 'after', 'beside', out);
    }
  }

  addElement(element: Element, out: Content[]): void {
    const style = this.styleOf(element);
    if (!style || style.box.display === 'none') return;
    if (style.box.display === 'contents') {
      if (this.hasContents(element)) this.addContents(element, out);
      return;
    }
    const box = ownBoxOf(element) ?? this.build(element, style);
    if (box.kind !== 'inline') out.push({ type: 'box', box });
    else if (isHtmlElement(element, 'br')) out.push({ type: 'break', box });
    else if (isHtmlElement(element, 'wbr')) out.push({ type: 'break-opportunity', box });
    else {
      const children: Content[] = [];
      this.addChildren(element, children);
      out.push({ type: 'inline', box, children });
    }
  }

  /** https://drafts.csswg.org/css-display/#unbox */
  hasContents(element: Element): boolean {
    return !this.host.isReplaced(element) && (!isWidgetElement(element) || element.localName === 'button');
  }

  /** What comes before the element's children. */
  addStart(element: Element, out: Content[]): void {
    const box = ownBoxOf(element);
    if (box?.style.box.isListItem) this.addMarker(element, box, out);
    this.scrollControls.addControls(element, 'before', 'inside', out);
    this.addPseudo(element, 'before', out);
  }

  /** What comes after them. */
  addEnd(element: Element, out: Content[]): void {
    this.addPseudo(element, 'after', out);
    this.scrollControls.addControls(element, 'after', 'inside', out);
  }

  addPseudo(element: Element, pseudo: GeneratedPseudo | 'backdrop', out: Content[]): void {
    const style = pseudoStyleOf(element, pseudo);
    if (style && style.box.display !== 'none') out.push(this.generatedContent(element, pseudo, style));
  }

  generatedContent(element: Element, pseudo: GeneratedPseudo | 'backdrop', style: ComputedStyle): Content {
    const parts = pseudo === 'backdrop' || pseudo === 'scroll-marker-group' ? [] : this.generated.contentOf(element, pseudo, style);
    const marker = (pseudo === 'before' || pseudo === 'after') && style.box.isListItem ? this.markerOf(element, pseudo, style) : null;
    const isInside = style.structure.listStylePosition === 'inside' || style.box.display === 'inline';
    const sources: Marker[] = marker && isInside ? [marker, { type: 'parts', parts }] : [{ type: 'parts', parts }];
    const content = this.pseudoContent(element, pseudo, style, isScrollButton(pseudo) ? atomicKindFor(style) : kindFor(style), sources);
    if (marker && !isInside) this.addAnonymousMarker(content.box, marker);
    return content;
  }

  private addChildren(element: Element, out: Content[]): void {
    this.addStart(element, out);
    for (let child = firstFlatChild(element); child; child = nextFlatSibling(child)) this.addNode(child, element, out);
    this.addEnd(element, out);
  }

  /** As `addChildren`, for `display: contents`, which no limit keeps from nesting deeper than the stack. */
  private addContents(root: Element, out: Content[]): void {
    const open = [root];
    this.addStart(root, out);
    for (let child = firstFlatChild(root); open.length > 0; ) {
      const parent = open[open.length - 1];
      if (!child) {
        this.addEnd(parent, out);
        if (parent !== root) this.scrollControls.addControls(parent, 'after', 'beside', out);
        child = nextFlatSibling(open.pop() as Element);
      } else if (isElement(child) && this.showsOnlyContents(child)) {
        this.host.perf.add(Counter.BoxNodesVisited);
        this.scrollControls.addControls(child, 'before', 'beside', out);
        this.addStart(child, out);
        open.push(child);
        child = firstFlatChild(child);
      } else {
        this.addNode(child, parent, out);
        child = nextFlatSibling(child);
      }
    }
  }

  private showsOnlyContents(element: Element): boolean {
    if (this.styleOf(element)?.box.display !== 'contents') return false;
    return this.hasContents(element) && !element.nodeDocument.topLayer.includes(element);
  }

  private build(element: Element, style: ComputedStyle): Box {
    const image = replacementOf(style);
    const box = this.create(image || this.host.isReplaced(element) ? 'replaced' : this.kindOf(element, style), style, element, null);
    element.boxData = box;
    if (image) box.editRare().image = image;
    const scroll = this.scrollOffsets.get(element);
    if (scroll) box.editRare().scroll = scroll;
    if (showsChildren(box) && box.kind !== 'inline') {
      const contents: Content[] = [];
      this.addChildren(element, contents);
      if (contents.length > 0) this.reconciler.replaceChildren(box, null, null, this.plan(box.kind, contents));
    }
    return box;
  }

  private kindOf(element: Element, style: ComputedStyle): BoxKind {
    if (isHtmlElement(element, 'br')) return 'inline';
    const isAtomic = isWidgetElement(element) || isHtmlElement(element, 'fieldset') || isHtmlElement(element, 'legend');
    return isAtomic ? atomicKindFor(style) : kindFor(style);
  }

  private addMarker(element: Element, item: Box, out: Content[]): void {
    const style = pseudoStyleOf(element, 'marker');
    const marker = style && this.markerOf(element, 'marker', style);
    const isInside = style?.structure.listStylePosition === 'inside';
    const content = style && marker && this.pseudoContent(element, 'marker', style, isInside ? 'inline' : 'block', [marker]);
    if (content && isInside) out.push(content);
    else this.reconciler.setMarker(item, content ? content.box : null);
  }

  private markerOf(element: Element, pseudo: 'marker' | 'before' | 'after', style: ComputedStyle): Marker | null {
    const marker = this.generated.markerOf(element, pseudo, style);
    return marker?.type === 'image' && !this.host.canShow(marker.image) ? marker.fallback : marker;
  }

  /** The outside marker of a pseudo-element is anonymous, and stays as long as its item does. */
  private addAnonymousMarker(item: Box, marker: Marker): void {
    if (item.rare.marker) return;
    const box = this.create('block', anonymousStyle(item.style, 'block'), null, null);
    this.reconciler.replaceChildren(box, null, null, this.plan('block', this.partsOf(box, [marker], 'preserve')));
    item.editRare().inlineParts = [...(item.rare.inlineParts ?? []), box];
    this.reconciler.setMarker(item, box);
  }

  private pseudoContent(
    element: Element, pseudo: PseudoElement, style: ComputedStyle, kind: BoxKind, sources: readonly Marker[],
  ): Exclude<Content, { type: 'text' }> {
    const extras = this.extrasOf(element);
    const known = extras[pseudo];
    if (known && kind !== 'inline') return { type: 'box', box: known };
    const box = (extras[pseudo] ??= this.create(kind, style, element, pseudo));
    const children = this.partsOf(box, sources);
    if (kind === 'inline') return { type: 'inline', box, children };
    if (showsChildren(box)) this.reconciler.replaceChildren(box, null, null, this.plan(kind, children));
    return { type: 'box', box };
  }

  /** The anonymous boxes among them are made once: a change of content drops the pseudo-element's box. */
  private partsOf(owner: Box, sources: readonly Marker[], whiteSpace = owner.style.text.whiteSpaceCollapse): Content[] {
    const boxes = [...(owner.rare.inlineParts ?? [])];
    let used = 0;
    const boxFor = (kind: BoxKind, describe: (box: Box) => void): Content => {
      if (used === boxes.length) {
        const box = this.create(kind, owner.style, null, null);
        describe(box);
        box.style = deriveStyle(box, 'inline', owner.style, this.host);
        owner.editRare().inlineParts = boxes;
        boxes.push(box);
      }
      return { type: 'box', box: boxes[used++] };
    };
    const contentFor = (part: GeneratedPart): Content =>
      typeof part === 'string'
        ? { type: 'text', text: part, node: null, whiteSpace, carrier: null }
        : boxFor('replaced', (box) => (box.editRare().image = part));
    return sources.flatMap((source) => {
      if (source.type === 'symbol') return [boxFor('block', (box) => (box.editRare().symbol = source.shape))];
      if (source.type === 'parts') return source.parts.map(contentFor);
      return [boxFor('replaced', (box) => Object.assign(box.editRare(), { image: source.image, isMarkerImage: true }))];
    });
  }

  private carrierOf(element: Element, style: ComputedStyle): Box {
    return (this.extrasOf(element).carrier ??= this.create('inline', anonymousStyle(style, 'inline'), null, null));
  }

  private extrasOf(element: Element): ExtraBoxes {
    let extras = this.extras.get(element);
    if (!extras) this.extras.set(element, (extras = {}));
    return extras;
  }

  private create(kind: BoxKind, style: ComputedStyle, element: Element | null, pseudo: PseudoElement | null): Box {
    this.host.perf.add(Counter.BoxesBuilt);
    const box = new Box(kind, style, element, pseudo);
    this.host.perf.trace?.mark(box, Mark.Layout);
    return box;
  }

  private readonly makeInlineTable = (plan: AnonymousPlan, inline: Box): Box => {
    const table = this.reconciler.create(plan, inline);
    inline.editRare().inlineParts = [...(inline.rare.inlineParts ?? []), table];
    table.editRare().partOf = inline;
    return table;
  };
}

export function showsChildren(box: Box): boolean {
  const isSkipped = box.style.box.contentVisibility === 'hidden' && containmentOf(box).blockSize;
  return box.kind !== 'replaced' && box.kind !== 'table-column' && !isSkipped;
}

/** Whether the style alone can make `showsChildren` false. */
export function mayHideChildren(style: ComputedStyle): boolean {
  return style.box.contentVisibility === 'hidden' || style.box.display === 'table-column' || replacementOf(style) !== null;
}
