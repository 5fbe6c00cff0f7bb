import type { ComputedStyle } from '../../style/index.ts';
import type { Box, InlineItem } from '../tree/box.ts';
import { type InlineScope, Piece, PieceKind, type StyleLookup } from './content.ts';
import { TextSource } from './text-source.ts';
import { transformText, transformsText } from './text-transform.ts';

/** Every run of white space but a single space between two words, which needs no work. */
const COLLAPSIBLE = /[ \t\n\r]{2,}|[\t\n\r]|^ | $/g;
const PRESERVED_CONTROLS = /[\t\n\r\f]/g;
const ZERO_WIDTH_SPACE = '\u200b';
const WORD_JOINER = '\u2060';

/** A text item may be the rest of a node, whose start went elsewhere. */
export type TextItem = Extract<InlineItem, { type: 'text' }> & { readonly offset?: number };

/** Turns a paragraph's items into one text and its pieces. https://drafts.csswg.org/css-text/#white-space-phase-1 */
export class ContentBuilder {
  readonly pieces: Piece[] = [];
  readonly root: InlineScope;
  extraBreaks: Set<number> | null = null;
  private readonly chunks: string[] = [];
  private length = 0;
  private scope: InlineScope;
  private isAtLineStart = true;
  /** The piece whose collapsible space ends the text so far. */
  private trailingSpace: Piece | null = null;
  /** A node with preserved line feeds comes as an item for each line. */
  private lastNode: TextItem['node'] = null;
  private lastNodeOffset = 0;
  private readonly styleOf: StyleLookup;

  constructor(paragraph: Box, styleOf: StyleLookup) {
    this.scope = this.root = { box: paragraph, parent: null };
    this.styleOf = styleOf;
  }

  /** Gives the text. */
  build(items: readonly InlineItem[]): string {
    for (const item of items) this.addItem(item);
    this.removeTrailingSpace();
    return this.chunks.length === 1 ? this.chunks[0] : this.chunks.join('');
  }

  private addItem(item: InlineItem): void {
    switch (item.type) {
      case 'text':
        this.addText(item);
        break;
      case 'open':
        this.scope = { box: item.box, parent: this.scope };
        this.addPiece(PieceKind.Open, '').hasEdge = !item.isSplit;
        break;
      case 'close':
        this.addPiece(PieceKind.Close, '').hasEdge = !item.isSplit;
        this.scope = this.scope.parent as InlineScope;
        break;
      case 'break':
        this.addForcedBreak().box = item.box;
        break;
      case 'break-opportunity':
        this.addPiece(PieceKind.Opportunity, '').box = item.box;
        (this.extraBreaks ??= new Set()).add(this.length);
        break;
      case 'atomic':
        this.addPiece(PieceKind.Atomic, '\ufffc').box = item.box;
        break;
      default:
        this.addPiece(item.type === 'float' ? PieceKind.Float : PieceKind.OutOfFlow, '').box = item.box;
    }
  }

  private addPiece(kind: PieceKind, text: string): Piece {
    const piece = new Piece(kind, this.scope, this.length, this.length + text.length);
    this.pieces.push(piece);
    if (text !== '') this.push(text);
    return piece;
  }

  private push(text: string): void {
    this.chunks.push(text);
    this.length += text.length;
    this.isAtLineStart = false;
    this.trailingSpace = null;
  }

  private addForcedBreak(): Piece {
    this.removeTrailingSpace();
    const piece = this.addPiece(PieceKind.ForcedBreak, '\n');
    this.isAtLineStart = true;
    return piece;
  }

