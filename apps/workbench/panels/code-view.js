import jsTokens from 'js-tokens';
import { VirtualList, h, read } from 'rinch-ts/ui';

const KEYWORDS = new Set(`async await break case catch class const continue default else export extends false for from function if import
  let new null of return switch this throw true try typeof while yield`.split(/\s+/));

function kindOf({ type, value }, next) {
  if (type.endsWith('Comment')) return 'comment';
  if (type === 'NumericLiteral') return 'number';
  if (type === 'StringLiteral' || type.includes('Template')) return 'string';
  if (type !== 'IdentifierName') return null;
  if (KEYWORDS.has(value)) return 'keyword';
  return next?.value === '(' ? 'call' : null;
}

/** Each line is coloured alone, so a comment or a template that spans lines is not. */
function coloured(line) {
  return [...jsTokens(line)].map((token, index, tokens) => {
    const kind = kindOf(token, tokens[index + 1]);
    return kind ? h('span', { class: kind }, token.value) : token.value;
  });
}

/** `lines` are strings of JavaScript. `marked` is the index of one to pick out. */
export function CodeView({ lines, marked = null, ...rest }) {
  return h(VirtualList, { class: 'code', 'aria-label': 'Source code', each: lines, estimatedHeight: 20, ...rest },
    (line, index) => h('div', { class: { line: true, marked: () => read(marked) === index() } },
      h('span', { class: 'line-number', 'aria-hidden': true }, () => index() + 1),
      h('code', null, coloured(line))));
}
