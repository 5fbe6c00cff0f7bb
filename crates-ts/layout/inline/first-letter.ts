import type { Element } from '../../dom/index.ts';
import { type ComputedStyle, anonymousStyle, inheritFrom } from '../../style/index.ts';
import { Box, type InlineItem } from '../tree/box.ts';
import type { TextItem } from './content-builder.ts';
import type { StyleLookup } from './content.ts';

const PUNCTUATION = String.raw`[\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Po}]\p{M}*`;
/** A virama binds the consonant after it into the same syllable. */
const CONJUNCT = String.raw`[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d]\u200d?\p{L}`;
const CHARACTER = String.raw`(?:\p{RI}{2}|\S)(?:${CONJUNCT}|[\p{M}\p{Emoji_Modifier}]|\u200d\p{Extended_Pictographic})*`;
/** Leading space, opening punctuation, and the letter with the punctuation after it. */
const FIRST_LETTER = new RegExp(String.raw`^(\s*)((?:${PUNCTUATION})*)(${CHARACTER}(?:${PUNCTUATION})*)?`, 'u');

interface Part {
  readonly index: number;
  readonly start: number;
  readonly end: number;
  readonly parent: Box;
}

/** The paragraph's items with the first letter in a box of its own. https://drafts.csswg.org/css-pseudo/#first-letter-pseudo */
export function withFirstLetter(paragraph: Box, owner: Element, styleOf: StyleLookup): readonly InlineItem[] {
  const part = findFirstLetter(paragraph);
  if (!part) return paragraph.items;
  const { index, start, end, parent } = part;
  const { text, node } = paragraph.items[index] as TextItem;
  const slice = (from: number, to: number): TextItem => ({ type: 'text', text: text.slice(from, to), node, offset: from });
  const letter = letterItems(slice(start, end), inheritFrom(owner, 'first-letter', styleOf(parent)), owner, paragraph);
  return paragraph.items.toSpliced(index, 1, slice(0, start), ...letter, slice(end, text.length));
}

/** Where opening punctuation and the letter are in different text items, the punctuation alone is taken, as in Chromium. */
function findFirstLetter(paragraph: Box): Part | null {
  let part: Part | null = null;
  const open = [paragraph];
  for (const [index, item] of paragraph.items.entries()) {
    if (item.type === 'open') open.push(item.box);
    else if (item.type === 'close') open.pop();
    const parent = open[open.length - 1];
    if (item.type === 'break' || (item.type === 'atomic' && parent.pseudo !== 'marker' && item.box.pseudo !== 'marker')) break;
    if (item.type !== 'text' || parent.pseudo === 'marker') continue;
    const [whole, space, punctuation, letter] = FIRST_LETTER.exec(item.text) as RegExpExecArray;
    const endsLine = space.includes('\n') && parent.style.text.whiteSpaceCollapse !== 'collapse';
    if (endsLine || (space && part) || (!letter && whole.length < item.text.length)) break;
    if (letter || punctuation) part ??= { index, start: space.length, end: whole.length, parent };
    if (letter) return part;
  }
  return null;
}

function letterItems(letter: TextItem, style: ComputedStyle, owner: Element, paragraph: Box): InlineItem[] {
  if (style.box.float === 'none') {
    const box = new Box('inline', style, owner, 'first-letter');
    return [{ type: 'open', box, isSplit: false }, letter, { type: 'close', box, isSplit: false }];
  }
  const box = new Box('block', style, owner, 'first-letter');
  const content = new Box('paragraph', anonymousStyle(style, 'block'));
  content.items = [letter];
  content.parent = box;
  box.children.insertAfter(null, [content]);
  box.parent = paragraph;
  return [{ type: 'float', box }];
}
