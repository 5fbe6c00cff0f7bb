import bidiModule, { type Bidi } from 'bidi-js';

/** The library's types describe its ES module, but are published as those of its CommonJS one. */
const bidiFactory = bidiModule as unknown as () => Bidi;

/** Right-to-left scripts, and the controls that start a right-to-left run. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const ASTRAL = /[\u{10000}-\u{10ffff}]/gu;
const ASTRAL_LETTER = /[\p{L}\p{Nl}]/u;

let bidi: Bidi | null = null;

export interface BidiLevels {
  /** For each code unit. An odd level runs right to left. */
  readonly levels: Uint8Array;
  /** Of the first paragraph. */
  readonly baseLevel: number;
}

export function hasRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}

/** https://www.unicode.org/reports/tr9/ */
export function resolveBidiLevels(text: string, direction: 'ltr' | 'rtl' | 'auto'): BidiLevels {
  // The library reads code units, so each surrogate pair is swapped for two characters of its class.
  const standIn = (character: string): string => (hasRightToLeft(character) ? '\u05d0\u05d0' : ASTRAL_LETTER.test(character) ? 'aa' : '**');
  const basic = text.replace(ASTRAL, standIn);
  const { levels, paragraphs } = (bidi ??= bidiFactory()).getEmbeddingLevels(basic, direction);
  return { levels, baseLevel: paragraphs[0]?.level ?? Number(direction === 'rtl') };
}

/** Puts runs in order from left to right, in place. https://www.unicode.org/reports/tr9/#L2 */
export function reorderVisually(runs: { readonly level: number }[]): void {
  let highest = 0;
  for (const { level } of runs) highest = Math.max(highest, level);
  for (let level = highest; level > 0; level--) {
    for (let start = 0; start < runs.length; start++) {
      let end = start;
      while (end < runs.length && runs[end].level >= level) end++;
      for (let low = start, high = end - 1; low < high; low++, high--) [runs[low], runs[high]] = [runs[high], runs[low]];
      start = end;
    }
  }
}
