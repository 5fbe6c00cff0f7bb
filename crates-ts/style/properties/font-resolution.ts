import type { FontFamily, FontGroup } from '../computed/index.ts';
import { type FontSize, SIZE_KEYWORDS, type SizeKeyword } from '../values/font.ts';
import { sameGroup } from './diff.ts';
import { BY_FIELD, type GroupValues } from './property-table.ts';
import type { StyleBuilder } from './style-builder.ts';
import type { StyleEnvironment } from './types.ts';

const KEYWORD_SIZES = [9, 10, 13, 16, 18, 24, 32, 48];
const MONOSPACE_KEYWORD_SIZES = [9, 10, 12, 13, 16, 20, 26, 39];
const MONOSPACE_RATIO = 13 / 16;
const MAX_FONT_SIZE = 10000;

const isLoneMonospace = (families: readonly FontFamily[]): boolean =>
  families.length === 1 && families[0].generic && families[0].name === 'monospace';

/** As in browsers, `medium` is 13px in `monospace` alone, and a size that derives from a keyword follows a change of family. */
export function applyFontSize(builder: StyleBuilder, declared: FontSize | null, parent: FontGroup): void {
  const isMonospace = isLoneMonospace(builder.get(BY_FIELD.fontFamily) as readonly FontFamily[]);
  let origin = parent.fontSizeOrigin;
  let size = parent.fontSize;
  if (typeof declared === 'number') {
    origin = 'fixed';
    size = declared;
  } else if (typeof declared === 'string') {
    origin = declared;
  } else if (declared !== null) {
    origin = origin === 'fixed' ? origin : 'scaled';
    size *= declared.factor;
  }
  if (origin === 'scaled') {
    if (isMonospace !== isLoneMonospace(parent.fontFamily)) size *= isMonospace ? MONOSPACE_RATIO : 1 / MONOSPACE_RATIO;
  } else if (origin !== 'fixed') {
    size = (isMonospace ? MONOSPACE_KEYWORD_SIZES : KEYWORD_SIZES)[SIZE_KEYWORDS.indexOf(origin as SizeKeyword)];
  }
  builder.set(BY_FIELD.fontSize, Math.min(size, MAX_FONT_SIZE));
  builder.set(BY_FIELD.fontSizeOrigin, origin);
}

const MAX_BUCKETS = 1024;
const MAX_BUCKET_LENGTH = 16;
/** Kept for each document, so that what is shared never depends on another. */
const tables = new WeakMap<StyleEnvironment, Map<number, GroupValues[]>>();

/** Gives equal fonts one object, so that later stages can key their caches by it. */
export function internFont(builder: StyleBuilder, environment: StyleEnvironment): void {
  const { group } = BY_FIELD.fontFamily;
  const values = builder.groups[group.index];
  const { fontSize, fontWeight, fontFamily, letterSpacing } = values as unknown as FontGroup;
  let table = tables.get(environment);
  if (table === undefined || table.size >= MAX_BUCKETS) tables.set(environment, (table = new Map()));
  const hash = ((fontSize * 64 * 1009 + fontWeight) * 31 + fontFamily[0].name.length + letterSpacing * 4096) & 0x3fffffff;
  let bucket = table.get(hash);
  if (bucket === undefined) table.set(hash, (bucket = []));
  const known = bucket.find((other) => sameGroup(other, values));
  if (known === undefined && bucket.push(values) > MAX_BUCKET_LENGTH) bucket.shift();
  builder.share(BY_FIELD.fontFamily, known ?? values);
}
