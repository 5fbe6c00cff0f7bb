import type { SourceLocation } from '../../diagnostics/index.ts';
import type { FontSetting } from '../computed/index.ts';
import { evaluateNumber } from '../properties/index.ts';
import type { FontFaceRule, FontFaceSource } from '../style-host.ts';
import type { RawDeclaration } from '../syntax/rule-syntax.ts';
import type { TokenCursor } from '../syntax/token-cursor.ts';
import { Token } from '../syntax/token-list.ts';
import { resolveUrl } from './sheet-source.ts';

type Range = readonly [number, number];

const WEIGHTS = new Map([['normal', 400], ['bold', 700]]);
const STRETCHES = new Map([
  ['ultra-condensed', 50], ['extra-condensed', 62.5], ['condensed', 75], ['semi-condensed', 87.5], ['normal', 100],
  ['semi-expanded', 112.5], ['expanded', 125], ['extra-expanded', 150], ['ultra-expanded', 200],
]);
const LAST_CODE_POINT = 0x10ffff;

function everyPart<Value>(cursor: TokenCursor, parse: (part: TokenCursor) => Value | undefined): Value[] | undefined {
  const values = cursor.splitAtCommas().map(parse);
  return values.includes(undefined) ? undefined : (values as Value[]);
}

function parseFamilyName(cursor: TokenCursor): string | undefined {
  if (cursor.type() === Token.String) return cursor.index + 1 === cursor.end ? cursor.value() : undefined;
  const words: string[] = [];
  for (; cursor.type() === Token.Ident; cursor.next()) words.push(cursor.value());
  return cursor.isDone && words.length > 0 ? words.join(' ') : undefined;
}

function parseSource(cursor: TokenCursor, baseUrl: string): FontFaceSource[] {
  if (cursor.keyword(Token.Function) === 'local') {
    const local = parseFamilyName(cursor.inside());
    return local === undefined ? [] : [{ local }];
  }
  const address = cursor.url();
  if (address === null) return [];
  cursor.next();
  const format = cursor.keyword(Token.Function) === 'format' ? cursor.inside().value().toLowerCase() : null;
  if (format !== null) cursor.next();
  if (cursor.keyword(Token.Function) === 'tech') cursor.next();
  return cursor.isDone ? [{ url: resolveUrl(address, baseUrl) ?? address, format }] : [];
}

function percentageOf(cursor: TokenCursor): number | undefined {
  const percent = cursor.type() === Token.Percentage ? Number.parseFloat(cursor.raw()) : -1;
  return percent >= 0 ? percent : undefined;
}

function weightOf(cursor: TokenCursor): number | undefined {
  const weight = WEIGHTS.get(cursor.keyword()) ?? evaluateNumber(cursor.range(cursor.index, endOfComponent(cursor)).rest(), 'number');
  return weight !== null && weight >= 1 && weight <= 1000 ? weight : undefined;
}

function endOfComponent(cursor: TokenCursor): number {
  return Math.min(cursor.tokens.lasts[cursor.index] + 1, cursor.end);
}

function parseRange(cursor: TokenCursor, auto: Range, valueOf: (cursor: TokenCursor) => number | undefined): Range | undefined {
  if (cursor.accept('auto')) return cursor.isDone ? auto : undefined;
  const values: number[] = [];
  for (; !cursor.isDone; cursor.next()) values.push(valueOf(cursor) ?? Number.NaN);
  if (values.length === 0 || values.length > 2 || values.includes(Number.NaN)) return undefined;
  return [Math.min(...values), Math.max(...values)];
}

/** https://drafts.csswg.org/css-fonts/#unicode-range-desc */
function parseUnicodeRange(cursor: TokenCursor): Range | undefined {
  const match = /^u\+(?:([\da-f]{1,6})-([\da-f]{1,6})|(?=.{1,6}$)([\da-f]*\?*))$/i.exec(cursor.rest());
  if (!match) return undefined;
  const first = Number.parseInt(match[1] ?? match[3].replaceAll('?', '0'), 16);
  const last = Number.parseInt(match[2] ?? match[3].replaceAll('?', 'f'), 16);
  return first <= last && last <= LAST_CODE_POINT ? [first, last] : undefined;
}

function parseFeatureSetting(cursor: TokenCursor): FontSetting | undefined {
  const tag = cursor.type() === Token.String ? cursor.value() : '';
  cursor.next();
  const value = cursor.isDone || cursor.keyword() === 'on' ? 1 : cursor.keyword() === 'off' ? 0 : Number(cursor.rest());
  return tag.length === 4 && Number.isInteger(value) && value >= 0 ? { tag, value } : undefined;
}

function parseFactor(cursor: TokenCursor): number | undefined {
  const percent = cursor.index + 1 === cursor.end ? percentageOf(cursor) : undefined;
  return percent === undefined ? undefined : percent / 100;
}

function parseOverride(cursor: TokenCursor): number | null | undefined {
  return cursor.keyword() === 'normal' ? null : parseFactor(cursor);
}

/** A field is undefined when the value is invalid. Null for an unknown descriptor. */
function parseDescriptor({ name, value }: RawDeclaration, baseUrl: string): Partial<FontFaceRule> | null {
  switch (name) {
    case 'font-family': return { family: parseFamilyName(value) };
    case 'src': {
      const sources = value.splitAtCommas().flatMap((part) => parseSource(part, baseUrl));
      return { sources: sources.length > 0 ? sources : undefined };
    }
    case 'font-weight': return { weight: parseRange(value, [400, 400], weightOf) };
    case 'font-stretch':
    case 'font-width': return { stretch: parseRange(value, [100, 100], (at) => STRETCHES.get(at.keyword()) ?? percentageOf(at)) };
    case 'font-style': return { style: (['normal', 'italic', 'oblique'] as const).find((style) => style === value.keyword()) };
    case 'unicode-range': return { unicodeRange: everyPart(value, parseUnicodeRange) };
    case 'font-feature-settings': return { featureSettings: value.accept('normal') ? [] : everyPart(value, parseFeatureSetting) };
    case 'size-adjust': return { sizeAdjust: parseFactor(value) };
    case 'ascent-override': return { ascentOverride: parseOverride(value) };
    case 'descent-override': return { descentOverride: parseOverride(value) };
    case 'line-gap-override': return { lineGapOverride: parseOverride(value) };
    // A page waits for its fonts, so there is no period to control.
    case 'font-display': return {};
    default: return null;
  }
}

/** https://drafts.csswg.org/css-fonts/#font-face-rule. Null without a family and a source. */
export function parseFontFace(
  descriptors: readonly RawDeclaration[], baseUrl: string, source: SourceLocation, skip: (descriptor: RawDeclaration) => void,
): FontFaceRule | null {
  const face: FontFaceRule = {
    family: '', sources: [], weight: [400, 400], stretch: [100, 100], style: 'normal', unicodeRange: null, featureSettings: [],
    sizeAdjust: 1, ascentOverride: null, descentOverride: null, lineGapOverride: null, source,
  };
  for (const descriptor of descriptors) {
    const fields = descriptor.important ? null : parseDescriptor(descriptor, baseUrl);
    if (fields && !Object.values<unknown>(fields).includes(undefined)) Object.assign(face, fields);
    else skip(descriptor);
  }
  return face.family !== '' && face.sources.length > 0 ? face : null;
}
