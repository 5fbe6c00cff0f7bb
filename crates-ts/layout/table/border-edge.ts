import type { Rgba, Sides } from '../../geometry/index.ts';
import { type BorderStyle, usedColor } from '../../style/index.ts';
import type { Box, BoxKind } from '../tree/box.ts';

/** A border that competes for the line between two slots of the grid, or has won it. */
export interface BorderEdge {
  readonly width: number;
  readonly style: BorderStyle;
  readonly color: Rgba;
  /** Of the kind of box that it comes from: the higher wins a tie. */
  readonly rank: number;
}

const RISING_STYLES: readonly BorderStyle[] = ['none', 'groove', 'ridge', 'dotted', 'dashed', 'solid', 'double'];
const RISING_KINDS: readonly BoxKind[] = ['table', 'table-column-group', 'table-column', 'table-section', 'table-row', 'table-cell'];

export const NO_EDGE: BorderEdge = { width: 0, style: 'none', color: 0, rank: 0 };
/** Also stands on the lines that run through a spanning cell. */
export const HIDDEN_EDGE: BorderEdge = { width: 0, style: 'hidden', color: 0, rank: 0 };

const FIELDS = {
  top: ['borderTopWidth', 'borderTopStyle', 'borderTopColor'],
  right: ['borderRightWidth', 'borderRightStyle', 'borderRightColor'],
  bottom: ['borderBottomWidth', 'borderBottomStyle', 'borderBottomColor'],
  left: ['borderLeftWidth', 'borderLeftStyle', 'borderLeftColor'],
} as const;

export function edgeOf({ style, kind }: Box, side: keyof Sides): BorderEdge {
  const [width, line, color] = FIELDS[side];
  const declared = style.border[line];
  if (declared === 'hidden') return HIDDEN_EDGE;
  if (style.border[width] === 0) return NO_EDGE;
  return {
    width: style.border[width],
    style: declared === 'inset' ? 'ridge' : declared === 'outset' ? 'groove' : declared,
    color: usedColor(style.border[color], style),
    rank: RISING_KINDS.indexOf(kind),
  };
}

/** Positive where `a` is the more eye-catching. */
export function compareEdges(a: BorderEdge, b: BorderEdge): number {
  return a.width - b.width || RISING_STYLES.indexOf(a.style) - RISING_STYLES.indexOf(b.style) || a.rank - b.rank;
}

/** https://drafts.csswg.org/css2/#border-conflict-resolution. `earlier` is the one nearer the top, or the start side. */
export function winnerOf(earlier: BorderEdge, later: BorderEdge): BorderEdge {
  if (earlier === HIDDEN_EDGE || later === HIDDEN_EDGE) return HIDDEN_EDGE;
  return later !== NO_EDGE && compareEdges(later, earlier) > 0 ? later : earlier;
}

export function sameEdges(a: readonly BorderEdge[], b: readonly BorderEdge[]): boolean {
  if (a === b) return true;
  return a.length === b.length && a.every((edge, index) => compareEdges(edge, b[index]) === 0 && edge.color === b[index].color);
}

export function keyOfEdges(edges: readonly BorderEdge[]): string {
  return edges.map((edge) => (edge === NO_EDGE ? '' : `${edge.width} ${edge.style} ${edge.color} ${edge.rank}`)).join();
}

export function widestEdge(edges: readonly BorderEdge[]): number {
  return edges.reduce((widest, edge) => Math.max(widest, edge.width), 0);
}
