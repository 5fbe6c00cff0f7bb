import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { run } from '../../crates-ts/shell/index.ts';
import { h } from '../../crates-ts/ui/index.ts';
import { bundle } from '../platform/scratch.ts';
import { open } from '../support/pages.ts';
import { eventually, startApp } from './app-process.ts';

describe('a process without a window', () => {
  let built;
  beforeAll(() => void (built = bundle('headless-test')));

  // Other systems always have a display.
  test.runIf(process.platform === 'linux')('says so in one line, runs its frame and ends', async () => {
    const app = startApp(built, "const app = await run(() => 'text'); log(app.backend, app.page.perf.frames); await app.closed; log('closed');");
    expect([await app.ended, app.lines()]).toEqual([0, ['headless 1', 'closed']]);
    expect(app.output.stderr).toMatch(/^rinch: running headless, as there is no display\n\[PERF\] frame 1: .*first_frame=1.*\n$/);
  });

  test('waits for timers and for the frames that they cause, but not for what moves for ever', async () => {
    const app = startApp(built, `
      const count = signal(0);
      const css = '@keyframes turn { to { rotate: 1turn } } p { animation: turn 100ms infinite }';
      const { page } = await run(() => [h('style', null, css), h('p', null, count), h('input', { autofocus: true })]);
      const again = () => page.window.requestAnimationFrame(again);
      again();
      await new Promise((resolve) => page.window.setTimeout(resolve, 1500));
      setTimeout(() => count.set(1), 50);`, { RINCH_HEADLESS: '1' });
    expect(await app.ended).toBe(0);
    expect(app.frames().filter((frame) => frame.signal_notifies)).toMatchObject([{ layouts_shaped: 1 }]);
  });

  test('outlives the reader of its log', async () => {
    const app = startApp(built, "const app = await run(() => 'text'); await app.closed; log('closed');", { RINCH_HEADLESS: '1' });
    app.child.stderr.destroy();
    expect([await app.ended, app.lines()]).toEqual([0, ['closed']]);
  });

  test.each([
    ['ends it, whatever else would keep it alive', '', 143, ['ready', 'closed']],
    ['is left to a program that listens for it', "process.on('SIGTERM', () => { log('mine'); process.exit(7); });", 7, ['ready', 'mine']],
  ])('a signal %s', async (_name, listening, status, lines) => {
    const script = `const app = await run(() => null); setInterval(() => {}, 9); ${listening} log('ready'); await app.closed; log('closed');`;
    const app = startApp(built, script, { RINCH_HEADLESS: '1' });
    await eventually(app.lines).toEqual(['ready']);
    app.child.kill('SIGTERM');
    expect([await app.ended, app.lines()]).toEqual([status, lines]);
  });
});

describe('run()', () => {
  function useEnvironment(variables) {
    const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
    for (const [name, value] of Object.entries({ RINCH_HEADLESS: '1', ...variables })) vi.stubEnv(name, value);
    onTestFinished(() => (write.mockRestore(), void vi.unstubAllEnvs()));
  }

  test('takes limits', async () => {
    await expect(run(() => null, { html: '<p>long', limits: { pageBytes: 3 } })).rejects.toMatchObject({ code: 'page-too-large' });
  });

  test('gives its options to the page, and closes with it', async () => {
    useEnvironment({ RINCH_SCALE: '2' });
    const listeners = process.listenerCount('SIGINT');
    const { page, closed } = await run(h('p', null, 'text'), { title: '<b>', width: 100, height: 50, colorScheme: 'dark' });
    expect([page.document.title, page.pixels().width, page.window.matchMedia('(prefers-color-scheme: dark)').matches]).toEqual(['<b>', 200, true]);
    page.close();
    await closed;
    expect(process.listenerCount('SIGINT')).toBe(listeners);
  });

  const nothing = () => null;
  test.each([
    ['run() takes a component', {}, () => run(Promise.resolve())],
    ['run() has no option "titel": it has title', {}, () => run(nothing, { titel: 'x' })],
    ['"width" must be a number above 0', {}, () => run(nothing, { width: 0 })],
    ['RINCH_BACKEND must be sdl or x11', { RINCH_BACKEND: 'gtk' }, () => run(nothing)],
    ['RINCH_SCALE must be a number', { RINCH_SCALE: 'big' }, () => run(nothing)],
    ['cannot open a window through x11: DISPLAY is not set', { RINCH_HEADLESS: '0', DISPLAY: '' }, () => run(nothing, { backend: 'x11' })],
    ['give the option "fonts" to openPage()', {}, async () => run(await open(''), { fonts: [] })],
    ['`pixels: false`', {}, async () => run(await open('', { pixels: false }))],
    ['in the component', {}, () => run(() => { throw new Error('in the component'); })],
  ])('refuses: %s', async (message, variables, start) => {
    useEnvironment(variables);
    const listeners = process.listenerCount('SIGINT');
    await expect(start()).rejects.toThrow(message);
    expect(process.listenerCount('SIGINT')).toBe(listeners);
  });
});
