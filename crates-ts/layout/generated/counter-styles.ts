// The predefined counter styles: https://drafts.csswg.org/css-counter-styles/#predefined-counters

/** Null for a value outside the style's range. */
type Numbering = (value: number) => string | null;

/** `length` consecutive characters. */
function run(first: number, length: number): string {
  return String.fromCodePoint(...Array.from({ length }, (_, index) => first + index));
}

function numeric(digits: string): Numbering {
  return (value) => String(value).replace(/\d/g, (digit) => digits[Number(digit)]);
}

function alphabetic(letters: string): Numbering {
  return (value) => {
    let text = '';
    for (let rest = value; rest > 0; rest = Math.floor((rest - 1) / letters.length)) text = letters[(rest - 1) % letters.length] + text;
    return text || null;
  };
}

function fixed(symbols: string): Numbering {
  return (value) => symbols[value - 1] ?? null;
}

/** `places` holds the symbols for 1 to 9 of the units, then of the tens, and so on. Zeros are left out. */
function byPlace(places: readonly ArrayLike<string>[], most: number): Numbering {
  return (value) => {
    if (value < 1 || value > most) return null;
    return [...String(value)].map((digit, index, all) => places[all.length - 1 - index][Number(digit) - 1] ?? '').join('');
  };
}

const inNines = (letters: string): string[] => letters.match(/.{1,9}/g) ?? [];

function roman(letters: string): Numbering {
  const shapes = ['0', '00', '000', '01', '1', '10', '100', '1000', '02'];
  const place = (power: number): string[] => shapes.map((shape) => shape.replace(/\d/g, (offset) => letters[power * 2 + Number(offset)]));
  return byPlace([0, 1, 2, 3].map(place), 3999);
}

const hebrewHundreds = ['ק', 'ר', 'ש', 'ת', 'תק', 'תר', 'תש', 'תת', 'תתק'];
const hebrewBelowThousand = byPlace(['אבגדהוזחט', 'יכלמנסעפצ', hebrewHundreds], 999);

/** 15 and 16 are written as 9 + 6 and 9 + 7. */
function hebrew(value: number): string | null {
  if (value < 1 || value > 999_999) return null;
  const group = (part: number): string => (hebrewBelowThousand(part) ?? '').replace(/יה$/, 'טו').replace(/יו$/, 'טז');
  return (value < 1000 ? '' : `${group(Math.floor(value / 1000))}׳`) + group(value % 1000);
}

const cjkDigits = numeric('〇一二三四五六七八九');
const cjkDecimal: Numbering = (value) => (value < 0 ? null : cjkDigits(value));

/** Whether a digit 1 is written before the marks for 10, 100 and 1000. Chinese also writes one zero for each gap. */
type Longhand = 'formal' | 'informal' | 'chinese-formal' | 'chinese-informal';

/** https://drafts.csswg.org/css-counter-styles/#complex-cjk, in the range that the spec requires. */
function longhand(kind: Longhand, digits: string, marks: string, minus: string): Numbering {
  const writePlace = (digit: number, power: number, size: number): string => {
    if (digit === 0) return kind.startsWith('chinese') ? digits[0] : '';
    const dropsOne = digit === 1 && power > 0 && (kind === 'informal' || (kind === 'chinese-informal' && size < 20));
    return (dropsOne ? '' : digits[digit]) + (marks[power - 1] ?? '');
  };
  return (value) => {
    const size = Math.abs(value);
    if (size === 0 || size > 9999) return size === 0 ? digits[0] : cjkDecimal(value);
    const text = [...String(size)].map((digit, index, all) => writePlace(Number(digit), all.length - 1 - index, size)).join('');
    return (value < 0 ? minus : '') + text.replace(/零+$/, '').replace(/零+/g, '零');
  };
}

const ZEROS = {
  'arabic-indic': 0x660, 'persian': 0x6f0, 'urdu': 0x6f0, 'devanagari': 0x966, 'bengali': 0x9e6, 'gurmukhi': 0xa66, 'gujarati': 0xae6,
  'oriya': 0xb66, 'tamil': 0xbe6, 'telugu': 0xc66, 'kannada': 0xce6, 'malayalam': 0xd66, 'thai': 0xe50, 'lao': 0xed0, 'tibetan': 0xf20,
  'myanmar': 0x1040, 'khmer': 0x17e0, 'cambodian': 0x17e0, 'mongolian': 0x1810,
};

