import { Icon, VirtualGrid, h } from 'rinch-ts/ui';

const FOLDER = 'M2 4.5a1 1 0 0 1 1-1h3l1.5 1.75H13a1 1 0 0 1 1 1v5.25a1 1 0 0 1-1 1H3a1 1 0 0 1-1-1z';
const PULSE = 'M2 8h2.5l2-4 3 8 2-4H14';

function nodeCell(name, { children }) {
  return h('div', { class: 'node' },
    h(Icon, { path: children ? FOLDER : PULSE }),
    h('span', null, name),
    children && h('small', null, children.length.toLocaleString('en')));
}

/** A node has a `name`, and perhaps `children`. */
export function SiteTree({ nodes, ...rest }) {
  return h(VirtualGrid, {
    class: 'tree',
    'aria-label': 'Sites',
    rows: nodes,
    key: (node) => node.name,
    subRows: (node) => node.children,
    columns: [{ title: 'Name', value: (node) => node.name, render: nodeCell }],
    header: false,
    rowHeight: 28,
    ...rest,
  });
}
