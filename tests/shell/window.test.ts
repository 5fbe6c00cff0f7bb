import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { bundle, folderWith } from '../platform/scratch.ts';
import { eventually, startApp, startNode } from './app-process.ts';
import { reasonToSkip, startScreen } from './screen.ts';

const [RED, GREEN, BLUE, WHITE, BLACK] = ['#ff0000', '#008000', '#0000ff', '#ffffff', '#000000'];

/** A 100px square that each click turns to the next colour, a field beside it, and a scroller below. */
const APP = `
  const count = signal(0);
  const at = (left, top) => 'position: absolute; width: 100px; height: 100px; left: ' + left + 'px; top: ' + top + 'px;';
  const tell = (event) => log(event.target.value.length > 99 ? 'length ' + event.target.value.length : 'value ' + event.target.value);
  const App = () => {
    onCleanup(() => log('cleaned up'));
    return [
      h('div', {
        style: () => at(0, 0) + 'cursor: pointer; user-select: none; background: ' + ['red', 'green', 'blue'][count() % 3],
        onClick: () => count.set(count() + 1),
        onDblClick: () => log('double click'),
        onContextMenu: () => { throw new Error('thrown by a handler'); },
        onAuxClick: async () => { throw new Error('thrown later'); },
      }),
      h('textarea', { style: at(150, 0) + 'white-space: pre', onInput: tell }),
      h('div', { style: at(0, 150) + 'overflow: auto' }, h('div', { style: 'height: 500px; border-top: 110px solid red; background: blue' })),
      h('div', { style: 'position: absolute; right: 0; bottom: 0; width: 20px; height: 20px; background: green' }),
    ];
  };
  const app = await run(App, { title: 'Test', width: 400, height: 300 });
  log('running on ' + app.backend);
  app.page.window.addEventListener('blur', () => log('blur'));
  process.on('SIGUSR2', () => { count.set(count() + 1); app.page.document.title = 'Größe — 大きさ ' + count(); });
  await app.closed;
  log('closed');`;

let built;
beforeAll(() => void (built = bundle('window-test')));

