import type { PageOptions } from '../../node/index.ts';
import type { Growth, PastLimit } from './cases.ts';

const each = (count: number, markup: (index: number) => string): string => Array.from({ length: count }, (_, at) => markup(at)).join('');
const page = (body: string): PageOptions => ({ html: `<!doctype html>${body}` });
/** Only the DOM's work: nothing gets a box. */
const hidden = (body: string): PageOptions => page(`<div hidden>${body}</div>`);
const image = (svg: string): PageOptions => page(`<img src="data:image/svg+xml,${encodeURIComponent(svg)}">`);

export const PAST_LIMITS: Record<string, PastLimit> = {
  'ten million elements': { limit: 'nodes', page: () => page('<br>'.repeat(10_000_000)) },
  'paragraphs whose texts pass the limit': { limit: 'nodes', page: () => page('<p>x'.repeat(600_000)) },
  'table cells whose texts pass the limit': { limit: 'nodes', page: () => page(`<table>${'<tr><td>x<td>y'.repeat(300_000)}`) },
  'links with attributes and texts': { limit: 'nodes', page: () => page('<li class="a"><a href="#">x y</a>\n'.repeat(300_000)) },
  'five million comments': { limit: 'nodes', page: () => page('<!--x-->'.repeat(5_000_000)) },
  'texts of an SVG image': { limit: 'nodes', page: () => image(`<svg>${'<g/>x'.repeat(600_000)}</svg>`) },
  'formatting reopened in each paragraph': {
    limit: 'markupRepairs',
    page: () => page(`<p>${each(400, (index) => `<b${index % 2 ? '' : 'ig'} class=c${index}>`)}${'<p>a'.repeat(100_000)}`),
  },
  'ten million lines in a textarea': { limit: 'nodes', page: () => page(`<textarea>${'a\n'.repeat(10_000_000)}</textarea>`) },
  'unclosed tags': { limit: 'markupDepth', page: () => hidden('<div>'.repeat(100_000)) },
  'unclosed templates': { limit: 'markupDepth', page: () => page('<template>'.repeat(100_000)) },
  'misnested tags around a large block': {
    limit: 'markupRepairs',
    page: () => page(`${each(400, (index) => `<b id=${index}>`)}<div>${'<br>'.repeat(50_000)}${'</b>'.repeat(400)}`),
  },
  'attributes of one element': { limit: 'attributes', page: () => page(`<p ${each(200_000, (index) => `a${index} `)}>`) },
  'entities of an SVG image': {
    limit: 'xmlEntityText',
    page: () => image(`<!DOCTYPE svg [<!ENTITY a "${'a'.repeat(100_000)}">]><svg>${'&a;'.repeat(100_000)}</svg>`),
  },
  'a pattern that repeats nothing': { limit: 'patternSteps', page: () => page('<input pattern="((a?){9999}){9999}" value=b>') },
};

export const GROWTH: Record<string, Growth> = {
  'sibling elements': { usual: 10_000, page: (size) => hidden('<p class=a>b</p>'.repeat(size)) },
  'elements with many attributes': { usual: 20, page: (size) => hidden(`<input ${each(900, (index) => `a${index} `)}>`.repeat(size)) },
  'a long attribute': { usual: 200_000, page: (size) => page(`<p class="${each(size / 10, (index) => `name${index} `)}">a`) },
  'options': { usual: 3000, page: (size) => hidden(`<select required>${'<option selected>a'.repeat(size)}</select>`) },
  'disabled option groups': { usual: 2000, page: (size) => hidden(`<select>${'<optgroup disabled><option>a'.repeat(size)}</select>`) },
  'radio buttons of one group': { usual: 2000, page: (size) => hidden('<input type=radio name=a checked required>'.repeat(size)) },
  'ids and the controls that name them': {
    usual: 1000,
    page: (size) => hidden(each(size, (index) => `<input form=f${index} id=same><input form=same><form id=f${index}></form>`)),
  },
  'base elements': { usual: 2000, page: (size) => hidden('<base href=a><img src="data:,">'.repeat(size)) },
  'text fostered out of a table': { usual: 5000, page: (size) => hidden(`<table>${'<i>a</i>b'.repeat(size)}</table>`) },
  'lines of a textarea': { usual: 2000, page: (size) => page(`<textarea placeholder=a required>${'a &amp; b\n'.repeat(size)}</textarea>`) },
  'a value for a pattern that backtracks': { usual: 10_000, page: (size) => page(`<input pattern="(a+)+b" value=${'a'.repeat(size)}>`) },
};
