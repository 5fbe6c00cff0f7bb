const SPACE = 0x20;
const LONGEST_CONTEXT = 6;
const LETTER = /\p{L}/u;
const ATTACHED = /[\p{M}\u200c\u200d]/u;

enum Kind {
  Other,
  Letter,
  Digit,
}

function kindOf(code: number): Kind {
  if (code >= 0x80) return LETTER.test(String.fromCharCode(code)) ? Kind.Letter : Kind.Other;
  if (code >= 0x30 && code <= 0x39) return Kind.Digit;
  return (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a ? Kind.Letter : Kind.Other;
}

function isIdeograph(code: number): boolean {
  return (code >= 0x3400 && code <= 0x9fff) || (code >= 0xf900 && code <= 0xfaff);
}

/** Tells apart the scripts that need a shaper of their own: each has a block of 128 code points, but for Arabic. */
function scriptOf(code: number): number {
  if (code < 0x590 || (code >= 0x1d00 && code < 0xfb50)) return 0;
  return (code >= 0x600 && code < 0x900) || code >= 0xfb50 ? 1 : code >> 7;
}

/** Where the word at `start` ends. A word takes the space before it, since kerning moves the first glyph of a pair. */
export function wordEnd(text: string, start: number, limit: number): number {
  let script = -1;
  for (let offset = start; offset < limit; offset++) {
    const code = text.charCodeAt(offset);
    if (code === SPACE && offset > start) return offset;
    if (code < 0x590) {
      if (script === 0 || kindOf(code) !== Kind.Letter) continue;
      if (script > 0) return offset;
      script = 0;
    } else if (isIdeograph(code)) {
      if (offset > start) return offset;
      while (offset + 1 < limit && ATTACHED.test(text[offset + 1])) offset++;
      return offset + 1;
    } else if (kindOf(code) === Kind.Letter) {
      if (script >= 0 && script !== scriptOf(code)) return offset;
      script = scriptOf(code);
    }
  }
  return limit;
}

/**
 * How many code units past one end of a word must be shaped with it. `edge` is the word's outermost character, and
 * `step` leads away from it, as far as `limit`.
 *
 * Deviation: Chromium shapes whole runs. Fonts restyle signs and lone letters by what lies across a space, as Inter does
 * the x of "1 x 2", so those see as far as the next letter or digit. A word that ends in two letters or two digits
 * sees only the space, which keeps it the same in every sentence.
 */
export function contextLength(text: string, edge: number, step: 1 | -1, limit: number): number {
  const room = Math.min(LONGEST_CONTEXT, (limit - edge) * step);
  if (room <= 0 || text.charCodeAt(edge + step) !== SPACE) return 0;
  const kind = kindOf(text.charCodeAt(edge));
  if (kind !== Kind.Other && kind === kindOf(text.charCodeAt(edge - step))) return 1;
  let length = 1;
  for (; length < room; length++) {
    const code = text.charCodeAt(edge + step * (length + 1));
    if (code >= 0x590 && (code < 0x2000 || code >= 0x2200)) break;
    if (kindOf(code) !== Kind.Other) return length + 1;
  }
  return length;
}

/** 1 if the character at `edge` may join the next in the direction of `step`, as Arabic letters do, and else 0. */
export function joiningLength(text: string, edge: number, step: 1 | -1): number {
  const joins = (code: number): boolean => (code >= 0x620 && code < 0x900) || (code >= 0x1800 && code < 0x18b0) || code === 0x200d;
  return Number(joins(text.charCodeAt(edge)) && joins(text.charCodeAt(edge + step)));
}
