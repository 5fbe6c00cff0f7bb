import type { ComputedStyle } from '../../style/index.ts';
import { hasRightToLeft, resolveBidiLevels } from '../../text/index.ts';
import { type InlineScope, Piece, PieceKind, type StyleLookup } from './content.ts';

export interface LevelledPieces {
  readonly pieces: readonly Piece[];
  readonly baseLevel: number;
  readonly isBidi: boolean;
}

const NO_CONTROLS = ['', ''] as const;

/** The characters that stand for a box's start and end. https://drafts.csswg.org/css-writing-modes/#bidi-control-codes-injection-table */
function controlsOf({ box, text }: ComputedStyle): readonly [string, string] {
  const [embed, override, isolate] = text.direction === 'rtl' ? '\u202b\u202e\u2067' : '\u202a\u202d\u2066';
  switch (box.unicodeBidi) {
    case 'embed': return [embed, '\u202c'];
    case 'bidi-override': return [override, '\u202c'];
    case 'isolate': return [isolate, '\u2069'];
    case 'isolate-override': return [`\u2068${override}`, '\u202c\u2069'];
    case 'plaintext': return ['\u2068', '\u2069'];
    default: return NO_CONTROLS;
  }
}

/** Gives each piece its level, and splits text where the level changes. `container` is the block container's style. */
export function resolveLevels(text: string, pieces: readonly Piece[], container: ComputedStyle, styleOf: StyleLookup): LevelledPieces {
  const { direction } = container.text;
  const opensRtl = ({ kind, scope }: Piece): boolean => kind === PieceKind.Open && styleOf(scope.box).text.direction === 'rtl';
  if (direction === 'ltr' && !hasRightToLeft(text) && !pieces.some(opensRtl)) return { pieces, baseLevel: 0, isBidi: false };

  const override = container.box.unicodeBidi.endsWith('override') ? (direction === 'rtl' ? '\u202e' : '\u202d') : '';
  const openers = (scope: InlineScope): string => (scope.parent ? openers(scope.parent) + controlsOf(styleOf(scope.box))[0] : override);
  let marked = override;
  const starts = pieces.map(({ kind, scope, start, end }) => {
    if (kind === PieceKind.Open) marked += controlsOf(styleOf(scope.box))[0];
    const at = marked.length;
    if (kind === PieceKind.Close) marked += controlsOf(styleOf(scope.box))[1];
    else marked += kind === PieceKind.OutOfFlow ? '\ufffc' : text.slice(start, end);
    if (kind === PieceKind.ForcedBreak) marked += openers(scope);
    return at;
  });
  const { levels, baseLevel } = resolveBidiLevels(marked, container.box.unicodeBidi === 'plaintext' ? 'auto' : direction);
  const levelled = pieces.flatMap((piece, index) => {
    piece.level = levels[starts[index]] ?? baseLevel;
    return piece.kind === PieceKind.Text ? splitByLevel(piece, levels.subarray(starts[index])) : piece;
  });
  return { pieces: levelled, baseLevel, isBidi: true };
}

function splitByLevel(whole: Piece, levels: Uint8Array): Piece[] {
  const { start, end } = whole;
  const parts = [whole];
  for (let offset = start + 1, part = whole; offset < end; offset++) {
    if (levels[offset - start] === part.level) continue;
    part.end = offset;
    parts.push((part = new Piece(PieceKind.Text, whole.scope, offset, end)));
    part.source = whole.source;
    part.level = levels[offset - start];
  }
  return parts;
}
