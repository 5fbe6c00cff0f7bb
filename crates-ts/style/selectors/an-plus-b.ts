import type { TokenCursor } from '../syntax/token-cursor.ts';
import { Token } from '../syntax/token-list.ts';

const AN_PLUS_B = /^(?:([+-]?)(\d*)n(?: ?([+-]) ?(\d+))?|([+-]?\d+))$/;
const LONGEST_FORMULA = 1024;

/** https://drafts.csswg.org/css-syntax/#anb-microsyntax. It stops at the end or before `of`. */
export function parseAnPlusB(cursor: TokenCursor): { step: number; offset: number } | null {
  let text = '';
  for (; !cursor.isDone && cursor.keyword() !== 'of'; cursor.advance()) {
    const type = cursor.type();
    if (text.length > LONGEST_FORMULA) return null;
    // A comment parts two tokens without leaving any space.
    if (/\d$/.test(text) && /^[\w\\]/.test(cursor.raw())) return null;
    if (type === Token.WhiteSpace) text += text.endsWith(' ') ? '' : ' ';
    else text += type === Token.Ident || type === Token.Dimension ? cursor.keyword(type) : cursor.raw();
  }
  text = text.trimEnd();
  if (text === 'odd' || text === 'even') return { step: 2, offset: text === 'odd' ? 1 : 0 };
  const match = AN_PLUS_B.exec(text);
  if (!match) return null;
  const [, stepSign, step, offsetSign, offset, constant] = match;
  if (constant !== undefined) return { step: 0, offset: Number(constant) };
  return { step: Number(stepSign + (step || '1')), offset: offset === undefined ? 0 : Number(offsetSign + offset) };
}
