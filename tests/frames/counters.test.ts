import { expect, test } from 'vitest';
import { COUNTER_NAMES, COUNTER_TABLE } from '../../crates-ts/perf/index.ts';
import { For, VirtualGrid, h, memo, mount, signal } from '../../crates-ts/ui/index.ts';
import { MANY_GLYPHS, openOnGpu } from '../support/gpu.ts';
import { drive } from '../support/loop.ts';
import { find, rendered } from '../support/pages.ts';

/** A grey square as a BMP file of one bit for each pixel, which is small for its area. */
function bitmapUrl(side) {
  const bytes = Buffer.alloc(62 + Math.ceil(side / 32) * 4 * side);
  bytes.write('BM');
  [[2, bytes.length], [10, 62], [14, 40], [18, side], [22, side], [26, 0x10001], [54, 0x808080]].forEach(([at, value]) => bytes.writeUInt32LE(value, at));
  return `data:image/bmp;base64,${bytes.toString('base64')}`;
}

const MARKUP = `<style>
    * { margin: 0 } .quiet { cursor: help } .same { color: black } .wide { width: 50vw; font-size: 1rem } .lit { background: gold }
    p::before, .wide::scroll-button(down) { content: '>' }
    @media (min-width: 900px) { * { padding: 1px } }
    @media (prefers-color-scheme: dark) { * { color: white } }
  </style>
  <p class="wide" style="text-shadow: 0 0 3px red">one one</p><p>two</p><p>two</p>
  <div style="width: 40px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; border-radius: 6px; opacity: .5">far too long</div>
  <div style="position: relative; z-index: 2; display: inline-block; border: 2px solid; border-radius: 9px">a</div>
  <div style="position: relative; z-index: 1">b</div><input value="c">
  <svg width="20" height="20"><path id="shape" d="M0 0L9 3L2 9z"/><use href="#shape" x="9"/></svg><img width="9">`;

function showGrid(page) {
  mount(page, () => h(VirtualGrid, { rows: ['a'], columns: [{ title: 'Letter', value: (row) => row }] }));
}

function reorderList(page) {
  const items = signal(['a', 'b']);
  mount(page, () => h(For, { each: memo(() => items()) }, (item) => item));
  items.set(['b', 'a']);
}

function observeAndSchedule({ window, document, clock }) {
  new window.MutationObserver(() => {}).observe(document.body, { attributes: true });
  new window.ResizeObserver(() => {}).observe(document.body);
  window.requestAnimationFrame(() => {});
  window.setTimeout(() => (document.body.title = 'late'), 5);
  document.querySelector('input').animate({ opacity: [0, 1] }, 5);
  document.querySelector('svg').animate({ opacity: [0, 1] }, 9000);
  clock.advance(5);
}

/** More words and more fonts than their caches hold. */
function overflowTextCaches(page) {
  const holder = page.document.body.appendChild(page.document.createElement('div'));
  const word = (_, index) => `<p style="font-size: ${1 + index / 100}px">${'l'.repeat(500)}${index}</p>`;
  holder.innerHTML = Array.from({ length: 1010 }, word).join('');
  holder.getBoundingClientRect();
  holder.remove();
}

function wakeLoop(page) {
  const { loop } = drive(page);
  page.markSceneDirty();
  loop.stop();
}

/** More large glyphs and circles than their caches hold. */
function overfillMasks({ document }) {
  const style = (index) => `position: fixed; top: 0; width: ${520 + index}px; height: 520px; border: 1px solid; border-radius: 50%;
    font-size: ${100 - index / 4}px; letter-spacing: -.5em`;
  const holder = document.body.appendChild(document.createElement('section'));
  holder.innerHTML = Array.from({ length: 50 }, (_, index) => `<div style="${style(index)}">ABCDEGHKMNOQRSUVWXYZ@%&#</div>`).join('');
}

const STEPS = [
  wakeLoop,
  overflowTextCaches,
  reorderList,
  showGrid,
  observeAndSchedule,
  (page) => page.mouse.move(5, 5),
  (page) => [page.keyboard.press('Tab'), page.document.activeElement.blur()],
  (page) => (page.document.body.style.paddingBottom = '900px'),
  (page) => page.mouse.wheel(0, 1),
  (page) => page.mouse.wheel(0, -1),
  (page) => find(page, 'p').classList.add('lit'),
  (page) => find(page, 'p').classList.add('quiet'),
  (page) => find(page, 'p').classList.add('same'),
  (page) => (find(page, 'p').append('!'), find(page, 'p').offsetWidth),
  (page) => find(page, 'p').click(),
  (page) => page.document.documentElement.classList.add('lit'),
  (page) => (page.document.documentElement.style.fontSize = '20px'),
  (page) => page.document.head.insertAdjacentHTML('beforeend', '<style>* { outline: none }</style>'),
  (page) => page.resize(801, 600),
  (page) => page.resize(901, 600),
  (page) => page.resize(901, 600, 2),
  (page) => page.setColorScheme('dark'),
  (page) => (page.document.getSelection().selectAllChildren(find(page, 'p')), String(page.document.getSelection())),
  (page) => (page.document.createElement('p').innerHTML = '<input pattern="a+" value="b">'),
  (page) => Array.from({ length: 3000 }, (_, index) => (page.document.createElement('p').className = `kind-${index}`)),
  (page) => page.invalidate(),
  (page) => page.markSceneDirty(),
  overfillMasks,
  (page) => find(page, 'body > section:last-child').remove(),
  (page) => page.document.body.insertAdjacentHTML('afterbegin', `<img src="${bitmapUrl(9)}" width="99">`),
  (page) => page.invalidate(),
  (page) => find(page, 'img').remove(),
  ...[4096, 4097, 4098, 4099, 4100].map((side) => (page) => find(page, 'img').setAttribute('src', bitmapUrl(side))),
];

test('every counter fires', async () => {
  const page = await rendered(MARKUP);
  for (const step of STEPS) {
    step(page);
    page.render();
  }
  const gpu = await openOnGpu(MANY_GLYPHS);
  gpu.page.render();
  gpu.device.isLost = true;
  gpu.page.render();
  const totals = [page, gpu.page].map(({ perf }) => perf.total().toJSON());
  // A page without a window presents nothing.
  expect(COUNTER_NAMES.filter((name) => totals.every((total) => total[name] === 0))).toEqual(['time_present_ns']);
});

test('the counter reference is the table', async () => {
  const stages = Object.entries(COUNTER_TABLE).map(([stage, counters]) => {
    const rows = Object.entries(counters).map(([name, meaning]) => `| \`${name}\` | ${meaning} |\n`);
    return `\n## ${stage}\n\n| Counter | Meaning |\n|---|---|\n${rows.join('')}`;
  });
  const introduction = `# Counters

Every output lists counters in this order. In code, \`boxes_laid_out\` is \`Counter.BoxesLaidOut\`. [Measuring performance](measuring.md) tells how to read them.

This page is made from \`crates-ts/perf/counter-table.ts\` by \`npx vitest run tests/frames/counters -u\`.
`;
  await expect(introduction + stages.join('')).toMatchFileSnapshot('../../docs/counters.md');
});
