import { type Element, describeNode, flatAncestors } from '../../dom/index.ts';
import type { Sides } from '../../geometry/index.ts';
import type { Page } from '../../page/index.ts';
import { type Child, h } from '../../ui/index.ts';
import { type InspectedStyle, inspectStyles } from '../styles.ts';

type Row = readonly [name: string, value: string];

/** A picked element as text, so that showing it reads nothing of the app. */
export interface ElementDetails {
  readonly name: string;
  readonly ancestors: string;
  readonly groups: readonly { readonly title: string; readonly rows: readonly Row[] }[];
}

const length = (pixels: number): string => String(Number(pixels.toFixed(2)));
const sides = ({ top, right, bottom, left }: Sides): string => [top, right, bottom, left].map(length).join(' ');

function originOf({ winner, inheritedFrom }: InspectedStyle): string {
  if (!winner) return 'initial values';
  const { rule, origin, location } = winner;
  const place = location ? ` (${location.file}${location.line ? `:${location.line}` : ''})` : origin === 'user-agent' ? ' (user agent)' : '';
  return rule + place + (inheritedFrom ? `, inherited from ${describeNode(inheritedFrom)}` : '');
}

export function detailsOf(app: Page, element: Element): ElementDetails {
  const groups = new Map<string, Row[]>();
  const model = app.inspector.read(() => app.inspector.boxModel(element));
  if (model) {
    const { content, padding, border, margin } = model;
    const size = `${length(content.width)} x ${length(content.height)}`;
    groups.set('Box', [['content', size], ['padding', sides(padding)], ['border', sides(border)], ['margin', sides(margin)]]);
  }
  for (const style of inspectStyles(app, element)) {
    const title = originOf(style);
    groups.set(title, [...(groups.get(title) ?? []), [style.property, style.value]]);
  }
  const [name, ...ancestors] = flatAncestors(element).map(describeNode);
  return { name, ancestors: ancestors.reverse().join(' > '), groups: [...groups].map(([title, rows]) => ({ title, rows })) };
}

export function ElementView({ name, ancestors, groups }: ElementDetails): Child {
  return [
    h('h2', null, name),
    h('p', { class: 'note' }, ancestors),
    groups.map(({ title, rows }) => [
      h('h3', null, title),
      rows.map(([property, value]) => h('div', { class: 'pair' }, h('span', null, property), h('span', null, value))),
    ]),
  ];
}
