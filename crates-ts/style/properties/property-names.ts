import { TARGETS } from './property-table.ts';
import { SHORTHANDS } from './shorthand-table.ts';

const words = (text: string): string[] => text.trim().split(/\s+/);

const aliases = new Map([
  ['word-wrap', 'overflow-wrap'], ['grid-gap', 'gap'], ['grid-row-gap', 'row-gap'], ['grid-column-gap', 'column-gap'],
  ['-epub-caption-side', 'caption-side'], ['-epub-text-transform', 'text-transform'], ['-epub-word-break', 'word-break'],
]);

for (const name of words(`
  align-content align-items align-self animation animation-delay animation-direction animation-duration animation-fill-mode
  animation-iteration-count animation-name animation-play-state animation-timing-function appearance background-size
  border-bottom-left-radius border-bottom-right-radius border-radius border-top-left-radius border-top-right-radius
  box-decoration-break box-shadow box-sizing clip-path column-gap filter flex flex-basis flex-direction flex-flow flex-grow
  flex-shrink flex-wrap font-feature-settings hyphenate-character justify-content line-break mask mask-image mask-position
  mask-repeat mask-size opacity order perspective print-color-adjust text-size-adjust transform transform-origin transform-style
  transition transition-delay transition-duration transition-property transition-timing-function user-select
  backface-visibility
`)) aliases.set(`-webkit-${name}`, name);

for (const [old, side] of [['before', 'block-start'], ['after', 'block-end'], ['start', 'inline-start'], ['end', 'inline-end']]) {
  for (const pattern of words('margin-* padding-* border-* border-*-width border-*-style border-*-color')) {
    aliases.set(`-webkit-${pattern.replace('*', old)}`, pattern.replace('*', side));
  }
}
for (const bound of ['', 'min-', 'max-']) {
  aliases.set(`-webkit-${bound}logical-width`, `${bound}inline-size`).set(`-webkit-${bound}logical-height`, `${bound}block-size`);
}

export const canonicalName = (name: string): string => aliases.get(name) ?? name;

export const PROPERTY_NAMES: readonly string[] =
  [...TARGETS.keys(), ...SHORTHANDS.keys(), ...aliases.keys()].filter((name) => !name.startsWith('-rinch-'));

export function longhandsOf(name: string): readonly string[] {
  const canonical = canonicalName(name);
  if (TARGETS.has(canonical) || name.startsWith('--')) return [canonical];
  return SHORTHANDS.get(canonical)?.targets.map((target) => target.name) ?? [];
}

/** The longhand that a logical one stands for. Any other name is given back. */
export const physicalName = (name: string, direction: 'ltr' | 'rtl'): string => TARGETS.get(name)?.[direction].name ?? name;

export const isInheritedLonghand = (name: string): boolean => TARGETS.get(name)?.ltr.group.inherits ?? false;

/** What Chromium has and this engine does not. Each also covers its longhands, and its `-webkit-` form. */
const UNSUPPORTED_FAMILIES = new Set(words(`
  alignment-baseline anchor animation-range animation-timeline animation-trigger app-region baseline-shift
  baseline-source border-horizontal-spacing border-image border-shape border-vertical-spacing
  box-reflect buffered-rendering caret-animation caret-shape color-interpolation color-rendering column
  columns corner cx cy d dynamic-range-limit field-sizing flood font-language-override font-optical-sizing font-palette
  font-size-adjust font-synthesis-small-caps font-variant-alternates font-variant-east-asian font-variant-emoji
  font-variant-position hyphenate-limit-chars initial-letter interactivity interest-delay interpolate-size
  lighting-color locale mask-box-image mask-position-x mask-position-y math offset overlay page
  perspective-origin position-anchor position-area position-try position-visibility r reading row-rule rtl-ordering ruby rule rx ry
  scroll-initial-target scroll-snap scroll-timeline scrollbar-color shape size speak
  text-autospace text-box text-combine text-emphasis text-orientation text-spacing-trim timeline transform-origin-x
  transform-origin-y transform-origin-z user-drag user-modify view-timeline view-transition writing-mode x y zoom
`));

export function isUnsupportedProperty(name: string): boolean {
  const parts = name.replace(/^-(?:webkit|epub)-/, '').split('-');
  return parts.some((_, index) => UNSUPPORTED_FAMILIES.has(parts.slice(0, index + 1).join('-')));
}

const UNSUPPORTED_FUNCTIONS =
  /(?<![\w-])(?:anchor|anchor-size|calc-size|-webkit-cross-fade|-webkit-gradient|paint|shape|if|sibling-(?:index|count))\(/i;
const UNSUPPORTED_KEYWORDS = new Map([
  ['display', /ruby/i],
  ['container-type', /scroll-state|anchored/i],
  ['text-decoration-line', /(?:spelling|grammar)-error/i],
  ['fill', /context-/i],
  ['stroke', /context-/i],
]);

/** For a value that did not parse: whether it uses something that Chromium has and this engine does not. */
export function isUnsupportedValue(name: string, text: string): boolean {
  return UNSUPPORTED_FUNCTIONS.test(text) || (UNSUPPORTED_KEYWORDS.get(name)?.test(text) ?? false);
}

/** https://quirks.spec.whatwg.org/#the-unitless-length-quirk */
export const QUIRKY_LENGTHS = new RegExp(
  '^(?:background-position(?:-[xy])?|border-spacing|border(?:-top|-right|-bottom|-left)?-width|top|right|bottom|left|clip|font-size'
  + '|(?:min-|max-)?(?:width|height)|(?:letter|word)-spacing|(?:margin|padding)(?:-top|-right|-bottom|-left)?|text-indent|vertical-align)$',
);
/** https://quirks.spec.whatwg.org/#the-hashless-hex-color-quirk */
export const QUIRKY_COLORS = /^(?:background-|border-(?:top-|right-|bottom-|left-)?)?color$/;
