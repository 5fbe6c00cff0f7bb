import { Boundary, type Node, type Text, isCharacterData, isElement, isText } from '../../dom/index.ts';
import { Counter } from '../../perf/index.ts';
import { hasCollapsingSpaces, keepsLineFeeds, roleOf, styleAround } from './roles.ts';

/** Stands in a passage's text for an image or a control. */
export const OBJECT = '\ufffc';

/** A stretch of a text node, or an atomic element, with its place in the passage's text. */
export interface Piece {
  readonly node: Node;
  readonly offset: number;
  readonly index: number;
  length: number;
}

export interface Span {
  readonly start: Boundary;
  readonly end: Boundary;
}

/** All white space but a single space between two words. */
const COLLAPSIBLE = /[ \t\n\r]{2,}|[\t\n\r]|^ | $/g;
/** These have a line for the caret even when they are empty. */
const ALWAYS_OPEN = new Set(['li', 'td', 'th']);

/**
 * The inline content between two block edges or forced breaks, as it is shown: without the white space that collapses.
 * It needs styles and no layout, and holds until the DOM changes.
 */
export class Passage implements Span {
  readonly scope: Node;
  readonly start: Boundary;
  end: Boundary;
  text = '';
  /** The `<br>` or the line feed that ends it. */
  lineBreak: Span | null = null;
  readonly pieces: Piece[] = [];
  /** Collapsed white space. `index` is that of the character after it. */
  readonly collapsed: Piece[] = [];
  private readonly entries = new Map<Node, number>();
  private readonly exits = new Map<Node, number>();
  private endsInCollapsibleSpace = false;

  private constructor(start: Boundary, scope: Node) {
    this.scope = scope;
    this.start = this.end = start;
    for (let next: Boundary | null = start; next; next = this.readOn(next)) {
      scope.nodeDocument.perf.add(Counter.EditNodesVisited);
      this.end = next;
    }
    if (this.endsInCollapsibleSpace) this.dropLastSpace();
  }

  static around(boundary: Boundary, scope: Node): Passage {
    let start = boundary;
    for (let earlier: Boundary | null = boundary; earlier; earlier = stepBack(earlier, scope)) {
      scope.nodeDocument.perf.add(Counter.EditNodesVisited);
      start = earlier;
    }
    return new Passage(start, scope);
  }

  /** Whether it makes a line on the page. */
  get hasLine(): boolean {
    return this.text !== '' || this.lineBreak !== null;
  }

  get takesCaret(): boolean {
    const { start: { node, childBefore }, end } = this;
    const fillsBlock = !childBefore && end.node === node && !end.childAfter;
    return this.hasLine || (fillsBlock && isElement(node) && (node === this.scope || ALWAYS_OPEN.has(node.localName)));
  }

  /** The next one that takes a caret. */
  next(): Passage | null {
    let passage: Passage | null = this;
    do {
      const start: Boundary | null = passage.lineBreak?.end ?? acrossEdge(passage.end, this.scope, true);
      passage = start && new Passage(start, this.scope);
    } while (passage && !passage.takesCaret);
    return passage;
  }

  previous(): Passage | null {
    let passage: Passage | null = this;
    do {
      const { node, textOffset }: Boundary = passage.start;
      const end: Boundary | null = isText(node) ? Boundary.inText(node, textOffset - 1) : acrossEdge(passage.start, this.scope, false);
      passage = end && Passage.around(end, this.scope);
    } while (passage && !passage.takesCaret);
    return passage;
  }

  /** The boundary must be in it. */
  indexOf({ node, textOffset, childAfter }: Boundary): number {
    const piece = isText(node) ? this.pieces.findLast((each) => each.node === node && each.offset <= textOffset) : null;
    if (piece) return piece.index + Math.min(piece.length, textOffset - piece.offset);
    const index = isCharacterData(node) || childAfter ? this.entries.get(childAfter ?? node) : this.exits.get(node);
    return Math.min(index ?? Infinity, this.text.length);
  }

  /** What holds the character at an index. */
  pieceAt(index: number): Piece | null {
    return this.pieces.find((piece) => index >= piece.index && index < piece.index + piece.length) ?? null;
  }

  /** Just after the character before an index, as a caret is placed. */
  upstream(index: number): Boundary {
    const [before, after] = [this.pieceAt(index - 1), this.pieceAt(index)];
    const prefersAfter = !before || (!isText(before.node) && after !== null && isText(after.node));
    return this.boundaryIn(prefersAfter ? after : before, index);
  }

  /** Just before the character at an index. */
  downstream(index: number): Boundary {
    return this.boundaryIn(this.pieceAt(index) ?? this.pieceAt(index - 1), index);
  }

