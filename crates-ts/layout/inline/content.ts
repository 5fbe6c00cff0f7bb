import type { ComputedStyle } from '../../style/index.ts';
import type { ShapedText } from '../../text/index.ts';
import type { Box } from '../tree/box.ts';
import type { TextSource } from './text-source.ts';

export enum PieceKind {
  Text,
  Tab,
  ForcedBreak,
  Atomic,
  /** From here on, pieces take no characters. */
  Open,
  Close,
  Float,
  OutOfFlow,
  /** A `<wbr>`. */
  Opportunity,
}

/** An inline box as one paragraph holds it, or the paragraph's own root inline box. */
export interface InlineScope {
  readonly box: Box;
  readonly parent: InlineScope | null;
}

/** A stretch of a paragraph's text with one style and direction, or something that stands in the text. */
export class Piece {
  readonly kind: PieceKind;
  /** The box that it is in; for `Open` and `Close`, the one that it opens or closes. */
  readonly scope: InlineScope;
  start: number;
  end: number;
  /** The box of an atomic inline, a float, a positioned box, a `<br>` or a `<wbr>`. */
  box: Box | null = null;
  source: TextSource | null = null;
  /** An odd bidi level runs right to left. */
  level = 0;
  shaped: ShapedText | null = null;
  /** For `Open` and `Close`: the box has its edge here, and does not go on in another paragraph. */
  hasEdge = false;
  /** For `Open` and `Close`: the text was shaped apart on either side. */
  partsShaping = false;

  constructor(kind: PieceKind, scope: InlineScope, start: number, end: number) {
    this.kind = kind;
    this.scope = scope;
    this.start = start;
    this.end = end;
  }
}

export type StyleLookup = (box: Box) => ComputedStyle;

export const OWN_STYLE: StyleLookup = (box) => box.style;

/** A paragraph after white-space processing and shaping. It holds no styles, since it outlives most changes to them. */
export interface InlineContent {
  /** An atomic inline is U+FFFC, and a forced break a line feed. */
  readonly text: string;
  readonly pieces: readonly Piece[];
  readonly root: InlineScope;
  /** Offsets where a line may break whatever the characters there. */
  readonly extraBreaks: ReadonlySet<number> | null;
  readonly baseLevel: number;
  /** Whether any piece has a level other than 0. */
  readonly isBidi: boolean;
  readonly styleOf: StyleLookup;
}

/** A place between two lines: the first piece after it, and its offset in the text. */
export interface Position {
  readonly index: number;
  readonly offset: number;
}

export const PARAGRAPH_START: Position = { index: 0, offset: 0 };

/** The index of the piece that holds a character. */
export function pieceIndexAt({ pieces }: InlineContent, offset: number): number {
  let low = 0;
  for (let high = pieces.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (pieces[middle].end > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The innermost box that is open before a piece. */
export function scopeBefore({ pieces, root }: InlineContent, index: number): InlineScope {
  if (index >= pieces.length) return root;
  const { kind, scope } = pieces[index];
  return kind === PieceKind.Open ? (scope.parent as InlineScope) : scope;
}
