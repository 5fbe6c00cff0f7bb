import type { ComputedStyle } from '../../style/index.ts';

/** The outer opening and closing marks, then the inner ones, and the languages that use them. From the Unicode CLDR. */
const MARKS_AND_LANGUAGES = {
  '«»“”': 'ca el it pt-pt',
  '«»«»': 'fr',
  '«»‹›': 'am fa fr-ch',
  '«»„“': 'ru uk',
  '«»‘’': 'nb nn no',
  '„“‚‘': 'cs de et hr sk sl',
  '„“„“': 'bg lt',
  '„”»«': 'hu',
  '„”«»': 'pl ro',
  '””’’': 'fi he sv',
  '”“’‘': 'ar ur',
  '「」『』': 'ja zh-hant',
};
const DEFAULT_MARKS = '“”‘’';

const MARKS = new Map(Object.entries(MARKS_AND_LANGUAGES).flatMap(([marks, tags]) => tags.split(' ').map((tag) => [tag, marks] as const)));

function marksOfLanguage(lang: string): string {
  const [language, variant] = lang.toLowerCase().split('-');
  return MARKS.get(`${language}-${variant}`) ?? MARKS.get(language) ?? DEFAULT_MARKS;
}

/** https://drafts.csswg.org/css-content/#quotes-property. The last pair repeats. */
export function quoteMark(style: ComputedStyle, language: string, depth: number, side: 'open' | 'close'): string {
  const { quotes } = style.structure;
  const index = side === 'open' ? 0 : 1;
  if (quotes === 'auto') return marksOfLanguage(language)[Math.min(depth, 1) * 2 + index];
  return quotes[Math.min(depth, quotes.length - 1)]?.[index] ?? '';
}
