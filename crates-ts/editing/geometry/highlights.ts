import { Boundary, type Node, flatParent, isCharacterData, isElement, isShadowRoot } from '../../dom/index.ts';
import { type Rgba, WHITE, alphaOf, blueOf, greenOf, rect, redOf, rgba } from '../../geometry/index.ts';
import { type Placement, isInlineLevel } from '../../layout/index.ts';
import type { Marks, Spot } from '../../paint/index.ts';
import { Counter } from '../../perf/index.ts';
import { pseudoStyleOf, styleOf, usedColor } from '../../style/index.ts';
import type { Span } from '../text/passage.ts';
import { userSelectOf } from '../text/roles.ts';
import { BoundaryOrder } from './boundary-order.ts';
import { type Leaf, extentOf, isLineBreak, leavesOf, textDetailsOf } from './leaves.ts';

const HIGHLIGHT = 0x0041c6cc;
/** The mark for a selected line break is about as wide as a space. */
const BREAK_WIDTH_IN_EMS = 0.28;
const MOST_ALPHA_OVER_PICTURES = 0.8;

interface Colors {
  readonly color: Rgba;
  readonly textColor: Rgba | null;
}

/** `::selection` is inherited from the nearest element that has one. https://drafts.csswg.org/css-pseudo/#highlight-cascade */
function selectionColorsOf(node: Node): Colors {
  for (let at = isElement(node) ? node : flatParent(node); isElement(at); at = flatParent(at)) {
    const style = pseudoStyleOf(at, 'selection');
    if (!style) continue;
    const textColor = style.ink.color === styleOf(at)?.ink.color ? null : style.ink.color.rgba;
    return { color: usedColor(style.background.backgroundColor, style), textColor };
  }
  return { color: HIGHLIGHT, textColor: WHITE };
}

/** Finds what of a span can be seen, and marks it. Its work follows what is on the screen, not the span's length. */
export class Highlighter {
  private orders: BoundaryOrder[] = [];
  private span!: Span;
  private marks!: Marks;
  /** The node of the last character that is selected. Null for a composition, which is underlined. */
  private lastNode: Node | null = null;

  highlight(within: Spot, span: Span, lastNode: Node | null, marks: Marks): void {
    const { start, end } = span;
    const edges = [
      isCharacterData(start.node) ? Boundary.before(start.node) : start,
      isCharacterData(end.node) ? Boundary.after(end.node) : end,
    ];
    this.orders = edges.map((edge, side) => (this.orders[side]?.holdsFor(edge) ? this.orders[side] : new BoundaryOrder(edge)));
    this.span = span;
    this.marks = marks;
    this.lastNode = lastNode;
    this.visit(within);
  }

  private covers(node: Node): boolean {
    const { treeScope } = node;
    if (treeScope !== this.span.start.node.treeScope && isShadowRoot(treeScope) && treeScope.isInternal) return false;
    return !this.orders[0].precedes(node) && this.orders[1].precedes(node) && userSelectOf(node).value !== 'none';
  }

  private visit(spot: Spot): void {
    const { fragment, walk: { context: { perf } } } = spot;
    perf.add(fragment.type === 'run' ? Counter.IndexSteps : Counter.EditNodesVisited);
    if (fragment.type === 'line') for (const leaf of leavesOf(fragment)) this.markLeaf(spot, leaf);
    if (fragment.type === 'box' && fragment.box.kind === 'replaced') this.markPicture(spot);
    for (const placement of fragment.children) {
      if (placement.fragment.type !== 'text' && mayBeSeen(spot, placement)) this.visit(spot.child(placement));
      else perf.add(Counter.IndexSteps);
    }
  }

  private markPicture(spot: Spot): void {
    const { box: { principalElement: element }, style, borderRect } = spot.fragment;
    if (!element || !this.lastNode || style.ink.visibility !== 'visible' || !this.covers(element)) return;
    const { color } = selectionColorsOf(element);
    const veil = rgba(redOf(color), greenOf(color), blueOf(color), Math.min(alphaOf(color), MOST_ALPHA_OVER_PICTURES * 255));
    this.marks.add(spot, borderRect, { color: veil, textColor: null, isBehind: false });
  }

  private markLeaf(line: Spot, leaf: Leaf): void {
    const { node, fragment, path } = leaf;
    const { style, width, height } = fragment;
    if ((fragment.type === 'box' && fragment.box.kind !== 'replaced') || style.ink.visibility !== 'visible' || !this.covers(node)) return;
    const { start, end } = this.span;
    const details = textDetailsOf(fragment);
    let [left, right] = [0, width];
    if (details && (node === start.node || node === end.node)) {
      const from = Math.max(details.nodeStart, node === start.node ? start.textOffset : 0);
      const to = Math.min(details.nodeEnd, node === end.node ? end.textOffset : Infinity);
      if (from >= to) return;
      [left, right] = [details.xAt(from), details.xAt(to)].sort((a, b) => a - b);
    }
    // A picture can clip or transform what is drawn with it, so what lies behind it goes with the line.
    const spot = fragment.type === 'box' ? line : path.reduce<Spot>((parent, placement) => parent.child(placement), line);
    if (spot === line) [left, right] = [leaf.x, leaf.x + width];
    if (!this.lastNode) {
      const underline = rect(left, Math.min(height - 1, (details?.holder.font.ascent ?? height) + 1), right - left, 1);
      this.marks.add(spot, underline, { color: style.ink.color.rgba, textColor: null, isBehind: false });
      return;
    }
    const isRtl = line.fragment.style.text.direction === 'rtl';
    const extra = this.endsParagraph(line, leaf, isRtl) ? BREAK_WIDTH_IN_EMS * style.font.fontSize : 0;
    const top = line.y - spot.y;
    const area = rect(isRtl ? left - extra : left, top, right - left + extra, line.fragment.height);
    const { color, textColor } = selectionColorsOf(node);
    this.marks.add(spot, area, { color, textColor: details && textColor, isBehind: true });
  }

  /** Whether the break or the block edge that follows a leaf is selected too. */
  private endsParagraph({ fragment: line, parent }: Spot, leaf: Leaf, isRtl: boolean): boolean {
    if (isLineBreak(leaf)) return true;
    const isAtEdge = isRtl ? leaf.x <= 0 : leaf.x + leaf.fragment.width >= line.width;
    if (!isAtEdge || parent?.fragment.children.at(-1)?.fragment !== line || leavesOf(line).some(isLineBreak)) return false;
    const block = line.box.parent;
    return block?.element?.contains(this.lastNode) === false && !isInlineLevel(block.style);
  }
}

/** An empty line has no ink, but shows that it is selected. */
function mayBeSeen(parent: Spot, placement: Placement): boolean {
  if (parent.mayShow(placement)) return true;
  const { type, box, details } = placement.fragment;
  if (details?.isHidden || (type !== 'run' && box.kind !== 'paragraph')) return false;
  const { y, frame: { visible } } = parent.child(placement);
  const [top, bottom] = extentOf(placement).map((edge) => edge - placement.y + y);
  return top < visible.y + visible.height && bottom > visible.y;
}
