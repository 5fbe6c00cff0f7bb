import { Boundary, type Node, type Text, isHtmlElement } from '../../dom/index.ts';
import {
  type Fragment, type FragmentPath, type LayoutEngine, type Placement, TextDetails, isOutOfFlow, paragraphsOf,
} from '../../layout/index.ts';
import { Counter } from '../../perf/index.ts';

/** What a caret can stand beside on a line: a piece of a text node, a `<br>`, or an atomic box. */
export interface Leaf {
  readonly node: Node;
  readonly fragment: Fragment;
  /** The way down from the line. */
  readonly path: FragmentPath;
  /** From the line's left edge. */
  readonly x: number;
}

export const textDetailsOf = ({ details }: Fragment): TextDetails | null => (details instanceof TextDetails ? details : null);

export function leavesOf(parent: Fragment, above: FragmentPath = [], left = 0, out: Leaf[] = []): Leaf[] {
  for (const placement of parent.children) {
    const { fragment } = placement;
    const element = fragment.box.principalElement;
    const [path, x] = [[...above, placement], left + placement.x];
    const isAtomic = fragment.type === 'box' && !isOutOfFlow(fragment.style) && fragment.style.box.float === 'none';
    const isBreak = fragment.type === 'inline' && isHtmlElement(element, 'br');
    const node = textDetailsOf(fragment)?.node ?? (isAtomic || isBreak ? element : null);
    node?.nodeDocument.perf.add(Counter.EditNodesVisited);
    if (node) out.push({ node, fragment, path, x });
    else if (fragment.type === 'inline') leavesOf(fragment, path, x, out);
  }
  return out;
}

/** A `<br>` or a preserved line feed. */
export function isLineBreak({ fragment }: Leaf): boolean {
  const details = textDetailsOf(fragment);
  return details ? details.text === '' && fragment.width === 0 : fragment.type === 'inline';
}

/** The boundary of a leaf that is nearest to `x`, which is counted from the line's left edge. */
export function boundaryNear(leaf: Leaf, x: number): Boundary {
  const { node, fragment } = leaf;
  const details = textDetailsOf(fragment);
  if (details) return Boundary.inText(node as Text, isLineBreak(leaf) ? details.nodeStart : details.nodeOffsetAt(x - leaf.x));
  const isRight = x - leaf.x > fragment.width / 2;
  return isLineBreak(leaf) || isRight === (fragment.style.text.direction === 'rtl') ? Boundary.before(node) : Boundary.after(node);
}

/** The fragments that show anything of a text node between two offsets, or touch either. */
export function pathsOfText(node: Text, from: number, to: number, layout: LayoutEngine): FragmentPath[] {
  const { perf } = node.nodeDocument;
  const found: FragmentPath[] = [];
  const search = (path: Placement[]): void => {
    perf.add(Counter.EditNodesVisited);
    const { fragment } = path[path.length - 1];
    const details = textDetailsOf(fragment);
    if (details?.node === node && details.nodeStart <= to && details.nodeEnd >= from) found.push([...path]);
    for (const child of fragment.children) {
      if (child.fragment.type === 'box') continue;
      path.push(child);
      search(path);
      path.pop();
    }
  };
  for (const paragraph of paragraphsOf(node, from, to)) for (const path of layout.locate(paragraph)) search([...path]);
  return found;
}

/** The top and the bottom of a child in its parent. A run has no size of its own. */
export function extentOf({ fragment: { type, children, height }, y }: Placement): [number, number] {
  if (type !== 'run' || children.length === 0) return [y, y + height];
  return [y + edgeOf(children[0], false), y + edgeOf(children[children.length - 1], true)];
}

function edgeOf({ fragment: { type, children, height }, y }: Placement, isBottom: boolean): number {
  const outermost = type === 'run' ? children.at(isBottom ? -1 : 0) : undefined;
  return y + (outermost ? edgeOf(outermost, isBottom) : isBottom ? height : 0);
}