describe.each(['sdl', 'x11'])('a window through %s', (backend) => {
  const reason = reasonToSkip(backend);
  if (reason) console.warn(reason);
  let screen;
  beforeEach(async ({ skip }) => {
    if (reason) skip(reason);
    screen = await startScreen();
    await screen.xdotool('mousemove', 990, 790);
  });

  async function place(title, x = 0) {
    const window = await screen.findWindow(title);
    await screen.xdotool('windowmove', window, x, 0, 'windowfocus', window);
    return window;
  }

  async function launch(env = {}) {
    const app = startApp(built, APP, { ...screen.env, RINCH_BACKEND: backend, ...env });
    await eventually(() => app.output.stdout || app.output.stderr).toContain(`running on ${backend}`);
    const window = await place('Test');
    await shows(50, 50, RED);
    return { ...app, window, last: () => app.lines().at(-1) };
  }

  const shows = (x, y, color) => eventually(() => screen.colorAt(x, y)).toBe(color);
  const click = (x, y, button = 1) => screen.xdotool('mousemove', x, y, 'click', button);

  test('a click repaints and presents its own pixels alone, and then nothing happens', async () => {
    const app = await launch();
    expect(app.frames()[0]).toMatchObject({ repaint_full_first_frame: 1, surface_px: 400 * 300 });
    expect(app.frames()[0].present).toBeGreaterThan(0);
    expect([screen.colorAt(399, 299), screen.colorAt(300, 200), screen.colorAt(400, 299)]).toEqual([GREEN, WHITE, BLACK]);
    await screen.xdotool('mousemove', 50, 50);
    await sleep(500);
    // Presenting more than the damage would wipe this out.
    await screen.withClient(({ client }) => {
      const context = client.AllocID();
      client.CreateGC(context, app.window, { foreground: 0 });
      client.PolyFillRectangle(app.window, context, [290, 190, 20, 20]);
    });
    await click(50, 50);
    await shows(50, 50, GREEN);
    await eventually(() => app.frames().filter((frame) => frame.signal_notifies)).toMatchObject([{ effect_runs: 1, repaint_partial: 1 }]);
    const frame = app.frames().find((each) => each.signal_notifies);
    expect(frame.repainted_px).toBeLessThanOrEqual(102 * 102);
    expect(frame.boxes_laid_out).toBeUndefined();
    expect(screen.colorAt(300, 200)).toBe(BLACK);
    await sleep(500);
    const { length } = app.frames();
    await screen.xdotool('mousemove', 51, 51, 'mousemove', 52, 52);
    await sleep(1000);
    expect(app.frames()).toHaveLength(length);
  });

  test('double clicks, the wheel, the cursor, and handlers that throw', async () => {
    const app = await launch();
    await screen.xdotool('mousemove', 50, 50, 'click', '--repeat', 2, '--delay', 1, 1);
    await eventually(app.last).toBe('double click');
    await shows(50, 50, BLUE);
    const cursorHotSpot = () => screen.withClient(async ({ client }) => {
      const fixes = await new Promise((resolve) => client.require('fixes', (_error, extension) => resolve(extension)));
      const { xhot, yhot, width } = await new Promise((resolve) => fixes.GetCursorImage((_error, image) => resolve(image)));
      return [xhot, yhot, width].join();
    });
    const hand = await cursorHotSpot();
    await click(50, 50, 3);
    await eventually(() => app.output.stderr).toMatch(/thrown by a handler[^]*thrown later/);
    await shows(50, 160, RED);
    await click(50, 200, 5);
    await shows(50, 160, BLUE);
    await eventually(cursorHotSpot).not.toBe(hand);
  });

  test('typing, in other layouts too', async () => {
    const app = await launch();
    await click(200, 50);
    await screen.xdotool('type', 'Hi, 5!x');
    await screen.xdotool('key', 'BackSpace', 'Home', 'Delete', 'End');
    await eventually(app.last).toBe('value i, 5!');
    await eventually(() => app.frames().some((frame) => frame.layouts_shaped && frame.repaint_partial)).toBe(true);
    await screen.run('setxkbmap', 'de');
    // By keycode: ü, then AltGr with the keys of @ and €, then the dead acute and e.
    await screen.xdotool('key', 34, 'keydown', 108, 'key', 24, 26, 'keyup', 108, 'key', 21, 26);
    await eventually(app.last).toBe('value i, 5!ü@€é');
    await screen.run('setxkbmap', 'ru');
    // Control with the key of A selects all, whatever letter that types.
    await screen.xdotool('keydown', 37, 'key', 38, 'keyup', 37, 'key', 38);
    await eventually(app.last).toBe('value ф');
  });

  test('the clipboard is that of the system, for long texts too', async () => {
    const app = await launch();
    await click(200, 50);
    const copyAll = () => screen.xdotool('key', 'ctrl+a', 'ctrl+c');
    const clipboard = () => screen.run('xclip', '-o', '-selection', 'clipboard');
    await screen.offerText('naïve ☃');
    await screen.xdotool('key', 'ctrl+v', 'z');
    await eventually(app.last).toBe('value naïve ☃z');
    await copyAll();
    await eventually(clipboard).toBe('naïve ☃z');
    const long = `${'word '.repeat(100)}\n`.repeat(2400);
    await screen.offerText(long);
    await screen.xdotool('key', 'ctrl+v', 'z');
    await eventually(app.last).toBe(`length ${long.length + 1}`);
    await copyAll();
    await eventually(async () => (await clipboard()) === `${long}z`).toBe(true);
  });

  test('a copy may be larger than one request, and a program that asks for it may go before the answer', async () => {
    const app = startApp(built, `const { page } = await run(() => null); page.clipboard.writeText('x'.repeat(17_000_000));`, {
      ...screen.env, RINCH_BACKEND: backend,
    });
    const pastedLength = async () => (await screen.run('xclip', '-o', '-selection', 'clipboard')).length;
    await eventually(pastedLength).toBe(17_000_000);
    app.child.kill('SIGSTOP');
    await screen.withClient(async ({ client, root, ask }) => {
      const [clipboard, targets] = await Promise.all(['CLIPBOARD', 'TARGETS'].map((name) => ask('InternAtom', false, name)));
      const asker = client.AllocID();
      client.CreateWindow(asker, root, 0, 0, 1, 1);
      client.ConvertSelection(asker, clipboard, targets, targets, 0);
      client.DestroyWindow(asker);
      await ask('InternAtom', false, 'TARGETS');
      app.child.kill('SIGCONT');
      // This client stays, or the next would get its window's id, and with that the answer meant for it.
      expect(await pastedLength()).toBe(17_000_000);
    });
  });

  test.each(['before', 'during'])('a drag ends outside a window that lost the focus %s it; no drop is offered', async (when) => {
    const app = startApp(built, `
      const page = await openPage({ html: '<style>html:active { background: red }</style>', width: 200, height: 200 });
      await run(page, { title: 'Drag' });`, { ...screen.env, RINCH_BACKEND: backend });
    const window = await place('Drag');
    await shows(50, 50, WHITE);
    const takeFocus = () => screen.withClient(({ client, root }) => client.SetInputFocus(root, 0));
    if (when === 'before') await takeFocus();
    await screen.xdotool('mousemove', 50, 50, 'mousedown', 1);
    await shows(50, 50, RED);
    if (when === 'during') await takeFocus();
    await screen.xdotool('mousemove', 700, 500, 'mouseup', 1);
    await shows(50, 50, WHITE);
    const dropVersion = await screen.withClient(async ({ ask }) =>
      ask('GetProperty', 0, window, await ask('InternAtom', false, 'XdndAware'), 0, 0, 1));
    expect([dropVersion.data.length, app.child.exitCode]).toEqual([0, null]);
  });

  test('a resize is laid out, the title is followed, and a hidden window runs no frame', async () => {
    const app = await launch();
    await screen.xdotool('windowsize', app.window, 600, 500);
    await shows(599, 499, GREEN);
    expect(screen.colorAt(399, 299)).toBe(WHITE);
    await eventually(() => app.frames().at(-1)).toMatchObject({ repaint_full_resize: 1, surface_px: 600 * 500 });
    await screen.xdotool('windowunmap', '--sync', app.window);
    await eventually(app.last).toBe('blur');
    await sleep(500);
    const { length } = app.frames();
    app.child.kill('SIGUSR2');
    await eventually(() => screen.xdotool('getwindowname', app.window)).toBe('Größe — 大きさ 1\n');
    await sleep(300);
    expect(app.frames()).toHaveLength(length);
    await screen.xdotool('windowmap', '--sync', app.window);
    await shows(50, 50, GREEN);
    await shows(599, 499, GREEN);
    // The screen is read at once, while the frame's line may still be in the pipe.
    await eventually(() => app.frames().slice(length)).toMatchObject([{ repaint_partial: 1 }]);
  });

  test("it takes the desktop's scale", async () => {
    await screen.withClient(({ client, root }) => client.ChangeProperty(0, root, 23, 31, 8, 'Xft.dpi:\t192\n'));
    const app = await launch();
    await shows(799, 599, GREEN);
    expect([screen.colorAt(199, 199), screen.colorAt(200, 200)]).toEqual([RED, WHITE]);
    await click(190, 190);
    await shows(50, 50, GREEN);
    expect(app.frames()[0].surface_px).toBe(800 * 600);
  });

  test.each([
    ['the close button', (app) => screen.pressCloseButton(app.window), 0],
    ['Ctrl-C', (app) => app.child.kill('SIGINT'), 130],
    ['the destruction of the window', (app) => screen.withClient(({ client }) => client.DestroyWindow(app.window)), 0],
    ['the loss of the display', () => screen.stop(), 0],
  ])('%s ends the app cleanly', async (_name, end, status) => {
    const app = await launch({ RINCH_PERF: undefined });
    await end(app);
    expect([await app.ended, app.lines().slice(-2), app.output.stderr]).toEqual([status, ['cleaned up', 'closed'], '']);
  });

  test('windows are apart, and the process ends with the last', async () => {
    const app = startApp(built, `
      const show = async (title) => {
        const page = await openPage({ html: '<html style="background: red">', width: 200, height: 200 });
        page.render();
        page.document.addEventListener('click', () => (page.document.documentElement.style.background = 'blue'));
        return run(page, { title });
      };
      const apps = await Promise.all([show('One'), show('Two')]);
      await Promise.all(apps.map((app) => app.closed));
      (await show('Three')).close();
      log('done');`, { ...screen.env, RINCH_BACKEND: backend });
    const [one, two] = [await place('One'), await place('Two', 300)];
    await shows(50, 50, RED);
    await click(350, 50);
    await shows(350, 50, BLUE);
    await screen.pressCloseButton(two);
    await shows(350, 50, BLACK);
    expect(screen.colorAt(50, 50)).toBe(RED);
    await click(50, 50);
    await shows(50, 50, BLUE);
    await screen.pressCloseButton(one);
    expect([await app.ended, app.lines()]).toEqual([0, ['done']]);
  });

  test('rinch open shows each saved version', async () => {
    const html = (sheet) => `<!doctype html><link rel="stylesheet" href="${sheet}"><body style="height: 900px; border-top: 99px solid">`;
    const folder = folderWith({ 'page.html': html('a.css'), 'a.css': 'html { background: red }' });
    const save = (name, text) => {
      writeFileSync(join(folder, 'draft'), text);
      renameSync(join(folder, 'draft'), join(folder, name));
    };
    const command = startNode([join(built, 'cli.js'), 'open', 'page.html', '--backend', backend], screen.env, folder);
    const window = await place('page.html');
    await shows(50, 50, BLACK);
    await click(50, 50, 5);
    await shows(50, 50, RED);
    writeFileSync(join(folder, 'a.css'), 'html { background: green; colour: red }');
    await shows(50, 50, GREEN);
    await eventually(() => command.output.stderr).toMatch(/reloaded page.html\na.css:1.*colour/);
    for (const color of [BLUE, RED]) {
      save('a.css', `html { background: ${color} }`);
      await shows(50, 50, color);
    }
    rmSync(join(folder, 'page.html'));
    await eventually(() => command.output.stderr).toContain('cannot read page.html');
    expect(screen.colorAt(50, 50)).toBe(RED);
    save('page.html', html('later/b.css'));
    await shows(50, 50, WHITE);
    mkdirSync(join(folder, 'later'));
    save('later/b.css', 'html { background: blue }');
    await shows(50, 50, BLUE);
    await screen.pressCloseButton(window);
    expect(await command.ended).toBe(0);
  });
});

