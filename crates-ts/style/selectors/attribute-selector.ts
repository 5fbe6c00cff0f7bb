import { asciiLowercase } from '../../dom/index.ts';
import type { TokenCursor } from '../syntax/token-cursor.ts';
import { Token } from '../syntax/token-list.ts';
import type { AttributeOperator, Simple } from './selector.ts';

/** https://html.spec.whatwg.org/multipage/semantics-other.html#case-sensitivity-of-selectors */
const CASELESS_IN_HTML = new Set(
  `accept accept-charset align alink axis bgcolor charset checked clear codetype color compact declare defer dir direction
  disabled enctype face frame hreflang http-equiv lang language link media method multiple nohref noresize noshade nowrap
  readonly rel rev rules scope scrolling selected shape target text type valign valuetype vlink`.split(/\s+/),
);

/** Reads what follows the name in an attribute selector into `simple`, and says whether it was valid. */
export function parseAttributeComparison(cursor: TokenCursor, simple: Simple): boolean {
  if (cursor.isDone) return true;
  const prefix = cursor.delimiter() === '=' ? '' : cursor.takeValue();
  if (cursor.delimiter() !== '=' || !/^[~|^$*]?$/.test(prefix)) return false;
  simple.operator = `${prefix}=` as AttributeOperator;
  cursor.next();
  if (cursor.type() !== Token.Ident && cursor.type() !== Token.String) return false;
  simple.value = cursor.value();
  cursor.next();
  if (cursor.accept('i')) simple.ignoreCase = 'always';
  else if (!cursor.accept('s') && simple.namespace === '' && CASELESS_IN_HTML.has(simple.lowerName)) simple.ignoreCase = 'html';
  return cursor.isDone;
}

/** https://drafts.csswg.org/selectors/#attribute-selectors */
export function attributeValueMatches(simple: Simple, written: string, isHtml: boolean): boolean {
  if (simple.operator === '' || (simple.operator === '=' && written === simple.value)) return true;
  if (simple.operator === '=' ? written.length !== simple.value.length : written.length < simple.value.length) return false;
  const folds = simple.ignoreCase === 'always' || (simple.ignoreCase === 'html' && isHtml);
  const actual = folds ? asciiLowercase(written) : written;
  const wanted = folds ? asciiLowercase(simple.value) : simple.value;
  switch (simple.operator) {
    case '=': return actual === wanted;
    case '|=': return actual.startsWith(wanted) && (actual.length === wanted.length || actual[wanted.length] === '-');
    case '~=': return wanted !== '' && actual.includes(wanted) && actual.split(/[ \t\n\r\f]/).includes(wanted);
    case '^=': return wanted !== '' && actual.startsWith(wanted);
    case '$=': return wanted !== '' && actual.endsWith(wanted);
    case '*=': return wanted !== '' && actual.includes(wanted);
  }
}
