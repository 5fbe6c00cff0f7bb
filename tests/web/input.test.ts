import { devices } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { lacksChromium, useEngine } from './browser.ts';

const FORM = `<!doctype html><body style="margin: 0"><input style="width: 200px; height: 30px; margin-top: 40px">
  <a href="#" style="display: block; height: 30px">link</a><div style="height: 200px; overflow: auto"><p style="height: 9000px"></p></div>`;

const valueIn = (tab) => tab.evaluate(() => find('input').value);

describe.skipIf(lacksChromium)('a canvas in Chromium', () => {
  const { open } = useEngine('web-input');
  const openForm = async (options) => {
    const tab = await open(options);
    await tab.evaluate((html) => show(html), FORM);
    return tab;
  };

  test('takes the mouse, the keys and the clipboard, and shows the cursor', async () => {
    const tab = await openForm({ permissions: ['clipboard-read', 'clipboard-write'] });
    await tab.evaluate(() => Object.assign(canvas.style, { margin: '20px', border: '5px solid', padding: '5px' }));
    await tab.mouse.move(50, 120);
    await tab.waitForFunction(() => canvas.style.cursor === 'pointer');
    await tab.mouse.click(50, 85);
    await tab.keyboard.type('one twoo');
    await tab.keyboard.press('Backspace');
    expect(await valueIn(tab)).toBe('one two');
    await tab.keyboard.press('Control+Shift+ArrowLeft');
    await tab.keyboard.press('Control+x');
    await expect.poll(() => tab.evaluate(() => navigator.clipboard.readText()), { timeout: 60_000 }).toBe('two');
    await tab.evaluate(() => navigator.clipboard.writeText('<b>three</b>'));
    await tab.keyboard.press('Control+v');
    expect(await valueIn(tab)).toBe('one <b>three</b>');

    // Past the last of the page's stops, Tab leaves the canvas.
    const stops = [];
    for (let press = 0; press < 3; press++) {
      await tab.keyboard.press('Tab');
      stops.push(await tab.evaluate(() => (page.document.hasFocus() ? page.document.activeElement : document.activeElement).localName));
    }
    expect(stops).toEqual(['a', 'div', 'button']);
  });

  test('takes an input method, whose candidates go by the caret', async () => {
    const tab = await openForm({ hasTouch: true });
    const session = await tab.context().newCDPSession(tab);
    await tab.evaluate(() => {
      window.log = [];
      for (const type of ['compositionstart', 'compositionend']) page.document.addEventListener(type, ({ data }) => log.push(`${type} ${data}`));
    });
    await tab.mouse.click(50, 55);
    const compose = (text) => session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
    await compose('n');
    await compose('ni');
    expect(await valueIn(tab)).toBe('ni');
    await session.send('Input.insertText', { text: '你' });
    await compose('h');
    await compose('');
    await session.send('Input.insertText', { text: 'é' });
    expect(await valueIn(tab)).toBe('你é');
    expect(await tab.evaluate(() => log)).toEqual(['compositionstart ', 'compositionend 你', 'compositionstart ', 'compositionend ']);
    await tab.waitForFunction(() => {
      const { x, y } = document.activeElement.getBoundingClientRect();
      return x > 10 && x === page.caretPixels?.x && y === page.caretPixels.y;
    });
    // A press ends the word where it stands.
    await compose('ab');
    await tab.touchscreen.tap(3, 55);
    await compose('c');
    expect([await valueIn(tab), await tab.evaluate(() => log.slice(4))]).toEqual(['c你éab', ['compositionstart ', 'compositionend ab', 'compositionstart ']]);
  });

  test('leaves the browser the wheel that the page cannot use', async () => {
    const tab = await openForm();
    await tab.evaluate(() => (document.body.style.height = '3000px'));
    await tab.mouse.move(50, 200);
    await tab.mouse.wheel(0, 100);
    await tab.waitForFunction(() => find('div').scrollTop === 100);
    expect(await tab.evaluate(() => scrollY)).toBe(0);
    await tab.evaluate(() => show('<p>short'));
    await tab.mouse.move(600, 400);
    await tab.mouse.move(60, 200);
    await tab.mouse.wheel(0, 100);
    await tab.waitForFunction(() => scrollY > 0);
  });

  test('on a phone, scrolls by touch, flings, and asks for the keyboard only in a field', async () => {
    const tab = await openForm({ ...devices['Pixel 7'], deviceScaleFactor: 2, viewport: { width: 480, height: 600 } });
    const session = await tab.context().newCDPSession(tab);
    let timestamp = Date.now() / 1000;
    const touch = (type, y, seconds) => (
      session.send('Input.dispatchTouchEvent', { type, touchPoints: y ? [{ x: 100, y }] : [], timestamp: (timestamp += seconds) })
    );
    const swipe = async (pause) => {
      await touch('touchStart', 280, 1);
      for (const y of [250, 220, 190, 160]) await touch('touchMove', y, 0.02);
      await touch('touchEnd', null, pause);
    };
    await tab.evaluate(() => {
      window.log = [];
      for (const type of ['pointerdown', 'scrollend', 'click']) page.document.addEventListener(type, (event) => log.push(event.pointerType ?? type), true);
    });
    await swipe(0.5);
    await tab.waitForFunction(() => log.length === 2);
    expect(await tab.evaluate(() => [find('div').scrollTop, scrollY, canvas.width, log])).toEqual([120, 0, 960, ['touch', 'scrollend']]);
    await swipe(0.005);
    await tab.waitForFunction(() => log.length === 4);
    expect(await tab.evaluate(() => find('div').scrollTop)).toBeGreaterThan(500);

    const keyboardAfterTap = async (y) => (await tab.touchscreen.tap(50, y), tab.evaluate(() => document.activeElement.inputMode));
    expect([await keyboardAfterTap(20), await keyboardAfterTap(55)]).toEqual(['none', 'text']);
    expect(await tab.evaluate(() => page.window.matchMedia('(pointer: coarse)').matches)).toBe(true);
  });

  test('follows the canvas’s size, the display’s scale and the colour scheme', async () => {
    const tab = await openForm();
    const session = await tab.context().newCDPSession(tab);
    const waitFor = (state) => tab.waitForFunction((wanted) => (
      [page.window.innerWidth, page.window.innerHeight, canvas.width, canvas.offsetWidth].join() === wanted
    ), state.join());
    await tab.emulateMedia({ colorScheme: 'dark' });
    await tab.waitForFunction(() => page.window.matchMedia('(prefers-color-scheme: dark)').matches);
    await session.send('Emulation.setDeviceMetricsOverride', { width: 600, height: 480, deviceScaleFactor: 2, mobile: false });
    await waitFor([480, 320, 960, 480]);
    await tab.evaluate(() => (canvas.style.width = '50%'));
    await waitFor([300, 200, 600, 300]);
    expect(await tab.evaluate(() => (view.close(), [canvas.width, canvas.style.cssText, document.querySelector('textarea')]))).toEqual([
      480, 'display: block; width: 50%;', null,
    ]);
  });

  test('has a pixel for each that it covers, between fractional edges, from its first frame', async () => {
    const tab = await open();
    const [first, covered] = await tab.evaluate(async () => {
      Object.assign(canvas.style, { marginLeft: '10.4px', width: '200.4px' });
      await show('<p>text');
      const covering = new Promise((observed) => new ResizeObserver(([entry]) => observed(entry.devicePixelContentBoxSize[0].inlineSize)).observe(canvas));
      return [canvas.width, await covering];
    });
    expect([first, covered]).toEqual([201, 201]);
  });

  test('runs frames while something moves, and then asks the browser for none', async () => {
    const tab = await open();
    await tab.evaluate(async () => {
      window.pending = new Set();
      const { setTimeout: start, clearTimeout: stop } = window;
      window.setTimeout = (...parts) => [...pending.add(start(...parts))].at(-1);
      window.clearTimeout = (id) => (pending.delete(id), stop(id));
      window.frames = 0;
      await show('<p>text</p>', { onFrame: () => window.frames++ });
      await find('p').animate({ translate: ['0', '99px'] }, 100).finished;
    });
    await tab.waitForFunction(() => pending.size === 0 && !page.needsFrame);
    const before = await tab.evaluate(() => frames);
    expect(before).toBeGreaterThan(1);
    await tab.evaluate(() => (find('p').textContent = 'changed'));
    await tab.waitForFunction(() => pending.size === 0);
    expect(await tab.evaluate(() => frames)).toBe(before + 1);
  });
});
