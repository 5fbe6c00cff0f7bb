import { expect, test } from 'vitest';
import { expectFrame } from '../../crates-ts/testing/index.ts';
import { expectFresh } from '../support/fresh.ts';
import { colorAt, find } from '../support/pages.ts';
import { ROW_HEIGHT, besideText, openList } from './list.ts';

const NOTHING_LAID_OUT = { boxes_built: 0, boxes_laid_out: 0, boxes_measured: 0, layouts_shaped: 0, words_shaped: 0 };
const SPINNER = `@keyframes spin { to { transform: rotate(360deg) } }
  aside { position: fixed; top: 0; left: 300px; width: 200px; height: 600px }
  .spinner { margin: 40px; width: 24px; height: 24px; box-sizing: border-box; border: 3px solid #ccc; border-top-color: #06c;
    border-radius: 50%; animation: spin 1s linear infinite }
  .paused .spinner { animation-play-state: paused } .undisplayed { display: none } .hidden { visibility: hidden }
  .clear { opacity: 0 } .away { left: -200px } .collapsed { height: 0; overflow: hidden }`;

const openSpinner = (state, rows = 40) =>
  openList({ rows, css: SPINNER, list: (list) => `${list}<aside class="${state}"><div class="spinner"></div></aside>` });
const frameAfter = (page, milliseconds) => (page.clock.advance(milliseconds), page.render());

test.each(['paused', 'undisplayed', 'hidden', 'clear', 'away', 'collapsed'])('a spinner that is %s costs nothing', async (state) => {
  const { page } = await openSpinner(state);
  page.clock.advance(2500);
  expect([page.nextFrameAt, page.clock.nextTimerAt]).toEqual([Infinity, Infinity]);
  const frame = page.render();
  expectFrame(frame, 'animation/idle');
  expect(Object.values(frame.toJSON()).filter((count) => count !== 0)).toEqual([]);

  find(page, 'aside').className = '';
  page.render();
  expect(page.needsFrame).toBe(true);
  expect(frameAfter(page, 16).toJSON()).toMatchObject({ animations_ticked: 1, paint_frames: 1 });
  await expectFresh(page);
});

test('a running spinner repaints its own pixels', async () => {
  const { page } = await openSpinner('');
  frameAfter(page, 109);
  const frame = frameAfter(page, 16);
  expectFrame(frame, 'animation/spinner');
  expect(frame.toJSON()).toMatchObject({
    ...NOTHING_LAID_OUT, selectors_tested: 0, keyframes_computed: 0, animations_ticked: 1, elements_cascaded: 1, damage_rects: 1,
  });
  // Its square, turned by 45 degrees, is 34 pixels across; anti-aliasing adds a margin.
  expect(frame.toJSON().repainted_px).toBeLessThanOrEqual(42 * 42);
  expect(find(page, '.spinner').getBoundingClientRect().width).toBeCloseTo(24 * Math.SQRT2);
  await expectFresh(page);
});

test('a fade over 2,000 rows never repaints more than the list’s visible rectangle', async () => {
  const css = '#list { width: 300px; height: 400px; overflow: auto; background: #000; transition: opacity 160ms linear } .faded { opacity: .2 }';
  const { page, list } = await openList({ rows: 2000, css });
  list.classList.add('faded');
  const frames = [page.render()];
  while (page.needsFrame) frames.push(frameAfter(page, 16));
  expect(frames).toHaveLength(11);
  Object.entries({ first: 0, middle: 5, last: 10 }).forEach(([name, index]) => expectFrame(frames[index], `animation/fade-${name}`));
  for (const frame of frames) {
    expect(frame.toJSON()).toMatchObject({ ...NOTHING_LAID_OUT, elements_cascaded: 1 });
    expect(frame.toJSON().repainted_px).toBeLessThanOrEqual(300 * 400);
    expect(frame.toJSON().layer_px).toBeLessThanOrEqual(300 * 400);
  }
  expect(colorAt(page, 200, 12)).toBe('#cccccc');
});

test('a custom property restyles only its readers', async () => {
  const { page, row } = await openList({ rows: 2000, css: ':root { --accent: #00f } .accented { background: var(--accent) }' });
  const setAccent = (color) => (page.document.documentElement.style.setProperty('--accent', color), page.render());
  for (const index of [2, 9, 1500]) row(index).classList.add('accented');
  page.render();
  // The first such change lists the readers of every custom property, once.
  const [first, later] = [setAccent('#0f0'), setAccent('#f00')];
  expectFrame(first, 'animation/custom-property-first');
  expectFrame(later, 'animation/custom-property');
  for (const frame of [first, later]) {
    expect(frame.toJSON()).toMatchObject({ ...NOTHING_LAID_OUT, elements_cascaded: 1 + 3, repainted_px: 2 * 800 * ROW_HEIGHT });
  }
  expect(colorAt(page, ...besideText(9))).toBe('#ff0000');
});

test.each([
  ['theme', (page) => page.setColorScheme('dark'), 'repaint_full_theme'],
  ['scale', (page) => page.resize(800, 600, 2), 'repaint_full_resize'],
])('a new %s shapes no word, and leaves a spinner where it was', async (name, act, reason) => {
  const { page, first } = await openSpinner('');
  frameAfter(page, 125);
  act(page);
  const frame = page.render();
  expectFrame(frame, `animation/${name}`);
  expect(first.toJSON().words_shaped).toBeGreaterThan(0);
  expect(frame.toJSON()).toMatchObject({ words_shaped: 0, repaint_full: 1, [reason]: 1 });
  expect(page.document.getAnimations()[0].currentTime).toBe(125);
  await expectFresh(page);
});

test('a change that reaches no pixel counts repaint_none alone', async () => {
  const { page, row } = await openList();
  const reasonsAfter = (index) => {
    row(index).classList.add('selected');
    const frame = page.render();
    if (index > 30) expectFrame(frame, 'repaint/none');
    return Object.keys(frame.toJSON()).filter((name) => name.startsWith('repaint_') && frame.toJSON()[name] > 0);
  };
  expect([reasonsAfter(35), reasonsAfter(3)]).toEqual([['repaint_none'], ['repaint_partial']]);
});