test('x11 serves where SDL is not installed', async ({ skip }) => {
  skip(reasonToSkip('x11') !== null, reasonToSkip('x11'));
  const screen = await startScreen();
  const script = 'const app = await run(() => null); log(app.backend); app.close();';
  const apps = [{}, { RINCH_SDL: '/no/such/libSDL2.so' }].map((env) => startApp(built, script, { ...screen.env, ...env }));
  expect(await Promise.all(apps.map((app) => app.ended))).toEqual([0, 0]);
  expect(apps.flatMap((app) => app.lines())).toEqual([reasonToSkip('sdl') ? 'x11' : 'sdl', 'x11']);
});

test("a worker's window leaves SDL to the main thread", async ({ skip }) => {
  skip(reasonToSkip('sdl') !== null, reasonToSkip('sdl'));
  const screen = await startScreen();
  const app = startApp(built, `
    import { once } from 'node:events';
    import { Worker, isMainThread } from 'node:worker_threads';
    const app = await run(() => null);
    if (isMainThread) await once(new Worker(new URL(import.meta.url)), 'exit');
    app.page.document.body.style.background = 'red';
    app.page.render();
    log(app.backend);
    app.close();`, { ...screen.env, RINCH_PERF: undefined });
  expect([await app.ended, app.lines().sort(), app.output.stderr]).toEqual([0, ['sdl', 'x11'], '']);
});
