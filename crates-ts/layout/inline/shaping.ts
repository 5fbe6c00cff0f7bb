import { Counter } from '../../perf/index.ts';
import type { ComputedStyle } from '../../style/index.ts';
import type { TextEngine } from '../../text/index.ts';
import type { LayoutHost } from '../core/layout-pass.ts';
import type { Box, InlineItem } from '../tree/box.ts';
import { resolveLevels } from './bidi-levels.ts';
import { ContentBuilder } from './content-builder.ts';
import { type InlineContent, type Piece, PieceKind, type StyleLookup } from './content.ts';

export function shapeContent(paragraph: Box, items: readonly InlineItem[], styleOf: StyleLookup, host: LayoutHost): InlineContent {
  const builder = new ContentBuilder(paragraph, styleOf);
  const text = builder.build(items);
  const { pieces, baseLevel, isBidi } = resolveLevels(text, builder.pieces, (paragraph.parent as Box).style, styleOf);
  const content = { text, pieces: pieces.slice(), root: builder.root, extraBreaks: builder.extraBreaks, baseLevel, isBidi, styleOf };
  for (const piece of pieces) if (isEdge(piece)) piece.partsShaping = partsShaping(piece, styleOf(piece.scope.box));
  if (pieces.some(({ kind }) => kind === PieceKind.Text)) host.perf.add(Counter.LayoutsShaped);
  for (let index = 0; index < pieces.length; ) {
    index = pieces[index].kind === PieceKind.Text ? shapeRun(content, index, host.text) : index + 1;
  }
  return content;
}

/** False once an inline box has gained or lost an edge that shaping stops at, which is otherwise a change of layout alone. */
export function isShapingCurrent({ pieces, styleOf }: InlineContent): boolean {
  return pieces.every((piece) => !isEdge(piece) || piece.partsShaping === partsShaping(piece, styleOf(piece.scope.box)));
}

function isEdge({ kind }: Piece): boolean {
  return kind === PieceKind.Open || kind === PieceKind.Close;
}

/** https://drafts.csswg.org/css-text/#boundary-shaping */
function partsShaping({ kind }: Piece, { box, spacing, border, text }: ComputedStyle): boolean {
  if (box.verticalAlign !== 'baseline' || box.unicodeBidi !== 'normal') return true;
  const isLeft = (kind === PieceKind.Open) === (text.direction === 'ltr');
  const margin = isLeft ? spacing.marginLeft : spacing.marginRight;
  if (margin !== 0 && margin !== 'auto') return true;
  return isLeft ? spacing.paddingLeft !== 0 || border.borderLeftWidth !== 0 : spacing.paddingRight !== 0 || border.borderRightWidth !== 0;
}

/** Shapes the text at `first` with all after it that has the same font and direction. Gives the index after the last. */
function shapeRun({ text, pieces, styleOf }: InlineContent, first: number, engine: TextEngine): number {
  const { scope, level, start } = pieces[first];
  const font = engine.font(styleOf(scope.box).font);
  let last = first;
  for (let index = first + 1; index < pieces.length; index++) {
    const piece = pieces[index];
    if (piece.kind === PieceKind.Text) {
      if (piece.level !== level || engine.font(styleOf(piece.scope.box).font) !== font) break;
      last = index;
    } else if (piece.end > piece.start || piece.partsShaping || piece.kind === PieceKind.Opportunity) {
      break;
    }
  }
  const shaped = engine.shape(font, text, start, pieces[last].end, level % 2 === 1);
  for (let index = first; index <= last; index++) if (pieces[index].kind === PieceKind.Text) pieces[index].shaped = shaped;
  return last + 1;
}
