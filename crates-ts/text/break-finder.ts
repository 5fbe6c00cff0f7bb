import { LineBreaker } from 'linebreak';
import type { TextGroup } from '../style/index.ts';

export type BreakRules = Pick<TextGroup, 'wordBreak' | 'lineBreak'>;

/** Chromium decides between two ASCII characters by these sets, not by Unicode's rules, so that a URL does not break at `/`. */
const NEVER_BEFORE = '!),./:;?]}';
const OPENING = '(<[{';
const NEVER_BEFORE_OPENING = /[\w$'(/<@[^`{]/;
const ALPHANUMERIC = /[a-z\d]/i;

const NEEDS_DICTIONARY = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]+/g;
const SMALL_KANA = /[ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶーㇰ-ㇿｧ-ｰ]/g;
const WAVE_DASHES = /[〜゠]/g;
const LOOSE_STARTERS = /[々〻ゝゞヽヾ‥…]/g;
const LOOSE_CJK_MARKS = /[・：；･‼⁇⁈⁉！？％℃°‰′″¢￠℉＄￡￥€№±]/g;
const CJK_LANGUAGE = /^(?:ja|zh)\b/i;
const BREAK_ALL_LETTERS = /[\p{L}\p{N}#&*=>@^_`~]/gu;
const WORD_CHARACTER = /[\p{L}\p{N}\p{M}]/u;
const IDEOGRAPH = '一';
/** Grapheme clusters are one code unit each in text without any of these. */
const MAY_COMBINE = /[^\0-\u02ff\u2010-\u2027\u3041-\u3096\u4e00-\u9fff]/;
/** Node's segmenter takes time in the square of a text's length. */
const SEGMENTER_WINDOW = 256;

let graphemeSegmenter: Intl.Segmenter | null = null;
let wordSegmenter: Intl.Segmenter | null = null;

/** Where one text may break between two characters, neither of which is a space. https://drafts.csswg.org/css-text/#line-breaking */
export class BreakFinder {
  private readonly text: string;
  private byTailoring: Map<string, Uint8Array> | null = null;
  private graphemes: Uint8Array | null | undefined;

  constructor(text: string) {
    this.text = text;
  }

  canBreakAt(offset: number, rules: BreakRules, lang: string): boolean {
    const { text } = this;
    if (rules.lineBreak === 'anywhere') return this.isGraphemeBoundary(offset);
    const isAscii = text.charCodeAt(offset - 1) < 0x80 && text.charCodeAt(offset) < 0x80;
    if (isAscii && breaksBetweenAscii(text, offset)) return true;
    if (isAscii && rules.wordBreak !== 'break-all') return false;
    if (rules.wordBreak === 'keep-all' && isInsideWord(text, offset)) return false;
    return this.unicodeBreaks(rules, lang)[offset] === 1 && (rules.wordBreak !== 'break-all' || this.isGraphemeBoundary(offset));
  }

  isGraphemeBoundary(offset: number): boolean {
    if (this.graphemes === undefined) {
      this.graphemes = MAY_COMBINE.test(this.text) ? new Uint8Array(this.text.length + 1) : null;
      if (this.graphemes) markSegments((graphemeSegmenter ??= new Intl.Segmenter('en')), this.text, this.graphemes, 0);
    }
    return this.graphemes === null || this.graphemes[offset] === 1;
  }

  /** https://www.unicode.org/reports/tr14/ */
  private unicodeBreaks(rules: BreakRules, lang: string): Uint8Array {
    const isCjk = rules.lineBreak !== 'auto' && CJK_LANGUAGE.test(lang);
    const key = rules.wordBreak === 'normal' && rules.lineBreak === 'auto' ? '' : `${rules.wordBreak} ${rules.lineBreak} ${isCjk}`;
    let breaks = (this.byTailoring ??= new Map()).get(key);
    if (breaks) return breaks;
    this.byTailoring.set(key, (breaks = new Uint8Array(this.text.length + 1)));
    const breaker = new LineBreaker(tailor(this.text, rules, isCjk));
    for (let found = breaker.nextBreak(); found; found = breaker.nextBreak()) breaks[found.position] = 1;
    for (const { 0: run, index } of this.text.matchAll(NEEDS_DICTIONARY)) {
      markSegments((wordSegmenter ??= new Intl.Segmenter('th', { granularity: 'word' })), run, breaks, index);
    }
    return breaks;
  }
}

/** Whether, under the normal rules, a line can break only at the text's spaces. False may also mean that it is hard to tell. */
export function breaksOnlyAtSpaces(text: string): boolean {
  for (let offset = 1; offset < text.length; offset++) {
    const before = text.charCodeAt(offset - 1);
    const after = text.charCodeAt(offset);
    if (before === 0x20 || after === 0x20) continue;
    if (before < 0x80 && after < 0x80 ? breaksBetweenAscii(text, offset) : !isAlphabetic(before) || !isAlphabetic(after)) return false;
  }
  return true;
}

/** The common letters of Latin, Greek and Cyrillic. */
function isAlphabetic(code: number): boolean {
  return ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a) || (code >= 0xc0 && code < 0x250) || (code >= 0x391 && code < 0x482);
}

function breaksBetweenAscii(text: string, offset: number): boolean {
  const code = text.charCodeAt(offset - 1);
  if (isAlphabetic(code) || (code >= 0x30 && code <= 0x39)) return false;
  const before = text[offset - 1];
  const after = text[offset];
  if (NEVER_BEFORE.includes(after)) return false;
  if (before === '-') return after >= '0' && after <= '9' ? ALPHANUMERIC.test(text[offset - 2] ?? '') : after !== '$';
  if (before === '?') return after !== '"' && after !== "'";
  return OPENING.includes(after) && !NEVER_BEFORE_OPENING.test(before);
}

function isInsideWord(text: string, offset: number): boolean {
  return WORD_CHARACTER.test(text[offset - 1]) && WORD_CHARACTER.test(text[offset]) && text[offset].search(NEEDS_DICTIONARY) < 0;
}

/** The library has only the strict rules, so what the style lets a line start with is passed to it as an ideograph. */
function tailor(text: string, { wordBreak, lineBreak }: BreakRules, isCjk: boolean): string {
  const patterns: RegExp[] = [];
  if (lineBreak !== 'strict') patterns.push(SMALL_KANA);
  if (lineBreak !== 'strict' && isCjk) patterns.push(WAVE_DASHES);
  if (lineBreak === 'loose') patterns.push(LOOSE_STARTERS);
  if (lineBreak === 'loose' && isCjk) patterns.push(LOOSE_CJK_MARKS);
  if (wordBreak === 'break-all') patterns.push(BREAK_ALL_LETTERS);
  return patterns.reduce((tailored, pattern) => tailored.replace(pattern, (found) => (found.length === 1 ? IDEOGRAPH : '\u{20000}')), text);
}

/** Marks the boundaries inside `text`, which starts at `origin`. */
function markSegments(segmenter: Intl.Segmenter, text: string, marks: Uint8Array, origin: number): void {
  for (let start = 0; start < text.length; ) {
    const end = start + SEGMENTER_WINDOW;
    const starts = Array.from(segmenter.segment(text.slice(start, end)), ({ index }) => start + index);
    // The window may have cut its last segments short, so the next one takes them again.
    const sure = end < text.length && starts.length > 2 ? starts.slice(1, -1) : starts.slice(1);
    for (const boundary of sure) marks[origin + boundary] = 1;
    start = end < text.length ? (sure.at(-1) ?? end) : end;
  }
}