const BULLETS = { 'disc': '•', 'circle': '◦', 'square': '■', 'disclosure-open': '▾', 'disclosure-closed': '▸' };
export type BulletShape = keyof typeof BULLETS;
export const isBullet = (style: string): style is BulletShape => Object.hasOwn(BULLETS, style);

const HIRAGANA = 'あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわゐゑをん';
const IROHA = 'いろはにほへとちりぬるをわかよたれそつねならむうゐのおくやまけふこえてあさきゆめみしゑひもせす';
const toKatakana = (hiragana: string): string => hiragana.replace(/./g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));

const lowerLatin = alphabetic(run(0x61, 26));
const upperLatin = alphabetic(run(0x41, 26));
const upperArmenian = byPlace(inNines(run(0x531, 36)), 9999);
const traditionalChinese = longhand('chinese-informal', '零一二三四五六七八九', '十百千', '負');

/** By the suffix of their markers. */
const NUMBERINGS: Readonly<Record<string, Readonly<Record<string, Numbering>>>> = {
  '. ': {
    ...Object.fromEntries(Object.entries(ZEROS).map(([name, zero]) => [name, numeric(run(zero, 10))])),
    'decimal-leading-zero': (value) => String(value).padStart(2, '0'),
    'lower-alpha': lowerLatin,
    'lower-latin': lowerLatin,
    'upper-alpha': upperLatin,
    'upper-latin': upperLatin,
    'lower-greek': alphabetic(run(0x3b1, 25).replace('ς', '')),
    'lower-roman': roman('ivxlcdm'),
    'upper-roman': roman('IVXLCDM'),
    'armenian': upperArmenian,
    'upper-armenian': upperArmenian,
    'lower-armenian': byPlace(inNines(run(0x561, 36)), 9999),
    'georgian': byPlace(inNines('აბგდევზჱთიკლმნჲოპჟრსტჳფქღყშჩცძწჭხჴჯჰჵ'), 19999),
    hebrew,
  },
  '、': {
    'cjk-decimal': cjkDecimal,
    'cjk-earthly-branch': (value) => fixed('子丑寅卯辰巳午未申酉戌亥')(value) ?? cjkDecimal(value),
    'cjk-heavenly-stem': (value) => fixed('甲乙丙丁戊己庚辛壬癸')(value) ?? cjkDecimal(value),
    'hiragana': alphabetic(HIRAGANA),
    'hiragana-iroha': alphabetic(IROHA),
    'katakana': alphabetic(toKatakana(HIRAGANA)),
    'katakana-iroha': alphabetic(toKatakana(IROHA)),
    'japanese-informal': longhand('informal', '〇一二三四五六七八九', '十百千', 'マイナス'),
    'japanese-formal': longhand('formal', '零壱弐参四伍六七八九', '拾百阡', 'マイナス'),
    'simp-chinese-informal': longhand('chinese-informal', '零一二三四五六七八九', '十百千', '负'),
    'simp-chinese-formal': longhand('chinese-formal', '零壹贰叁肆伍陆柒捌玖', '拾佰仟', '负'),
    'trad-chinese-informal': traditionalChinese,
    'cjk-ideographic': traditionalChinese,
    'trad-chinese-formal': longhand('chinese-formal', '零壹貳參肆伍陸柒捌玖', '拾佰仟', '負'),
  },
  ', ': {
    'korean-hangul-formal': longhand('formal', '영일이삼사오육칠팔구', '십백천', '마이너스 '),
    'korean-hanja-informal': longhand('informal', '零一二三四五六七八九', '十百千', '마이너스 '),
    'korean-hanja-formal': longhand('formal', '零壹貳參四五六七八九', '拾百仟', '마이너스 '),
  },
};

const STYLES = new Map(Object.entries(NUMBERINGS).flatMap(([suffix, numberings]) =>
  Object.entries(numberings).map(([name, write]) => [name, { write, suffix }] as const)));

/** An unknown style is `decimal`, and so is one that cannot write the value. */
export function formatCounter(value: number, style: string): string {
  if (style === 'none') return '';
  return isBullet(style) ? BULLETS[style] : (STYLES.get(style)?.write(value) ?? String(value));
}

export const formatMarker = (value: number, style: string): string => formatCounter(value, style) + (STYLES.get(style)?.suffix ?? '. ');
