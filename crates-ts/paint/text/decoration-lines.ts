import type { Rgba } from '../../geometry/index.ts';
import type { DecoratingBox, TextDetails } from '../../layout/index.ts';
import { type AppliedDecoration, type ComputedStyle, resolveLength } from '../../style/index.ts';

/** One line to draw with some text. Lengths are CSS pixels. */
export interface DecorationLine {
  readonly kind: 'underline' | 'overline' | 'line-through';
  readonly style: AppliedDecoration['style'];
  readonly color: Rgba;
  /** From the text's baseline. */
  readonly top: number;
  readonly thickness: number;
}

const NO_LINES: readonly DecorationLine[] = [];

/** The lines of the text's own box and those around it, outermost first. https://drafts.csswg.org/css-text-decor/#line-decoration */
export function decorationLinesOf(style: ComputedStyle, { holder }: TextDetails): readonly DecorationLine[] {
  const { appliedDecorations } = style.ink;
  if (appliedDecorations.length === 0) return NO_LINES;
  const lines: DecorationLine[] = [];
  // Each decoration is that of the next inline box outwards that has one, and all that remain are those of blocks.
  let box = holder;
  for (const decoration of appliedDecorations.toReversed()) {
    while (box.parent && box.box.style.decoration.textDecorationLine.length === 0) box = box.parent;
    const thickness = thicknessOf(decoration, box);
    const lineOf = (kind: DecorationLine['kind']): DecorationLine => {
      const shift = box.baseline - holder.baseline;
      const top = kind === 'underline' ? underlineTop(decoration, thickness, box, style) + shift : topOf(kind, thickness, holder);
      return { kind, style: decoration.style, color: decoration.color.rgba, top, thickness };
    };
    lines.unshift(...decoration.lines.map(lineOf));
    box = box.parent ?? box;
  }
  return lines;
}

function thicknessOf({ thickness }: AppliedDecoration, { font, fontSize }: DecoratingBox): number {
  if (thickness === 'auto') return Math.max(1, fontSize / 10);
  return Math.max(1, thickness === 'from-font' ? font.underlineThickness : Math.round(resolveLength(thickness, fontSize)));
}

function underlineTop({ underlineOffset }: AppliedDecoration, thickness: number, box: DecoratingBox, style: ComputedStyle): number {
  const { font, fontSize } = box;
  const offset = underlineOffset === 'auto' ? 0 : resolveLength(underlineOffset, fontSize);
  switch (style.ink.textUnderlinePosition) {
    case 'from-font': return Math.round(font.underlineOffset + offset);
    case 'under': return Math.floor(font.emDescent + offset) + 1;
    default: return Math.round(offset) + (underlineOffset === 'auto' ? Math.ceil(thickness / 2) : 0);
  }
}

function topOf(kind: 'overline' | 'line-through', thickness: number, { font }: DecoratingBox): number {
  return kind === 'overline' ? -font.ascent - Math.floor(thickness) : -font.ascent / 3 - thickness / 2;
}
