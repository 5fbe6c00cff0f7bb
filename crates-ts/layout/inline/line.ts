import type { ShapedText } from '../../text/index.ts';
import type { InlineContent, Piece, Position } from './content.ts';
import type { LineBox } from './vertical-alignment.ts';

/** The part of a piece that is on one line. */
export class LineItem {
  readonly piece: Piece;
  /** A hyphen has a text of its own. */
  shaped: ShapedText | null;
  start: number;
  end: number;
  /** For an atomic inline, that of its margin box; for `Open` and `Close`, that of the edge. */
  width: number;
  level: number;
  hangs = false;
  /** Something before it on the line takes room. */
  followsContent = false;
  /** The room that justification adds before each code unit and after the last, in all. */
  stretch: number[] | null = null;
  /** The box that it is in, or an atomic inline's own. Set when the line is aligned vertically. */
  box: LineBox | null = null;
  /** From the left end of the line's content. */
  x = 0;
  /** An ellipsis stands in its place. */
  isHidden = false;

  constructor(piece: Piece, start: number, end: number, width: number) {
    this.piece = piece;
    this.shaped = piece.shaped;
    this.start = start;
    this.end = end;
    this.width = width;
    this.level = piece.level;
  }
}

/** A line's content in logical order, measured. */
export interface Line {
  readonly content: InlineContent;
  readonly start: Position;
  readonly end: Position;
  readonly items: LineItem[];
  /** With the indent, and without the spaces that hang. */
  width: number;
  readonly hangingWidth: number;
  /** It ends the paragraph, or in a forced break. */
  readonly isLast: boolean;
  /** It takes no room. https://drafts.csswg.org/css-inline/#invisible-line-boxes */
  readonly isPhantom: boolean;
}

/** The room for one line. Floats that are placed while it is broken narrow it. */
export interface LineRoom {
  readonly width: number;
  readonly indent: number;
  /** How far floats keep its start from the content edge, where tab stops are counted from. */
  readonly startOffset: number;
  /** Told of each float that the line reaches, with the width taken before it. */
  reachFloat?(piece: Piece, usedWidth: number): void;
}
