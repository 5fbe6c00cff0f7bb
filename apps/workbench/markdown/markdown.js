import { decodeHTMLStrict } from 'entities';
import { For, h, memo } from 'rinch-ts/ui';

const INLINE_TAGS = { strong: 'strong', em: 'em', del: 'del' };
const SAFE_LINK = /^(?:https?|mailto):/i;

/** HTML in the source is shown as the text that it is, and a picture as its description. */
function inline(tokens) {
  return tokens.map((token) => {
    const { type, text, href } = token;
    if (type in INLINE_TAGS) return h(INLINE_TAGS[type], null, inline(token.tokens));
    if (type === 'link') return SAFE_LINK.test(href) ? h('a', { href }, inline(token.tokens)) : inline(token.tokens);
    if (type === 'codespan') return h('code', null, text);
    if (type === 'br') return h('br');
    if (type === 'checkbox') return h('input', { type: 'checkbox', checked: token.checked, disabled: true });
    return type === 'text' ? decodeHTMLStrict(token.raw) : text;
  });
}

/** Each parse makes new tokens. This keeps the old one while the new one says the same, so that its nodes stay. */
function steady(read) {
  let [kept, keptContent] = [];
  return memo(() => {
    const next = read() ?? kept;
    const content = JSON.stringify(next, (name, value) => (name === 'raw' && value.endsWith('\n') ? value.trimEnd() : value));
    if (content !== keptContent) [kept, keptContent] = [next, content];
    return kept;
  });
}

/** A view for each place in a list, which is given an accessor of what is in that place. */
function eachPlace(list, view) {
  const length = memo(() => list().length);
  return h(For, { each: () => Array.from({ length: length() }, (_, index) => index) }, (index) => view(steady(() => list()[index])));
}

function table(token) {
  const cells = (tag, row) => eachPlace(row, (cell) => h(tag, { style: { textAlign: () => cell().align } }, () => inline(cell().tokens)));
  return h('table', null,
    h('thead', null, h('tr', null, cells('th', () => token().header))),
    h('tbody', null, eachPlace(() => token().rows, (row) => h('tr', null, cells('td', row)))));
}

function blocks(parent) {
  return eachPlace(() => parent().tokens.filter(({ type }) => type !== 'space' && type !== 'def'), block);
}

function items(token) {
  return eachPlace(() => token().items, (item) => h('li', null, blocks(item)));
}

const BLOCK_VIEWS = {
  paragraph: (token) => h('p', null, () => inline(token().tokens)),
  text: (token) => () => inline(token().tokens),
  checkbox: (token) => () => inline([token()]),
  heading: (token) => () => h(`h${token().depth}`, null, inline(token().tokens)),
  code: (token) => h('pre', null, eachPlace(() => token().text.split('\n'), (line) => h('div', null, line))),
  blockquote: (token) => h('blockquote', null, blocks(token)),
  bullets: (token) => h('ul', null, items(token)),
  numbers: (token) => h('ol', { start: () => token().start }, items(token)),
  hr: () => h('hr'),
  html: (token) => h('p', null, () => token().text),
  table,
};

/** A block's element lasts as long as its kind does. Inside it, only the paragraph that changed is built again. */
function block(token) {
  const kind = memo(() => {
    const { type, ordered } = token();
    if (type !== 'list') return type;
    return ordered ? 'numbers' : 'bullets';
  });
  return () => BLOCK_VIEWS[kind()](token);
}

export function Markdown({ stream }) {
  return h('div', { class: 'markdown', 'aria-busy': () => !stream.isFinished() },
    h(For, { each: stream.blocks }, (token) => block(steady(token))));
}
