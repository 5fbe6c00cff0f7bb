// JavaScript, since `npm run perf:check` runs these too, on Node alone.
import { VirtualList, h, signal } from 'rinch-ts/ui';
import { MarkdownStream } from '../../apps/workbench/markdown/stream.js';
import { Chat } from '../../apps/workbench/panels/chat.js';
import { CodeView } from '../../apps/workbench/panels/code-view.js';
import { LogView } from '../../apps/workbench/panels/log-view.js';
import { ReadingsGrid } from '../../apps/workbench/panels/readings-grid.js';
import { SiteTree } from '../../apps/workbench/panels/site-tree.js';
import { pastMessageAt } from '../../apps/workbench/sample/conversation.js';
import { logEntryAt, readingsFor, ruleLineAt, sensorAt, sequence } from '../../apps/workbench/sample/plant.js';
import { STYLES } from '../../apps/workbench/workbench.js';

/** These two do depend on the number of items: how far a thumb moves, and the digits with which the tree says that number. */
export const NO_SIZE_SHOWN = '* { scrollbar-width: none } .node small { display: none }';
export const styled = (view, css = '') => [h('style', null, STYLES, css), view];
const wheel = (dx, dy) => (page) => page.mouse.wheel(dx, dy);
const key = (name) => (page) => page.keyboard.press(name);
export const readingsGrid = (size, ref) => h(ReadingsGrid, { sensors: sequence(size, sensorAt), readings: readingsFor(size - 1), ref });

/** At any size it ends in the same items, so that the same text is shaped. */
function tailOf(size, itemAt) {
  const added = signal([]);
  const items = () => sequence(size + added().length, (index) => added.peek()[index - size] ?? itemAt(20_000 - size + index));
  return { items, add: (item) => added.update((old) => [...old, item]) };
}

/** Each step has what it does, and a text that is in the panel only after it. */
export const PANELS = {
  list(size) {
    let list;
    const items = signal(Array.from({ length: size }, (_, index) => index));
    const row = (item) => h('div', { style: { height: `${24 + (Math.abs(item) % 3) * 12}px` } }, `Order ${item}.`);
    return [h(VirtualList, { each: items, ref: (handle) => (list = handle) }, row), {
      scroll: [wheel(0, 108), 'Order 12.'],
      jump: [() => list.scrollToIndex(500, 'start'), 'Order 500.'],
      insert: [() => items.update((old) => old.toSpliced(503, 0, -1)), 'Order -1.'],
    }];
  },
  grid(size) {
    let grid;
    return [readingsGrid(size, (handle) => (grid = handle)), {
      'scroll-down': [wheel(0, 56), 'T-00012'],
      'scroll-across': [wheel(220, 0), '02:00'],
      jump: [() => grid.scrollToCell(500, 500), 'T-00501'],
      edit: [(page) => (grid.element.focus(), grid.selectCell(498, 500), page.keyboard.type('99\n')), '99.0°'],
    }];
  },
  tree(size) {
    const nodes = sequence(size, (index) => ({ name: `Hall ${index}.`, children: sequence(size, sensorAt) }));
    return [h(SiteTree, { nodes }), {
      open: [(page) => page.mouse.click(18, 70), 'T-00001'],
      scroll: [wheel(0, 56), 'T-00010'],
      close: [key('ArrowLeft'), 'Hall 3.'],
    }];
  },
  code(size) {
    let code;
    return [h(CodeView, { lines: sequence(size, ruleLineAt), ref: (handle) => (code = handle) }), {
      scroll: [wheel(0, 60), 'T-00003'],
      jump: [() => code.scrollToIndex(496, 'start'), 'T-00063'],
    }];
  },
  log(size) {
    const { items, add } = tailOf(size, logEntryAt);
    return [h(LogView, { entries: items }), {
      append: [() => add({ id: -1, time: '12:00:00', level: 'warn', message: 'door open' }), 'door open'],
      scroll: [wheel(0, -100), logEntryAt(19_982).time],
    }];
  },
  chat(size) {
    const { items, add } = tailOf(size, pastMessageAt);
    const stream = new MarkdownStream();
    return [h(Chat, { messages: items, onSend() {} }), {
      reply: [() => (stream.append('# Summary\n\nAll is'), add({ id: -1, stream })), 'All is'],
      word: [() => stream.append(' well'), 'All is well'],
      scroll: [wheel(0, -400), 'T-00999'],
    }];
  },
};
