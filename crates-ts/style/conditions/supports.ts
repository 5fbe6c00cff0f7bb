import { type ParseContext, parseDeclaration } from '../properties/index.ts';
import { type SelectorContext, parseSelectorList } from '../selectors/selector-parser.ts';
import { consumeDeclaration } from '../syntax/rule-syntax.ts';
import type { TokenCursor } from '../syntax/token-cursor.ts';
import { Token } from '../syntax/token-list.ts';
import { parseCondition } from './condition.ts';

type SupportsContext = ParseContext & SelectorContext;

const AT_RULES = new Set(['container', 'font-face', 'import', 'keyframes', 'layer', 'media', 'namespace', 'property', 'scope', 'supports']);
const FONT_FORMATS = new Set(['collection', 'opentype', 'truetype', 'woff', 'woff2']);
const FONT_TECHNOLOGIES = new Set(['features-opentype', 'variations', 'color-colrv0', 'color-cbdt']);

export function supportsDeclaration(cursor: TokenCursor, { baseUrl, limits }: ParseContext): boolean {
  const declaration = consumeDeclaration(cursor);
  if (!declaration || !cursor.isDone) return false;
  const { name, value, important } = declaration;
  return typeof parseDeclaration(name, value.rest(), important, { baseUrl, quirks: false, limits }) !== 'string';
}

function supportsLeaf(cursor: TokenCursor, context: SupportsContext): boolean {
  const inside = cursor.inside();
  if (cursor.type() === Token.LeftParenthesis) return supportsDeclaration(inside, context);
  const keyword = inside.index + 1 === inside.end ? inside.keyword() : '';
  switch (cursor.keyword(Token.Function)) {
    case 'selector': {
      const selectors = parseSelectorList(inside, { ...context, parent: null, isStrict: true });
      return Array.isArray(selectors) && selectors.length === 1;
    }
    case 'font-format': return FONT_FORMATS.has(keyword);
    case 'font-tech': return FONT_TECHNOLOGIES.has(keyword);
    case 'at-rule': return inside.index + 1 === inside.end && AT_RULES.has(inside.keyword(Token.AtKeyword));
    default: return false;
  }
}

/** https://drafts.csswg.org/css-conditional/#at-supports. Null when the condition is invalid. */
export function evaluateSupports(cursor: TokenCursor, context: SupportsContext): boolean | null {
  const condition = parseCondition<void>(cursor, (leaf) => {
    const isSupported = supportsLeaf(leaf, context);
    return () => isSupported;
  });
  return condition && condition();
}
