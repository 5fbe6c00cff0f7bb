import type { TextGroup } from '../../style/index.ts';
import { snap, snapUp } from '../core/units.ts';
import { type InlineContent, PieceKind } from './content.ts';
import type { Line, LineItem } from './line.ts';

const CJK = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Bopomofo}\u3000-\u303f\u30fc\uff01-\uff60]/u;
const UNSPACED = /[\p{Cf}\p{M}]/u;

export function alignmentOf({ textAlign, textAlignLast }: TextGroup, isLast: boolean): TextGroup['textAlign'] {
  if (!isLast) return textAlign;
  return textAlignLast !== 'auto' ? textAlignLast : textAlign === 'justify' ? 'start' : textAlign;
}

/** Justifies the line if its style asks, and gives the room to leave at its left. https://drafts.csswg.org/css-text/#text-align-property */
export function alignText(line: Line, content: InlineContent, width: number): number {
  const alignment = alignmentOf(content.root.box.style.text, line.isLast);
  if (alignment === 'justify' && width > line.width) justify(line, content, width - line.width);
  return roomAtLeft(alignment, width - line.width, content.baseLevel === 1);
}

export function roomAtLeft(alignment: TextGroup['textAlign'], free: number, isRtl: boolean): number {
  if (free <= 0) return isRtl ? free : 0;
  if (alignment === 'start') return isRtl ? free : 0;
  if (alignment.endsWith('left')) return 0;
  if (alignment.endsWith('right')) return free;
  if (alignment.endsWith('center')) return isRtl ? free - snap(free / 2) : snap(free / 2);
  return isRtl === (alignment === 'end') ? 0 : free;
}

/** A place that may widen: just before a code unit of an item, or at its end. */
interface Gap {
  readonly item: LineItem;
  readonly offset: number;
}

/** https://drafts.csswg.org/css-text/#justify-algos */
function justify(line: Line, content: InlineContent, free: number): void {
  const gaps = findGaps(line, content);
  for (let index = 0; index < gaps.length; ) {
    const { item } = gaps[index];
    const first = index;
    const stretch: number[] = [];
    for (let offset = item.start; offset <= item.end; offset++) {
      while (gaps[index]?.item === item && gaps[index].offset === offset) index++;
      stretch.push((free * (index - first)) / gaps.length);
    }
    const growth = snapUp((item.shaped?.width(item.start, item.end) ?? item.width) + stretch[stretch.length - 1]) - item.width;
    item.stretch = stretch;
    item.width += growth;
    line.width += growth;
  }
}

function findGaps({ items }: Line, { text, styleOf }: InlineContent): Gap[] {
  const gaps: Gap[] = [];
  // What has no gap after it yet, and the gap after the last character, which counts only if more follows.
  let unspaced: Gap | null = null;
  let pending: Gap | null = null;
  for (const item of items) {
    const { kind, scope } = item.piece;
    if (item.hangs || item.end <= item.start || kind === PieceKind.ForcedBreak) continue;
    const { textJustify } = styleOf(scope.box).text;
    let offset = item.start;
    for (const character of (item.shaped?.text ?? text).slice(item.start, item.end)) {
      offset += character.length;
      const gap = { item, offset };
      if (character > '\u00ac' && UNSPACED.test(character)) {
        if (pending) pending = gap;
        else if (unspaced) unspaced = gap;
        continue;
      }
      const isSpace = character === ' ' || character === '\u00a0';
      const standsApart = textJustify === 'inter-character' || (textJustify === 'auto' && character > '\u2e7f' && CJK.test(character));
      const before = pending ?? (standsApart ? unspaced : null);
      if (before) gaps.push(before);
      pending = textJustify !== 'none' && (isSpace || standsApart) ? gap : null;
      unspaced = pending ? null : gap;
    }
  }
  return gaps;
}
