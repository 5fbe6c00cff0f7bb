import type { Element, Text } from '../../dom/index.ts';
import type { Point, Sides } from '../../geometry/index.ts';
import { type ComputedStyle, type Image, type PseudoElement, isScrollButton } from '../../style/index.ts';
import { type Few, fewOf, listOf } from '../core/few.ts';
import type { Fragment } from '../core/fragment.ts';
import type { CachedWidths, LayoutCache } from '../core/layout-cache.ts';
import { isWidgetElement } from './box-roles.ts';
import { ChildList, type Children } from './child-list.ts';
import type { ChildRun } from './run-tree.ts';

export type BoxKind =
  | 'viewport'
  /** A block container. Its children are all block-level: inline content sits in paragraphs. */
  | 'block'
  | 'flex'
  | 'grid'
  | 'replaced'
  /** Holds captions, column groups, columns and sections, in tree order. Rows always sit in a section. */
  | 'table'
  | 'table-section'
  | 'table-row'
  | 'table-cell'
  | 'table-column-group'
  | 'table-column'
  /** Anonymous: the inline content of a block container between two blocks or forced breaks. */
  | 'paragraph'
  /** An inline box, a `<br>` or `<wbr>`, or the carrier of a `display: contents` element's text style. */
  | 'inline';

/** A paragraph's content, flat and in order. Every `open` has its `close`. */
export type InlineItem =
  /** Text as the DOM has it, in the innermost open box. `node` is null for generated text. */
  | { readonly type: 'text'; readonly text: string; readonly node: Text | null }
  /** `isSplit`: the box began, or goes on, in another paragraph, so it has no edge here. */
  | { readonly type: 'open' | 'close'; readonly box: Box; readonly isSplit: boolean }
  | { readonly type: 'break' | 'break-opportunity' | 'atomic' | 'float' | 'out-of-flow'; readonly box: Box };

export type MarkerSymbol = 'disc' | 'circle' | 'square' | 'disclosure-open' | 'disclosure-closed';

const NO_ITEMS: readonly InlineItem[] = [];

/** A node of the box tree. It is mutable and long-lived; the fragments made from it are neither. */
export class Box implements LayoutCache {
  readonly kind: BoxKind;
  /** For a pseudo-element, the element that it comes from. Null for an anonymous box. */
  readonly element: Element | null;
  style: ComputedStyle;
  /** The container that lists this box, or the paragraph that holds it. Null for inline boxes: see `holders`. */
  parent: Box | null = null;
  /** The run that holds this box, if its parent is wide. */
  run: ChildRun | null = null;
  /** Behind `items` for a paragraph, `holders` for an inline box, and `children` for any other. */
  content: Few<InlineItem> | Set<Box> | Children = null;
  /** The epoch in which this box, or anything in it, last changed. Older fragments need a refresh. */
  version = 0;
  /** What an algorithm derives from the content and keeps between layouts. Dropped when the content changes. */
  prepared: unknown = null;
  fragments: Few<Fragment> = null;
  widths: Few<CachedWidths> = null;
  answeredIn = 0;
  private rareData = NO_RARE_DATA;

  constructor(kind: BoxKind, style: ComputedStyle, element: Element | null = null, pseudo: PseudoElement | null = null) {
    this.kind = kind;
    this.style = style;
    this.element = element;
    if (pseudo) this.editRare().pseudo = pseudo;
    if (pseudo ? isScrollButton(pseudo) : element && isWidgetElement(element)) this.editRare().isWidget = true;
    else if (element && (element.pseudoName !== null || element.localName === 'fieldset')) this.editRare().isControlPart = true;
  }

  get pseudo(): PseudoElement | null {
    return this.rareData.pseudo;
  }

  get children(): ChildList {
    return new ChildList(this);
  }

  /** A paragraph's content. */
  get items(): readonly InlineItem[] {
    return this.kind === 'paragraph' ? listOf(this.content as Few<InlineItem>) : NO_ITEMS;
  }

  set items(items: readonly InlineItem[]) {
    this.content = fewOf(items);
  }

  /** For an inline box: the paragraphs, and the wrappers of blocks inside it, that it reaches into. */
  get holders(): Set<Box> | null {
    return this.kind === 'inline' ? (this.content as Set<Box> | null) : null;
  }

  addHolder(holder: Box): void {
    this.content = (this.holders ?? new Set<Box>()).add(holder);
  }

  /** What few boxes have, for reading. */
  get rare(): Readonly<RareBoxData> {
    return this.rareData;
  }

  editRare(): RareBoxData {
    return this.rareData === NO_RARE_DATA ? (this.rareData = new RareBoxData()) : this.rareData;
  }

  /** The element that this box stands for, if it is no pseudo-element and not anonymous. */
  get principalElement(): Element | null {
    return this.pseudo ? null : this.element;
  }
}

class RareBoxData {
  pseudo: PseudoElement | null = null;
  /** Moves when the box draws differently for a reason that its style does not show. */
  stamp = 0;
  /** A list item's outside marker. It is not among the children. */
  marker: Box | null = null;
  /** For the anonymous block around blocks that sit inside an inline box: that box. */
  splitInline: Box | null = null;
  /** The anonymous inline-level boxes that take their style from this one, such as the pictures in `content`. */
  inlineParts: readonly Box[] | null = null;
  /** For an anonymous table among the `inlineParts` of a box: that box. */
  partOf: Box | null = null;
  /** For the anonymous box that draws a bullet: its shape. */
  symbol: MarkerSymbol | null = null;
  /** The picture of a replaced box that comes from `content` or `list-style-image`. */
  image: Image | null = null;
  isMarkerImage = false;
  isWidget = false;
  /** A fieldset, or a part of a control's inner tree. */
  isControlPart = false;
  /** In place of the style's widths: for a cell with collapsed borders, and for what a fieldset holds below its legend. */
  collapsedBorder: Sides | null = null;
  /** Set by a paragraph that derives styles of its own, as for `::first-line`: any restyle lays it out again. */
  derivesStyles = false;
  /** The scroll offset that was asked for. A fragment holds it clamped. */
  scroll: Point | null = null;
  /** The pointer is on one of its scrollbars. */
  isScrollbarEngaged = false;
  inTopLayer = false;
  /** Its element has had scroll buttons or a scroll marker group, whose states follow this box's fragments. */
  hasScrollControls = false;
}

const NO_RARE_DATA = new RareBoxData();
