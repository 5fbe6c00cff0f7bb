import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { bundle } from '../platform/scratch.ts';
import { eventually, startApp } from '../shell/app-process.ts';
import { reasonToSkip, startScreen } from '../shell/screen.ts';

const APP = `
  const box = h('div', { style: 'width: 100px; height: 100px; background: black', onClick: () => log('click') });
  const app = await run(() => [h('style', null, 'body { margin: 0 }'), box], { title: 'Test', width: 300, height: 200 });
  app.page.document.addEventListener('keydown', ({ key }) => log('key ' + key));
  await app.closed;
  log('closed');`;

let built;
beforeAll(() => void (built = bundle('devtools-test')));

test('an app does not load the code of DevTools', () => {
  const textOf = (file) => readFileSync(join(built, file), 'utf8');
  const loaded = new Set(['shell.js']);
  for (const file of loaded) for (const [, next] of textOf(file).matchAll(/(?:from|^import) "\.\/(.*?)"/gm)) loaded.add(next);
  const holders = readdirSync(built).filter((file) => file.endsWith('.js') && textOf(file).includes('Flash paint'));
  expect([loaded.size > 1, holders.length, loaded.has(holders[0])]).toEqual([true, 1, false]);
});

test.for(['sdl', 'x11'])('F12 opens and closes a second window, whose picker takes the pointer, through %s', async (backend, { skip }) => {
  const reason = reasonToSkip(backend);
  if (reason) skip(reason);
  const screen = await startScreen();
  const app = startApp(built, APP, { ...screen.env, RINCH_BACKEND: backend });
  const window = await screen.findWindow('Test');
  const openTools = async () => {
    await screen.xdotool('windowfocus', '--sync', window, 'mousemove', 200, 150, 'key', 'F12');
    const tools = await screen.findWindow('DevTools');
    await screen.xdotool('windowmove', '--sync', tools, 400, 0);
    return tools;
  };
  await screen.xdotool('windowmove', '--sync', window, 0, 0);
  const tools = await openTools();

  const idleButton = '#ffffff';
  await eventually(() => screen.colorAt(852, 25)).toBe(idleButton);
  await screen.xdotool('mousemove', 896, 25, 'click', 1);
  await eventually(() => screen.colorAt(852, 25)).not.toBe(idleButton);
  // As a window manager would. SDL gives a press's capture to the window that has the focus.
  await screen.xdotool('windowfocus', '--sync', window);
  await eventually(async () => (await screen.xdotool('mousemove', 51, 50, 'mousemove', 50, 50), screen.colorAt(50, 0))).toBe('#1e78ff');
  await screen.xdotool('click', 1);
  await eventually(() => screen.colorAt(50, 0)).toBe('#000000');
  await screen.xdotool('mousemove', 60, 60, 'click', 1);
  await eventually(app.lines).toEqual(['click']);

  await screen.xdotool('windowfocus', '--sync', tools, 'key', 'F12');
  await eventually(() => screen.colorAt(852, 25)).toBe('#000000');
  await openTools();
  await screen.pressCloseButton(window);
  expect(await app.ended).toBe(0);
  expect(app.lines()).toEqual(['click', 'closed']);
  expect(app.output.stderr.match(/repaint_full_first_frame/g)).toHaveLength(1);
});
