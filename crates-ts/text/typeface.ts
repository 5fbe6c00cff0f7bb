import type { Face, Font } from 'harfbuzzjs';
import { EMPTY_RECT, type Rect, rect, rectFromEdges, unionRects } from '../geometry/index.ts';
import type { FontSetting } from '../style/index.ts';
import type { FontFile } from './font-file.ts';
import type { ColorGlyph, Typeface } from './glyph-run.ts';
import { harfbuzz } from './harfbuzz.ts';

export interface Synthesis {
  readonly bold: boolean;
  readonly slant: boolean;
}

/** Skia's, about 14 degrees. */
const SYNTHETIC_SKEW = 0.25;
const PNG_WIDTH_OFFSET = 16;
const COMMAND_CODES: Readonly<Record<string, number>> = { M: 0, L: 1, Q: 2, C: 4, Z: 5 };

let nextId = 1;

export function fontAt(face: Face, variations: readonly FontSetting[]): Font {
  const { Font, Variation } = harfbuzz();
  const font = new Font(face);
  if (variations.length > 0) font.setVariations(variations.map(({ tag, value }) => new Variation(tag, value)));
  return font;
}

/** A font at one point of its variation space. What it remembers is bounded by its number of glyphs. */
export class OpenTypeFace implements Typeface {
  readonly id = nextId++;
  readonly unitsPerEm: number;
  readonly syntheticBold: boolean;
  readonly font: Font;
  private readonly skew: number;
  private readonly hasColor: boolean;
  private readonly knownBounds = new Map<number, Rect>();
  private readonly colorGlyphs = new Map<number, ColorGlyph | null>();

  constructor(private readonly file: FontFile, synthesis: Synthesis, variations: readonly FontSetting[]) {
    this.font = fontAt(file.face, variations);
    this.unitsPerEm = file.face.upem;
    this.syntheticBold = synthesis.bold;
    this.skew = synthesis.slant ? SYNTHETIC_SKEW : 0;
    this.hasColor = file.hasColor;
  }

  outline(glyph: number): readonly number[] {
    const commands: number[] = [];
    for (const { type, values } of this.font.glyphToJson(glyph)) {
      commands.push(COMMAND_CODES[type]);
      for (let index = 0; index < values.length; index += 2) {
        commands.push(values[index] + values[index + 1] * this.skew, 0 - values[index + 1]);
      }
    }
    return commands;
  }

  bounds(glyph: number): Rect {
    let bounds = this.knownBounds.get(glyph);
    if (!bounds) this.knownBounds.set(glyph, (bounds = this.measure(glyph)));
    return bounds;
  }

  colorGlyph(glyph: number): ColorGlyph | null {
    if (!this.hasColor) return null;
    let color = this.colorGlyphs.get(glyph);
    if (color === undefined) this.colorGlyphs.set(glyph, (color = this.readColorGlyph(glyph)));
    return color;
  }

  private extents(glyph: number): Rect {
    const extents = this.font.glyphExtents(glyph);
    return extents ? rect(extents.xBearing, -extents.yBearing, extents.width, -extents.height) : EMPTY_RECT;
  }

  /** The shaper gives no extents for a picture. Emoji fonts make it as wide as its advance, and centre it on the line. */
  private pictureRect(glyph: number, png: Uint8Array): Rect {
    const header = new DataView(png.buffer, png.byteOffset);
    const width = this.font.glyphHAdvance(glyph);
    const height = (width * header.getUint32(PNG_WIDTH_OFFSET + 4)) / (header.getUint32(PNG_WIDTH_OFFSET) || 1);
    const { ascender, descender } = this.font.hExtents();
    return rect(0, -(ascender + descender + height) / 2, width, height);
  }

  private measure(glyph: number): Rect {
    const color = this.colorGlyph(glyph);
    if (color && 'png' in color) return color.rect;
    return (color?.layers ?? [{ glyph }]).reduce((all, layer) => unionRects(all, this.outlineBounds(layer.glyph)), EMPTY_RECT);
  }

  private outlineBounds(glyph: number): Rect {
    const { x, y, width, height } = this.extents(glyph);
    if (width === 0 || height === 0) return EMPTY_RECT;
    return rectFromEdges(x - Math.max(0, y + height) * this.skew, y, x + width - Math.min(0, y) * this.skew, y + height);
  }

  private readColorGlyph(glyph: number): ColorGlyph | null {
    const { face } = this.font;
    const png = face.hasColorPng() ? this.font.getGlyphColorPng(glyph) : undefined;
    if (png && png.length >= PNG_WIDTH_OFFSET + 8) return { png: png.slice(), rect: this.pictureRect(glyph, png) };
    const layers = face.getGlyphColorLayers(glyph);
    if (layers.length === 0) return null;
    return {
      layers: layers.map(({ glyph: shape, colorIndex }) => (
        { glyph: shape, color: colorIndex === undefined ? null : this.file.paletteColor(colorIndex) }
      )),
    };
  }
}