  private boundaryIn(piece: Piece | null, index: number): Boundary {
    if (!piece) return this.end;
    if (isText(piece.node)) return Boundary.inText(piece.node, piece.offset + index - piece.index);
    return index === piece.index ? Boundary.before(piece.node) : Boundary.after(piece.node);
  }

  /** Takes in what follows a boundary. Null at the end. */
  private readOn(at: Boundary): Boundary | null {
    const { node, childAfter: child } = at;
    if (isText(node)) return this.readText(node, at.textOffset);
    if (!child) {
      this.exits.set(node, this.text.length);
      return isEdge(node, this.scope) ? null : Boundary.after(node);
    }
    this.entries.set(child, this.text.length);
    const role = isElement(child) ? roleOf(child, this.scope) : isText(child) ? 'inline' : 'hidden';
    if (role === 'inline') return Boundary.startOf(child);
    if (role === 'atomic') this.append(child, 0, OBJECT);
    if (role === 'break') this.lineBreak = { start: at, end: Boundary.after(child) };
    return role === 'atomic' || role === 'hidden' ? Boundary.after(child) : null;
  }

  private readText(node: Text, from: number): Boundary | null {
    this.entries.set(node, this.text.length);
    const feed = keepsLineFeeds(node) ? node.data.indexOf('\n', from) : -1;
    const text = styleAround(node) ? node.data.slice(from, feed < 0 ? undefined : feed) : '';
    if (hasCollapsingSpaces(node)) {
      let index = 0;
      for (let spaces = COLLAPSIBLE.exec(text); spaces; spaces = COLLAPSIBLE.exec(text)) {
        if (spaces.index > index) this.append(node, from + index, text.slice(index, spaces.index));
        this.appendSpaces(node, from + spaces.index, spaces[0].length);
        index = COLLAPSIBLE.lastIndex;
      }
      if (index < text.length) this.append(node, from + index, text.slice(index));
    } else if (text !== '') this.append(node, from, text);
    if (feed < 0) return Boundary.after(node);
    this.end = Boundary.inText(node, feed);
    this.lineBreak = { start: this.end, end: Boundary.inText(node, feed + 1) };
    return null;
  }

  private append(node: Node, offset: number, text: string): void {
    const last = this.pieces.at(-1);
    if (last?.node === node && last.offset + last.length === offset) last.length += text.length;
    else this.pieces.push({ node, offset, index: this.text.length, length: text.length });
    this.text += text;
    this.endsInCollapsibleSpace = false;
  }

  private appendSpaces(node: Text, offset: number, length: number): void {
    const shown = this.text === '' || this.endsInCollapsibleSpace ? 0 : 1;
    if (shown > 0) this.append(node, offset, ' ');
    this.endsInCollapsibleSpace = this.text !== '';
    if (length > shown) this.collapsed.push({ node, offset: offset + shown, index: this.text.length, length: length - shown });
  }

  private dropLastSpace(): void {
    const last = this.pieces.at(-1) as Piece;
    this.text = this.text.slice(0, -1);
    if (--last.length === 0) this.pieces.pop();
    const { length } = this.text;
    const later = this.collapsed.splice(this.collapsed.findLastIndex(({ index }) => index <= length) + 1);
    this.collapsed.push({ node: last.node, offset: last.offset + last.length, index: length, length: 1 });
    for (const piece of later) this.collapsed.push({ ...piece, index: length });
  }
}

function isEdge(node: Node, scope: Node): boolean {
  return node === scope || !node.parentNode || (isElement(node) && roleOf(node, scope).endsWith('block'));
}

/** Null at the start of a passage. */
function stepBack({ node, textOffset, childBefore: child }: Boundary, scope: Node): Boundary | null {
  if (isText(node)) {
    const feed = textOffset > 0 && keepsLineFeeds(node) ? node.data.lastIndexOf('\n', textOffset - 1) : -1;
    if (feed < 0) return Boundary.before(node);
    return feed + 1 === textOffset ? null : Boundary.inText(node, feed + 1);
  }
  if (!child) return isEdge(node, scope) ? null : Boundary.before(node);
  const role = isElement(child) ? roleOf(child, scope) : isText(child) ? 'inline' : 'hidden';
  if (role === 'inline') return Boundary.endOf(child);
  return role === 'atomic' || role === 'hidden' ? Boundary.before(child) : null;
}

/** From the end or the start of a passage into its neighbour. Null at the edge of the scope. */
function acrossEdge({ node, childBefore, childAfter }: Boundary, scope: Node, isForward: boolean): Boundary | null {
  const child = isForward ? childAfter : childBefore;
  if (!child && (node === scope || !node.parentNode)) return null;
  if (isElement(child) && roleOf(child, scope) === 'block') return isForward ? Boundary.startOf(child) : Boundary.endOf(child);
  return isForward ? Boundary.after(child ?? node) : Boundary.before(child ?? node);
}
