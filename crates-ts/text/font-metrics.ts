import type { UsedFace } from './font-stack.ts';
import { harfbuzz } from './harfbuzz.ts';

/** In CSS pixels. */
export interface FontMetrics {
  /** These three are each rounded to whole pixels, as in Chromium. */
  readonly ascent: number;
  readonly descent: number;
  readonly lineGap: number;
  /** Of `line-height: normal`. */
  readonly lineHeight: number;
  readonly xHeight: number;
  readonly capHeight: number;
  readonly zeroAdvance: number;
  readonly spaceAdvance: number;
  /** What the widths of text controls come from. */
  readonly averageCharWidth: number;
  readonly maxCharWidth: number;
  /** From the baseline down to the top of the underline that the font asks for. */
  readonly underlineOffset: number;
  readonly underlineThickness: number;
  /** The part of the em box that is below the baseline. */
  readonly emDescent: number;
}

export function measureFace({ file, typeface, rule, scale }: UsedFace, fontSize: number): FontMetrics {
  const { MetricsTag } = harfbuzz();
  const { font } = typeface;
  const size = fontSize * scale;
  const unit = size / typeface.unitsPerEm;
  const extents = font.hExtents();
  const overridden = (factor: number | null | undefined, units: number): number =>
    typeof factor === 'number' ? factor * size : units * unit;
  const advanceOf = (character: string, otherwise: number): number => {
    const glyph = font.nominalGlyph(character.charCodeAt(0));
    return glyph ? font.glyphHAdvance(glyph) * unit : otherwise;
  };
  const ascent = Math.round(overridden(rule?.ascentOverride, extents.ascender));
  const descent = Math.round(overridden(rule?.descentOverride, -extents.descender));
  const lineGap = Math.round(overridden(rule?.lineGapOverride, extents.lineGap));
  const typoDescent = -file.readInt16('OS/2', 70);
  const typoHeight = file.readInt16('OS/2', 68) + typoDescent;
  return {
    ascent,
    descent,
    lineGap,
    lineHeight: ascent + descent + lineGap,
    xHeight: font.getMetricPositionWithFallback(MetricsTag.X_HEIGHT) * unit,
    capHeight: font.getMetricPositionWithFallback(MetricsTag.CAP_HEIGHT) * unit,
    zeroAdvance: advanceOf('0', size / 2),
    spaceAdvance: advanceOf(' ', size / 4),
    averageCharWidth: file.readInt16('OS/2', 2) * unit || advanceOf('x', size / 2),
    maxCharWidth: (file.readInt16('head', 40) - file.readInt16('head', 36)) * unit,
    underlineOffset: -font.getMetricPositionWithFallback(MetricsTag.UNDERLINE_OFFSET) * unit,
    underlineThickness: font.getMetricPositionWithFallback(MetricsTag.UNDERLINE_SIZE) * unit,
    emDescent: typoHeight > 0 ? (size * typoDescent) / typoHeight : descent,
  };
}
