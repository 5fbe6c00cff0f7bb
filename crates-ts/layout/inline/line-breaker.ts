import type { ComputedStyle } from '../../style/index.ts';
import type { ShapedText, TextEngine } from '../../text/index.ts';
import { LARGEST_LENGTH, snapUp } from '../core/units.ts';
import type { Box } from '../tree/box.ts';
import { type InlineContent, type InlineScope, type Piece, PieceKind, type Position, scopeBefore } from './content.ts';
import { clonesEdges, inlineEdgesOf } from './inline-edges.ts';
import { type Line, LineItem, type LineRoom } from './line.ts';
import { Opportunities, SOFT_HYPHEN, type WordBreaking, collapsesSpaces, hangs } from './opportunities.ts';
import type { BreakableContent } from './prepare.ts';

/** Content may be one layout unit too wide and still fit, as in Chromium. */
export const FIT_TOLERANCE = 1 / 64;

/** What differs between laying lines out and finding their intrinsic widths. */
export interface Measures {
  readonly text: TextEngine;
  readonly percentWidth: number;
  readonly words: WordBreaking;
  /** No line breaks beside an image, but at a space. */
  readonly joinsImages?: boolean;
  /** Of the margin box. */
  atomicWidth(box: Box): number;
}

/** Fills lines greedily, from advances that are already known. */
export class LineBreaker {
  private readonly content: InlineContent;
  private readonly opportunities: Opportunities;
  private readonly measures: Measures;

  constructor({ content, opportunities }: BreakableContent, measures: Measures) {
    this.content = content;
    this.opportunities = measures.joinsImages ? new Opportunities(content, true) : opportunities;
    this.measures = measures;
  }

  nextLine(start: Position, room: LineRoom): Line {
    return this.measure(start, this.findEnd(start, room), room);
  }

  /** Goes on, piece by piece, until something that needs room has none. */
  private findEnd(start: Position, room: LineRoom): Position {
    const { pieces, text } = this.content;
    const first = this.skipLeadingSpace(start);
    let x = room.indent + this.clonedEdges(start.index, 'start');
    let hanging = 0;
    for (let index = start.index; index < pieces.length; index++) {
      const piece = pieces[index];
      const from = Math.max(piece.start, first);
      if (piece.kind === PieceKind.ForcedBreak) return this.opportunities.positionAt(piece.end);
      if (piece.kind === PieceKind.Float && !this.goesToNextLine(piece, start, first, room)) room.reachFloat?.(piece, x - hanging);
      if (piece.end > piece.start && from >= piece.end) continue;
      const width = this.widthOf(piece, from, piece.end, room.startOffset + x);
      const limit = room.width + FIT_TOLERANCE - this.clonedEdges(index + 1, 'end');
      if (piece.kind === PieceKind.Close && width > 0 && x + width - hanging > limit && piece.start > first) {
        return this.endBefore(piece.start - 1, start, first, room);
      }
      if (piece.end > from) {
        const solidEnd = this.hangingStart(piece, from, piece.end);
        const solidWidth = solidEnd === piece.end ? width : solidEnd === from ? 0 : this.widthOf(piece, from, solidEnd, 0);
        if (solidEnd > from && x + solidWidth > limit) {
          return this.endBefore(this.firstToOverflow(piece, from, limit - x), start, first, room);
        }
        hanging = (solidEnd === from ? hanging : 0) + width - solidWidth;
      }
      x += width;
    }
    return { index: pieces.length, offset: text.length };
  }

  /** A float in text that does not wrap stays with that text. */
  private goesToNextLine(float: Piece, start: Position, first: number, room: LineRoom): boolean {
    const { opportunities } = this;
    const wraps = this.styleIn(float.scope).text.textWrapMode === 'wrap';
    if (wraps || !room.reachFloat || opportunities.atOrBefore(float.start, first, 'never') < 0) return false;
    const end = opportunities.positionAt(opportunities.after(float.start, 'never'));
    return this.measure(start, end, room).width > room.width + FIT_TOLERANCE;
  }

