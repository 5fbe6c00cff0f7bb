import type { ComputedStyle } from '../../style/index.ts';

const LOCALES_WITH_OWN_CASING = /^(?:tr|az|lt|el)\b/i;
const WORD_INITIAL = /(?<![\p{L}\p{N}\p{M}_\u00ad]|[\p{L}\p{M}]['’·])[\p{Ll}\p{Lu}\p{Nl}]/gu;
const DIGRAPHS = 'ǄǅǆǇǈǉǊǋǌǱǲǳ';
const MASKS = { disc: '•', circle: '◦', square: '■' };
const FULL_WIDTH_SHIFT = 0xfee0;

export function transformsText({ text }: ComputedStyle): boolean {
  return text.textTransform !== 'none' || text.webkitTextSecurity !== 'none';
}

/** `before` is the end of the text that precedes it. https://drafts.csswg.org/css-text/#text-transform-property */
export function transformText(text: string, before: string, style: ComputedStyle): string {
  const { textTransform, webkitTextSecurity } = style.text;
  if (webkitTextSecurity !== 'none') return text.replace(/\P{M}\p{M}*/gu, MASKS[webkitTextSecurity]);
  const locale = LOCALES_WITH_OWN_CASING.exec(style.font.lang)?.[0] ?? 'en';
  switch (textTransform) {
    case 'uppercase': return locale === 'en' ? text.toUpperCase() : text.toLocaleUpperCase(locale);
    case 'lowercase': return locale === 'en' ? text.toLowerCase() : text.toLocaleLowerCase(locale);
    case 'capitalize': return capitalize(text, before, locale);
    case 'full-width': return text.replace(/[ -~]/g, toFullWidth);
    default: return text;
  }
}

function capitalize(text: string, before: string, locale: string): string {
  const raise = (letter: string, at: number): string => (at < before.length ? letter : titleCase(letter, locale));
  return (before + text).replace(WORD_INITIAL, raise).slice(before.length);
}

function titleCase(letter: string, locale: string): string {
  const digraph = DIGRAPHS.indexOf(letter);
  if (digraph >= 0) return DIGRAPHS[digraph - (digraph % 3) + 1];
  // Georgian has capitals, but does not start words with them.
  if (letter >= '\u10d0' && letter <= '\u10ff') return letter;
  // Greek letters with an iota below have single title-case forms, though two capitals.
  if (/[\u1f80-\u1faf]/.test(letter)) return String.fromCharCode(letter.charCodeAt(0) | 8);
  if (/[\u1fb3\u1fc3\u1ff3]/.test(letter)) return String.fromCharCode(letter.charCodeAt(0) + 9);
  const upper = letter.toLocaleUpperCase(locale === 'el' ? 'en' : locale);
  return upper.length === letter.length ? upper : letter;
}

function toFullWidth(character: string): string {
  return character === ' ' ? '\u3000' : String.fromCharCode(character.charCodeAt(0) + FULL_WIDTH_SHIFT);
}
