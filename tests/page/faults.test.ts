import { describe, expect, test } from 'vitest';
import { openPage } from '../../crates-ts/testing/index.ts';
import { expectFresh } from '../support/fresh.ts';
import { isCollected } from '../support/garbage.ts';
import { find, rendered } from '../support/pages.ts';

describe('after a throw in the middle of a frame, the next is right', () => {
  const SIZE = { width: 200, height: 200 };
  const markup = `<style>.on p { color: red; padding: 3px } .on li::before { content: counter(list-item) }
    .on td { font-size: 20px }</style>
    <main><p>Some <b>text</b><div style="display: flex"><i>a</i><input value=b></div><ol><li>c<li>d</ol><table><tr><td>e<td>f</table>
    <div style="height: 20px; overflow: auto; position: relative"><p>g<p style="position: absolute">h<p>i</div></main>`;

  /** Every loop counts its work, so a counter that throws stops the frame in any of them. Says whether the frame got that far. */
  function renderFailingAt(page, step) {
    const { add } = page.perf;
    let steps = 0;
    page.perf.add = function (...args) {
      if (steps++ === step) throw new RangeError('out of memory');
      add.apply(this, args);
    };
    try {
      page.render();
      return false;
    } catch (error) {
      expect(error.message).toBe('out of memory');
      return true;
    } finally {
      page.perf.add = add;
    }
  }

  test('wherever the engine is stopped', async () => {
    let step = 0;
    for (let hasFailed = true; hasFailed; step += 13) {
      const page = await rendered(markup, SIZE);
      find(page, 'div[style*=auto]').scrollTop = 5;
      page.render();
      find(page, 'main').className = 'on';
      find(page, 'ol').prepend(page.document.createElement('li'), 'new');
      hasFailed = renderFailingAt(page, step);
      expect(page.needsFrame).toBe(hasFailed);
      await expectFresh(page);
      expect(find(page, 'div[style*=auto]').scrollTop).toBe(5);
      page.close();
    }
    expect(step).toBeGreaterThan(100);
  });

  test.each([
    ['a presenter', (page, fail) => page.onPresent(fail)], ['a frame listener', (page, fail) => page.perf.onFrame(fail)],
  ])('when %s throws', async (_name, listen) => {
    const page = await rendered(markup, SIZE);
    const stop = listen(page, () => expect.fail('no more'));
    find(page, 'main').className = 'on';
    expect(() => page.render()).toThrow('no more');
    stop();
    await expectFresh(page);
  });
});

describe('a closed page', () => {
  const nothing = () => {};
  const CALLS = {
    render: [], runCallbacks: [], explain: [], settled: [], pixels: [], png: [], dumpLayout: [], resize: [1, 1], setColorScheme: ['dark'],
    setReducedMotion: [true], setFocused: [false], markSceneDirty: [], invalidate: [], dropCaches: [], onWake: [nothing],
    onPresent: [nothing], onClose: [nothing], 'clock.advance': [1], 'clock.advanceAsync': [1], 'mouse.move': [1, 1], 'mouse.down': [],
    'mouse.up': [], 'mouse.click': [1, 1], 'mouse.dblclick': [1, 1], 'mouse.wheel': [0, 1], 'mouse.leave': [], 'keyboard.down': ['a'],
    'keyboard.up': ['a'], 'keyboard.press': ['a'], 'keyboard.type': ['a'], 'keyboard.insertText': ['a'], 'keyboard.compose': ['a'],
  };

  test('refuses every method', async () => {
    const page = await rendered('<p>x');
    page.close();
    for (const [path, args] of Object.entries(CALLS)) {
      const [method, part] = path.split('.').reverse();
      await expect((async () => (page[part] ?? page)[method](...args))(), path).rejects.toMatchObject({ code: 'page-closed' });
    }
  });

  test('keeps its counts, diagnostics and nodes, and may be closed again', async () => {
    const page = await rendered('<p style="colr: red">x');
    page.close();
    page.close();
    expect([page.perf.frames, page.diagnostics.length, find(page, 'p').textContent, page.needsFrame]).toEqual([1, 1, 'x', false]);
  });

  test('is closed even if a listener throws', async () => {
    const page = await rendered('<p>x');
    page.onClose(() => expect.fail('no more'));
    expect(() => page.close()).toThrow('no more');
    expect(() => page.mouse.move(1, 1)).toThrow('the page is closed');
  });
});

describe('nothing holds on to a page', () => {
  const html = `<style>@font-face { font-family: Own; src: url(fonts/JetBrainsMono-Bold.ttf) }
    p { font-family: Own; animation: a 1s infinite }
    @keyframes a { to { opacity: 0 } } p:hover, :has(> b) { color: red }</style><p>text <b>é</b><input value=a><svg><circle r=5 /></svg>
    <img src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'><text y='9'>a</text></svg>">
    <script>setInterval(() => {}, 9)</script>`;

  async function usedPage(options, end) {
    const page = await openPage({ html, root: '.', ...options });
    page.mouse.click(20, 25);
    page.document.querySelector('input').focus();
    page.keyboard.type('b');
    page.window.setTimeout(() => {}, 1000);
    await page.png();
    end(page);
    return new WeakRef(page.document);
  }

  test.each([
    ['that is closed', {}, (page) => page.close()],
    ['that is dropped', {}, () => {}],
    ['with scripts that is closed', { scripts: true }, (page) => page.close()],
    ['with scripts that is dropped', { scripts: true }, () => {}],
  ])('%s', async (_name, options, end) => {
    const document = await usedPage(options, end);
    expect(await isCollected(document)).toBe(true);
  });
});
