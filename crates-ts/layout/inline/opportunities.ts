import type { TextGroup } from '../../style/index.ts';
import { BreakFinder } from '../../text/index.ts';
import { type InlineContent, type Piece, PieceKind, type Position, pieceIndexAt } from './content.ts';

const SPACE = 0x20;
const TAB = 0x09;
const IDEOGRAPHIC_SPACE = 0x3000;
export const SOFT_HYPHEN = 0xad;

/** Which values of `overflow-wrap` may break a word: none, those that count for min-content, or all. */
export type WordBreaking = 'never' | 'anywhere' | 'break-word';

export function collapsesSpaces({ whiteSpaceCollapse }: TextGroup): boolean {
  return whiteSpaceCollapse === 'collapse' || whiteSpaceCollapse === 'preserve-breaks';
}

function isSpace(code: number): boolean {
  return code === SPACE || code === TAB || code === IDEOGRAPHIC_SPACE;
}

/** Whether a character at the end of a line needs no room there. https://drafts.csswg.org/css-text/#white-space-phase-2 */
export function hangs(code: number, style: TextGroup): boolean {
  if (!isSpace(code)) return false;
  return collapsesSpaces(style) || (style.whiteSpaceCollapse === 'preserve' && style.textWrapMode === 'wrap');
}

/** Where the lines of one paragraph may end. https://drafts.csswg.org/css-text/#line-breaking */
export class Opportunities {
  private readonly content: InlineContent;
  private readonly finder: BreakFinder;
  private readonly joinsImages: boolean;

  constructor(content: InlineContent, joinsImages = false) {
    this.joinsImages = joinsImages;
    this.content = content;
    this.finder = new BreakFinder(content.text);
  }

  /** The last opportunity after `floor` and at or before `offset`; -1 if there is none. */
  atOrBefore(offset: number, floor: number, words: WordBreaking): number {
    const { pieces, text } = this.content;
    let at = Math.min(offset, text.length - 1);
    for (let index = pieceIndexAt(this.content, at); at > floor; at--) {
      while (pieces[index].start > at || pieces[index].end === pieces[index].start) index--;
      if (!this.wraps(pieces[index])) at = pieces[index].start;
      if (at > floor && this.allows(at, index, words)) return at;
    }
    return -1;
  }

  /** The first opportunity after `offset`, or the end of the text. */
  after(offset: number, words: WordBreaking): number {
    const { pieces, text } = this.content;
    for (let at = offset + 1, index = pieceIndexAt(this.content, at); at < text.length; at++) {
      while (pieces[index].end <= at) index++;
      const piece = pieces[index];
      if (at > piece.start && !this.wraps(piece)) at = piece.end - 1;
      else if (this.allows(at, index, words)) return at;
    }
    return text.length;
  }

  /** Where a line ends that takes the text up to `offset`. Boxes that close there, or are empty, stay on it. */
  positionAt(offset: number): Position {
    const { pieces } = this.content;
    const last = pieceIndexAt(this.content, offset - 1);
    if (pieces[last].end > offset) return { index: last, offset };
    const isForced = pieces[last].kind === PieceKind.ForcedBreak;
    let end = last + 1;
    for (let index = end, depth = 0; index < pieces.length && pieces[index].end === offset; index++) {
      const { kind } = pieces[index];
      if (isForced && kind !== PieceKind.Close) break;
      if (kind === PieceKind.Open) depth++;
      else if (kind === PieceKind.Close && depth > 0) depth--;
      if (depth === 0 || kind === PieceKind.Opportunity) end = index + 1;
    }
    return { index: end, offset };
  }

  private partsAtomic(previous: Piece, next: Piece): boolean {
    return !this.joinsImages || [previous, next].some(({ box }) => box && box.principalElement?.localName !== 'img');
  }

  private wraps({ scope }: Piece): boolean {
    return this.content.styleOf(scope.box).text.textWrapMode === 'wrap';
  }

  /** `index` is the piece that holds the character after the break. */
  private allows(offset: number, index: number, words: WordBreaking): boolean {
    const { pieces, text, styleOf, extraBreaks } = this.content;
    const next = pieces[index];
    let previousIndex = index;
    if (offset === next.start) do previousIndex--; while (pieces[previousIndex].end === pieces[previousIndex].start);
    const previous = pieces[previousIndex];
    if (previous.kind === PieceKind.ForcedBreak) return true;
    const nextStyle = styleOf(next.scope.box);
    const before = text.charCodeAt(offset - 1);
    const after = text.charCodeAt(offset);
    if (next.kind === PieceKind.ForcedBreak || hangs(after, nextStyle.text)) return false;
    const style = styleOf(previous.scope.box);
    if (previous !== next) {
      if (extraBreaks?.has(offset)) return true;
      if (!this.wrapsBetween(previousIndex, index)) return false;
      if (isSpace(before) && !this.wraps(previous)) return false;
      if (previous.kind === PieceKind.Atomic || next.kind === PieceKind.Atomic) return this.partsAtomic(previous, next) || isSpace(before);
    }
    if (before === SPACE || before === TAB || (before === IDEOGRAPHIC_SPACE && isSpace(after))) return true;
    if (words !== 'never' && breaksWords(style.text, words) && this.isWholeCharacter(next, offset)) return true;
    if (isSpace(after) && style.text.lineBreak !== 'anywhere') return false;
    if (before === SOFT_HYPHEN) return style.text.hyphens !== 'none';
    const rules = style.text.lineBreak === 'anywhere' ? style : nextStyle;
    return this.finder.canBreakAt(offset, rules.text, rules.font.lang) && next.shaped?.isClusterBoundary(offset) !== false;
  }

  private isWholeCharacter({ shaped }: Piece, offset: number): boolean {
    return this.finder.isGraphemeBoundary(offset) && shaped?.isClusterBoundary(offset) !== false;
  }

  /** As in Chromium, it is enough that the text before wraps, or a box around it that does not end here. */
  private wrapsBetween(previous: number, next: number): boolean {
    const { pieces, styleOf } = this.content;
    if (this.wraps(pieces[previous])) return true;
    for (let index = previous + 1; index < next; index++) {
      const { kind, scope } = pieces[index];
      const inner = kind === PieceKind.Close ? scope.parent : kind === PieceKind.Open ? scope : null;
      if (inner && styleOf(inner.box).text.textWrapMode === 'wrap') return true;
    }
    return false;
  }
}

function breaksWords({ overflowWrap, wordBreak }: TextGroup, words: WordBreaking): boolean {
  return overflowWrap === 'anywhere' || wordBreak === 'break-word' || overflowWrap === words;
}
