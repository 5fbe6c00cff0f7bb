import { VirtualList, h } from 'rinch-ts/ui';

function entryRow({ time, level, message }) {
  return h('div', { class: 'entry', 'data-level': level }, h('time', null, time), h('b', null, level), h('span', null, message));
}

/** An entry has an `id`, a `time`, a `level` and a `message`, which wraps. */
export function LogView({ entries, ...rest }) {
  const list = { each: entries, key: (entry) => entry.id, estimatedHeight: 20, followTail: true };
  return h(VirtualList, { class: 'log', role: 'log', 'aria-label': 'Log', ...list, ...rest }, entryRow);
}
