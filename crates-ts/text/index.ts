export type { ColorGlyph, GlyphRun, Typeface } from './glyph-run.ts';