  private firstToOverflow(piece: Piece, from: number, room: number): number {
    const { shaped } = piece;
    if (!shaped) return from;
    let low = from;
    // With no room at all, as for a min-content width, there is nothing to search.
    for (let high = snapUp(shaped.width(from, from + 1)) > room ? from : piece.end - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (snapUp(shaped.width(from, middle + 1)) > room) high = middle;
      else low = middle + 1;
    }
    const { text } = this.styleIn(piece.scope);
    while (low < piece.end - 1 && hangs(this.content.text.charCodeAt(low), text)) low++;
    return low;
  }

  /** The best end for a line on which the character at `overflow` does not fit. */
  private endBefore(overflow: number, start: Position, first: number, room: LineRoom): Position {
    const { opportunities, content: { text, pieces }, measures: { words } } = this;
    let hyphenated: Position | null = null;
    for (let at = overflow; (at = opportunities.atOrBefore(at, first, 'never')) >= 0; at--) {
      const end = opportunities.positionAt(at);
      if (text.charCodeAt(at - 1) !== SOFT_HYPHEN || this.measure(start, end, room).width <= room.width + FIT_TOLERANCE) return end;
      hyphenated = end;
    }
    if (hyphenated) return hyphenated;
    const inWord = opportunities.atOrBefore(overflow, first, words);
    const offset = inWord >= 0 ? inWord : opportunities.after(overflow, words);
    return offset === text.length && text[offset - 1] !== '\n' ? { index: pieces.length, offset } : opportunities.positionAt(offset);
  }

  measure(start: Position, end: Position, room: LineRoom): Line {
    const { pieces, text } = this.content;
    const first = this.skipLeadingSpace(start);
    const items: LineItem[] = [];
    let x = room.indent + this.clonedEdges(start.index, 'start');
    let isPhantom = true;
    for (let index = start.index; index < end.index || (index === end.index && pieces[index]?.start < end.offset); index++) {
      const piece = pieces[index];
      const from = Math.max(piece.start, first);
      const to = Math.min(piece.end, end.offset);
      if (piece.end > piece.start && from >= to) continue;
      const item = new LineItem(piece, from, to, this.widthOf(piece, from, to, room.startOffset + x));
      item.followsContent = !isPhantom;
      items.push(item);
      x += item.width;
      isPhantom &&= piece.end === piece.start && item.width === 0 && piece.kind !== PieceKind.Opportunity;
    }
    const isLast = end.offset === text.length || text[end.offset - 1] === '\n';
    if (!isLast && text[end.offset - 1] !== ' ') x += this.removeLastKerning(items);
    if (!isLast && text.charCodeAt(end.offset - 1) === SOFT_HYPHEN) x += this.addHyphen(items);
    x += this.clonedEdges(end.index, 'end') - this.removeTrailingSpace(items);
    const { total, conditional } = this.markHangingSpaces(items);
    // Before a forced break, preserved spaces hang only as far as they do not fit.
    const hangingWidth = isLast && conditional ? Math.max(0, Math.min(total, x - room.width)) : total;
    return { content: this.content, start, end, items, width: x - hangingWidth, hangingWidth, isLast, isPhantom };
  }

  private skipLeadingSpace({ index, offset }: Position): number {
    const { pieces, text } = this.content;
    if (text[offset] !== ' ') return offset;
    let holder = index;
    while (pieces[holder].end <= offset) holder++;
    return collapsesSpaces(this.styleIn(pieces[holder].scope).text) ? offset + 1 : offset;
  }

  /** Gives the width that was saved. */
  private removeTrailingSpace(items: LineItem[]): number {
    const index = items.findLastIndex(({ start, end }) => end > start);
    if (index < 0) return 0;
    const item = items[index];
    const { shaped, width, piece } = item;
    if (shaped?.text[item.end - 1] !== ' ' || !collapsesSpaces(this.styleIn(piece.scope).text)) return 0;
    item.width = snapUp(shaped.width(item.start, --item.end));
    if (item.end === item.start) items.splice(index, 1);
    return width - item.width;
  }

  /** A letter is not kerned with one on the next line. Gives the width that was added. */
  private removeLastKerning(items: LineItem[]): number {
    const item = items.findLast(({ start, end }) => end > start);
    if (!item?.shaped || item.end === item.shaped.end || item.shaped.isRtl) return 0;
    const { shaped, start, end, width } = item;
    item.width = snapUp(shaped.width(start, end) - shaped.kerningAt(end));
    return item.width - width;
  }

