import { For, h, mount, signal } from '../../ui/index.ts';
import { listMarkup } from './list.ts';
import { type Scenario, openRendered } from './scenario.ts';

/** A `For` list is given its items in the opposite order. */
export default {
  reach: 'all',
  async open(rows) {
    const page = await openRendered(listMarkup(0));
    const list = page.document.getElementById('list') ?? undefined;
    const orders = signal(Array.from({ length: rows }, (_, index) => index));
    const row = (order: number): ReturnType<typeof h> =>
      h('div', { class: 'row' }, h('span', null, `Order ${order}`), h('span', { class: 'chip' }, 'open'));
    mount(page, () => For({ each: orders, children: row }), list);
    return {
      page,
      change: () => orders.set(orders().toReversed()),
      didWork: (frame) => frame.get('keyed_items_moved') === rows - 1 && frame.get('repainted_px') > 0,
    };
  },
} satisfies Scenario;