  private addText({ text, node, offset = node === this.lastNode ? this.lastNodeOffset : 0 }: TextItem): void {
    this.lastNode = node;
    this.lastNodeOffset = offset + text.length;
    const style = this.styleOf(this.scope.box);
    const { whiteSpaceCollapse } = style.text;
    const collapses = whiteSpaceCollapse === 'collapse' || whiteSpaceCollapse === 'preserve-breaks';
    const pattern = collapses ? COLLAPSIBLE : PRESERVED_CONTROLS;
    const source = new TextSource(node, this.root.box);
    let done = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const { 0: run, index } = match;
      this.addCharacters(text.slice(done, index), source, offset + done, style);
      done = index + run.length;
      if (!collapses) this.addControl(run, source, offset + index);
      else if (!run.includes('\n')) this.addSpace(source, offset + index, style);
      else if (whiteSpaceCollapse === 'preserve-breaks') this.addLineFeeds(run, source, offset + index);
      else if (!this.dropsLineFeedBefore(text[done])) this.addSpace(source, offset + index, style);
    }
    this.addCharacters(text.slice(done), source, offset + done, style);
  }

  /** https://drafts.csswg.org/css-text/#line-break-transform */
  private dropsLineFeedBefore(next: string | undefined): boolean {
    return next === ZERO_WIDTH_SPACE || this.chunks.at(-1)?.endsWith(ZERO_WIDTH_SPACE) === true;
  }

  private addLineFeeds(run: string, source: TextSource, nodeOffset: number): void {
    for (let at = run.indexOf('\n'); at >= 0; at = run.indexOf('\n', at + 1)) this.addControl('\n', source, nodeOffset + at);
  }

  private addControl(character: string, source: TextSource, nodeOffset: number): void {
    if (character !== '\n' && character !== '\t') return this.append(WORD_JOINER, source, nodeOffset);
    const piece = character === '\n' ? this.addForcedBreak() : this.addPiece(PieceKind.Tab, '\t');
    piece.source = source;
    source.anchor(piece.start, nodeOffset);
  }

  private addSpace(source: TextSource, nodeOffset: number, style: ComputedStyle): void {
    if (this.trailingSpace) {
      // A collapsed space keeps its soft wrap opportunity.
      const isLost = style.text.textWrapMode === 'wrap' && this.styleOf(this.trailingSpace.scope.box).text.textWrapMode !== 'wrap';
      if (isLost) (this.extraBreaks ??= new Set()).add(this.length);
    } else if (!this.isAtLineStart) {
      this.append(' ', source, nodeOffset);
      this.trailingSpace = this.pieces[this.pieces.length - 1];
    }
  }

  private addCharacters(text: string, source: TextSource, nodeOffset: number, style: ComputedStyle): void {
    if (text === '') return;
    if (!transformsText(style)) return this.append(text, source, nodeOffset);
    const transformed = transformText(text, this.chunks.slice(-2).map((chunk) => chunk.slice(-2)).join(''), style);
    const start = this.length;
    this.append(transformed, source, nodeOffset);
    if (transformed.length === text.length) return;
    let offset = start;
    for (const { 0: cluster, index } of text.matchAll(/\P{M}\p{M}*/gu)) {
      source.anchor(Math.min(offset, this.length), nodeOffset + index);
      offset += transformText(cluster, '', style).length;
    }
    source.anchor(this.length, nodeOffset + text.length);
  }

  private append(text: string, source: TextSource, nodeOffset: number): void {
    source.anchor(this.length, nodeOffset);
    const last = this.pieces.at(-1);
    if (last?.kind === PieceKind.Text && last.source === source) {
      last.end += text.length;
      this.push(text);
    } else {
      this.addPiece(PieceKind.Text, text).source = source;
    }
  }

  private removeTrailingSpace(): void {
    const { trailingSpace: piece, pieces } = this;
    if (!piece) return;
    this.chunks.pop();
    this.extraBreaks?.delete(this.length);
    piece.end = --this.length;
    let index = pieces.length - 1;
    for (; pieces[index] !== piece; index--) pieces[index].start = pieces[index].end = this.length;
    if (piece.start === piece.end) pieces.splice(index, 1);
    this.trailingSpace = null;
  }
}