  /** Parts the spaces that end a line into items of their own, which take the paragraph's direction. */
  private markHangingSpaces(items: LineItem[]): { total: number; conditional: boolean } {
    let total = 0;
    let conditional = false;
    for (let index = items.length - 1; index >= 0; index--) {
      let item = items[index];
      const { piece, start, end, width } = item;
      if (piece.end === piece.start || piece.kind === PieceKind.ForcedBreak) continue;
      const solidEnd = item.shaped === piece.shaped ? this.hangingStart(piece, start, end) : end;
      if (solidEnd === end) break;
      if (solidEnd > start) {
        item.end = solidEnd;
        item.width = this.widthOf(piece, start, solidEnd, 0);
        items.splice(index + 1, 0, (item = new LineItem(piece, solidEnd, end, width - item.width)));
      }
      item.hangs = true;
      item.level = this.content.baseLevel;
      total += item.width;
      conditional ||= !collapsesSpaces(this.styleIn(piece.scope).text);
      if (solidEnd > start) break;
    }
    return { total, conditional };
  }

  /** Gives its width. */
  private addHyphen(items: LineItem[]): number {
    const index = items.findLastIndex(({ shaped }) => shaped !== null);
    const { piece } = items[index];
    const style = this.styleIn(piece.scope);
    if (style.text.hyphens === 'none') return 0;
    const font = this.measures.text.font(style.font.letterSpacing === 0 ? style.font : { ...style.font, letterSpacing: 0 });
    const mark = style.text.hyphenateCharacter ?? (font.has('\u2010') ? '\u2010' : '-');
    const shaped = this.measures.text.shape(font, mark, 0, mark.length, piece.level % 2 === 1);
    const hyphen = new LineItem(piece, 0, mark.length, snapUp(shaped.width(0, mark.length)));
    hyphen.shaped = shaped;
    items.splice(index + 1, 0, hyphen);
    return hyphen.width;
  }

  private hangingStart({ scope }: Piece, from: number, to: number): number {
    const { text } = this.styleIn(scope);
    let end = to;
    while (end > from && hangs(this.content.text.charCodeAt(end - 1), text)) end--;
    return end;
  }

  /** `x` is where it starts, from the content edge. */
  private widthOf(piece: Piece, from: number, to: number, x: number): number {
    switch (piece.kind) {
      case PieceKind.Text: return Math.max(0, snapUp((piece.shaped as ShapedText).width(from, to)));
      case PieceKind.Tab: return this.tabWidth(piece, x);
      case PieceKind.Atomic: return this.measures.atomicWidth(piece.box as Box);
      case PieceKind.Open:
      case PieceKind.Close: {
        const style = this.styleIn(piece.scope);
        if (!piece.hasEdge && !clonesEdges(style)) return 0;
        return inlineEdgesOf(style, this.measures.percentWidth)[piece.kind === PieceKind.Open ? 'start' : 'end'];
      }
      default: return 0;
    }
  }

  /** https://drafts.csswg.org/css-text/#tab-size-property */
  private tabWidth({ scope }: Piece, x: number): number {
    const { tabSize } = this.styleIn(scope).text;
    const { metrics, letterSpacing, wordSpacing } = this.measures.text.font(this.styleIn(this.content.root).font);
    const wanted = typeof tabSize === 'number' ? tabSize : tabSize.spaces * (metrics.spaceAdvance + letterSpacing + wordSpacing);
    const interval = Math.min(wanted, LARGEST_LENGTH);
    if (!(interval > 0)) return 0;
    const distance = interval - (((x % interval) + interval) % interval);
    return snapUp(distance < metrics.spaceAdvance / 2 ? distance + interval : distance);
  }

  /** The edges that a break before a piece would add to the boxes around it. */
  private clonedEdges(index: number, side: 'start' | 'end'): number {
    let width = 0;
    for (let scope = scopeBefore(this.content, index); scope.parent; scope = scope.parent) {
      const style = this.styleIn(scope);
      if (clonesEdges(style)) width += inlineEdgesOf(style, this.measures.percentWidth)[side];
    }
    return width;
  }

  private styleIn({ box }: InlineScope): ComputedStyle {
    return this.content.styleOf(box);
  }
}
