import { expect, test } from 'vitest';
import { loadDevTools } from '../../crates-ts/inspect/index.ts';
import { For, h, mount, signal } from '../../crates-ts/ui/index.ts';
import { find, open, pixelDifference } from '../support/pages.ts';
import { workOf } from './sums.ts';

const SHEET = `<style>
button { display: block; width: 100px; height: 30px; margin: 0 }
li { height: 20px; padding: 2px 4px; transition: color 50ms }
li:hover { color: red }
</style>`;

async function openApp() {
  const app = await open(SHEET, { width: 300, height: 200 });
  const items = signal([0], 'items');
  mount(app, () => [
    h('button', { onClick: () => items.update((list) => [...list, list.length]) }, 'Add'),
    h('ul', { style: 'margin: 0; padding: 0' }, h(For, { each: items }, (item) => h('li', null, `Item ${item}`))),
  ]);
  app.render();
  return app;
}

async function openTools(app) {
  const { DevTools } = await loadDevTools();
  const panel = await open('', { width: 560, height: 640 });
  const screen = { shown: app.pixels() };
  const tools = new DevTools(panel, () => (screen.shown = tools.cover(app.pixels())));
  tools.watch(app);
  panel.render();
  const press = (label) => {
    const button = [...panel.document.querySelectorAll('button')].find((each) => (each.textContent || each.getAttribute('aria-label')) === label);
    const { x, y, width, height } = button.getBoundingClientRect();
    panel.mouse.click(x + width / 2, y + height / 2);
    panel.render();
  };
  const colorOnScreen = (x, y) => [...screen.shown.data.subarray((y * 300 + x) * 4, (y * 300 + x) * 4 + 3)];
  return { tools, panel, press, colorOnScreen };
}

const STEPS = [
  (app) => app.mouse.click(10, 10),
  (app) => app.mouse.move(50, 40),
  (app) => app.clock.advance(20),
  (app) => app.clock.advance(100),
  (app) => Array.from({ length: 12 }, () => app.mouse.click(10, 10)),
  (app) => app.mouse.wheel(0, 40),
  (app) => app.resize(300, 220),
  () => {},
];

test("the app's counts and pixels are the same with DevTools open and closed", async () => {
  const [plain, watched] = [await openApp(), await openApp()];
  const { tools, panel, press } = await openTools(watched);
  press('Flash paint');
  for (const step of STEPS) {
    for (const app of [plain, watched]) step(app);
    // With the app's changes still waiting, which is when a careless read would lay them out.
    press('Pick element');
    tools.pointAt({ x: 20, y: 60 });
    tools.pickAt({ x: 20, y: 40 });
    expect(workOf(watched.render())).toEqual(workOf(plain.render()));
    expect(pixelDifference(watched, plain)).toBeNull();
    expect(watched.nextFrameAt).toBe(plain.nextFrameAt);
    press('Counters');
  }
  expect(plain.perf.total().get('boxes_laid_out')).toBeGreaterThan(20);
  expect(panel.document.querySelectorAll('.frame').length).toBeGreaterThanOrEqual(STEPS.length - 1);
});

test('the panel shows the latest frame, or the one that was clicked', async () => {
  const app = await openApp();
  const { panel, press } = await openTools(app);
  app.mouse.click(10, 10);
  const added = app.render();
  app.resize(300, 220);
  app.render();
  expect(find(panel, '#causes').textContent).toContain('viewport resized to 300x220');
  press(`Frame ${added.index}`);
  expect(find(panel, '#causes').textContent).toMatch(/li inserted into ul.*because of signal "items" written/);
  press('Counters');
  expect(find(panel, '#counters').textContent).toContain(`boxes_laid_out${added.get('boxes_laid_out')}`);
  press('Latest');
  expect(find(panel, 'h1').textContent).toBe(`Frame ${added.index + 1}`);
});

test('a flash tints what was repainted and goes out by itself, and then nothing asks for a frame', async () => {
  const app = await openApp();
  const { panel, press, colorOnScreen } = await openTools(app);
  press('Flash paint');
  find(app, 'li').style.background = 'black';
  app.render();
  expect([colorOnScreen(250, 40), colorOnScreen(250, 150)]).toEqual([[64, 0, 32], [255, 255, 255]]);
  panel.clock.advance(1000);
  panel.render();
  expect(colorOnScreen(250, 40)).toEqual([0, 0, 0]);
  app.render();
  for (const page of [app, panel]) expect([page.nextFrameAt, page.clock.nextTimerAt]).toEqual([Infinity, Infinity]);
});

test('the picker outlines an element, and shows its box and rules as they change', async () => {
  const app = await openApp();
  const { tools, panel, press, colorOnScreen } = await openTools(app);
  press('Pick element');
  tools.pointAt({ x: 250, y: 40 });
  expect(colorOnScreen(250, 30)).toEqual([30, 120, 255]);
  tools.pickAt({ x: 250, y: 40 });
  expect(colorOnScreen(250, 30)).toEqual([255, 255, 255]);
  expect(find(panel, '#element').textContent).toMatch(/^lihtml > body > ulBoxcontent292 x 20padding2 4 2 4.*li \(<html>:3\)/);
  find(app, 'li').style.height = '33px';
  app.render();
  expect(find(panel, '#element').textContent).toContain('content292 x 33');
  find(app, 'li').remove();
  app.render();
  expect(find(panel, '#element').textContent).toContain('Pick element');
});

test('it keeps 120 frames, and leaves the app as it found it, whichever closes first', async () => {
  const app = await openApp();
  const first = await openTools(app);
  for (let index = 0; index < 130; index++) {
    find(app, 'li').style.width = `${index}px`;
    app.render();
  }
  expect(first.panel.document.querySelectorAll('.frame')).toHaveLength(120);
  first.panel.close();
  expect(app.isExplaining).toBe(false);
  const second = await openTools(app);
  app.close();
  expect(find(second.panel, 'h1').textContent).toBe('No frames yet');
});
