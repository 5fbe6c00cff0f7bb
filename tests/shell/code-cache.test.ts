import { readdirSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bundle } from '../platform/scratch.ts';
import { startApp } from './app-process.ts';

test('compiled code is saved once, saved again if it is broken, and changes no frame', async () => {
  const built = bundle('code-cache-test');
  const caches = () => readdirSync(built).filter((name) => name.endsWith('.cache')).map((name) => join(built, name));
  const start = async () => {
    const app = startApp(built, "await run(() => h('p', null, 'ちょっと café'), { systemFonts: false });", { RINCH_HEADLESS: '1' });
    expect(await app.ended).toBe(0);
    return { frames: app.frames(), savedAt: caches().map((path) => statSync(path).mtimeMs) };
  };
  const cold = await start();
  expect([cold.frames.length, cold.savedAt.length > 0]).toEqual([1, true]);
  expect(await start()).toEqual(cold);
  const [broken] = caches();
  truncateSync(broken, 1000);
  expect((await start()).frames).toEqual(cold.frames);
  expect(statSync(broken).size).toBeGreaterThan(1000);
});
