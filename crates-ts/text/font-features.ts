import type { FontGroup, FontSetting } from '../style/index.ts';

/** The OpenType features that each keyword of `font-variant-*` turns on or, with a minus, off. */
const KEYWORD_FEATURES: Readonly<Record<string, string | undefined>> = {
  'none': '-liga -clig -calt',
  'common-ligatures': 'liga clig',
  'no-common-ligatures': '-liga -clig',
  'discretionary-ligatures': 'dlig',
  'historical-ligatures': 'hlig',
  'contextual': 'calt',
  'no-contextual': '-calt',
  'lining-nums': 'lnum',
  'oldstyle-nums': 'onum',
  'proportional-nums': 'pnum',
  'tabular-nums': 'tnum',
  'diagonal-fractions': 'frac',
  'stacked-fractions': 'afrc',
  'ordinal': 'ordn',
  'slashed-zero': 'zero',
  'small-caps': 'smcp',
  'all-small-caps': 'smcp c2sc',
  'petite-caps': 'pcap smcp',
  'all-petite-caps': 'pcap c2pc smcp c2sc',
  'unicase': 'unic',
  'titling-caps': 'titl',
};

/** A later setting overrides an earlier one. https://drafts.csswg.org/css-fonts/#feature-variation-precedence */
export function featuresOf(font: FontGroup): FontSetting[] {
  const keywords = [font.fontVariantCaps, ...font.fontVariantLigatures, ...font.fontVariantNumeric];
  const tags = keywords.flatMap((keyword) => KEYWORD_FEATURES[keyword]?.split(' ') ?? []);
  if (font.fontKerning === 'none') tags.push('-kern');
  if (font.letterSpacing !== 0) tags.push('-liga', '-clig', '-dlig', '-hlig', '-calt');
  return [...tags.map((tag) => ({ tag: tag.slice(-4), value: tag.startsWith('-') ? 0 : 1 })), ...font.fontFeatureSettings];
}

/** The characters that become small capitals, where a font has none of its own; null for none. */
export function smallCapsPattern({ fontVariantCaps }: FontGroup): RegExp | null {
  if (fontVariantCaps === 'small-caps' || fontVariantCaps === 'petite-caps') return /(?:\p{Changes_When_Uppercased}\p{M}*)+/gu;
  return fontVariantCaps.startsWith('all-') ? /.+/gsu : null;
}
