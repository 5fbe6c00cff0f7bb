import { readFileSync } from 'node:fs';
import { Badge, Button, Checkbox, Icon, Theme, effect, h, onMount, signal, usePage } from 'rinch-ts/ui';
import { Chat } from './panels/chat.js';
import { CodeView } from './panels/code-view.js';
import { LogView } from './panels/log-view.js';
import { ReadingsGrid } from './panels/readings-grid.js';
import { SiteTree } from './panels/site-tree.js';
import { conversationOf } from './sample/conversation.js';
import { LINES_FOR_SENSOR, logEntryAt, readingsFor, ruleLineAt, sensorAt, sequence, sitesOf } from './sample/plant.js';

export const STYLES = readFileSync(new URL('workbench.css', import.meta.url), 'utf8');

const LOG_INTERVAL = 500;
const LOGO = 'M2.5 2.5h11v11h-11zM2.5 6.5h11M6.5 2.5v11';
const MOON = 'M13.5 9.5a5.5 5.5 0 0 1-7-7 5.75 5.75 0 1 0 7 7z';
const counted = (count, things) => `${count.toLocaleString('en')} ${things}`;

function Panel({ area, title, note, tools, children }) {
  return h('section', { class: 'panel', style: { gridArea: area }, 'aria-label': title },
    h('header', null, h('h2', null, title), h('span', { class: 'note' }, note), tools),
    h('div', { class: 'panel-body' }, children));
}

function TopBar({ size, scheme }) {
  const { window } = usePage();
  const isDark = () => (scheme() === 'system' ? window.matchMedia('(prefers-color-scheme: dark)').matches : scheme() === 'dark');
  const toggle = () => scheme.set(isDark() ? 'light' : 'dark');
  return h('header', { class: 'top-bar' },
    h('span', { class: 'logo' }, h(Icon, { path: LOGO })),
    h('h1', null, 'Workbench'),
    h(Badge, null, counted(size * size, 'cells')),
    h('span', { class: 'note' }, 'Click a header to sort. Type over a reading to edit it. Drag, then Ctrl+C, to copy.'),
    h(Button, { variant: 'outline', size: 'small', onClick: toggle }, h(Icon, { path: MOON }), 'Theme'));
}

function LiveLog({ size }) {
  const { window } = usePage();
  const [count, isLive] = [signal(size), signal(true)];
  effect(() => {
    if (!isLive()) return;
    const timer = window.setInterval(() => count.update((old) => old + 1), LOG_INTERVAL);
    return () => window.clearInterval(timer);
  });
  const tools = h(Checkbox, { checked: isLive, label: 'Live' });
  return h(Panel, { area: 'log', title: 'Log', note: () => counted(count(), 'entries'), tools },
    h(LogView, { entries: () => sequence(count(), logEntryAt) }));
}

/** `size` is the number of the grid's rows and columns, and of the sensors, their rules, the log's entries and the messages. */
export function Workbench({ size }) {
  const [scheme, sort, chosen] = [signal('system'), signal(null), signal(0)];
  const { messages, ask } = conversationOf(size, usePage().window);
  const readings = readingsFor(size - 1);
  const lineCount = size * LINES_FOR_SENSOR;
  const views = {};
  const keep = (name) => (handle) => (views[name] = handle);

  const showRule = ({ id }) => {
    chosen.set(id);
    views.code.scrollToIndex(id * LINES_FOR_SENSOR, 'start');
  };
  const showSensor = ({ id }) => {
    if (id === undefined) return;
    sort.set(null);
    views.grid.selectCell(id, 0);
  };
  // The fourth site, and then its first hall.
  onMount(() => [3, 4].forEach((row) => views.tree.setExpanded(row, true)));

  return h(Theme, { scheme },
    h('style', null, STYLES),
    h('main', { class: 'workbench' },
      h(TopBar, { size, scheme }),
      h(Panel, { area: 'tree', title: 'Sites', note: counted(size, 'sensors') },
        h(SiteTree, { nodes: sitesOf(size), onSelect: showSensor, ref: keep('tree') })),
      h(Panel, { area: 'grid', title: 'Readings', note: `${counted(size, 'rows')} × ${counted(size, 'columns')}` },
        h(ReadingsGrid, { sensors: sequence(size, sensorAt), readings, sort, onSelect: showRule, ref: keep('grid') })),
      h(Panel, { area: 'code', title: 'rules.js', note: counted(lineCount, 'lines') },
        h(CodeView, { lines: sequence(lineCount, ruleLineAt), marked: () => chosen() * LINES_FOR_SENSOR + 1, ref: keep('code') })),
      h(LiveLog, { size }),
      h(Panel, { area: 'chat', title: 'Reports', note: () => `${counted(messages().length, 'messages')}, scripted` },
        h(Chat, { messages, onSend: (text) => ask(text, chosen()) }))));
}
