import { expect, onTestFinished, test } from 'vitest';
import { film } from '../../apps/video/film.js';
import { YuvFrame } from '../../apps/video/yuv-frame.js';
import { openPage } from '../../crates-ts/testing/index.ts';
import { open } from '../support/pages.ts';
import { LIST, SIZE, STEPS } from '../web/pages.ts';

test('converting only the damage gives each frame of the film', async () => {
  const [width, height] = [640, 360];
  const page = await openPage({ file: 'apps/video/scene.html', width, height });
  onTestFinished(() => page.close());
  const wrong = [];
  let frames = 0;
  for (const planes of film(page, { seconds: 3, rate: 5 })) {
    const whole = new YuvFrame(width, height);
    whole.update(page.pixels(), [{ x: 0, y: 0, width, height }]);
    if (Buffer.compare(planes, whole.planes) !== 0) wrong.push(frames);
    frames++;
  }
  expect([frames, wrong]).toEqual([15, []]);
  expect(page.perf.total().toJSON()).toMatchObject({ repaint_full: 1, repaint_partial: 14 });
});

test('a host that copies only the damage has each frame, through scrolls and a resize', async () => {
  const page = await open(LIST, SIZE);
  let copy = new Uint8ClampedArray(0);
  page.onPresent(({ width, data }, damage) => {
    if (copy.length !== data.length) copy = new Uint8ClampedArray(data.length);
    for (const area of damage) {
      for (let y = area.y; y < area.y + area.height; y++) {
        const start = 4 * (y * width + area.x);
        copy.set(data.subarray(start, start + 4 * area.width), start);
      }
    }
  });
  for (const step of [...STEPS, () => page.resize(400, 300, 1.5), ...STEPS]) {
    step(page);
    page.render();
    expect(Buffer.compare(Buffer.from(copy.buffer), Buffer.from(page.pixels().data.buffer))).toBe(0);
  }
  expect(page.perf.total().toJSON()).toMatchObject({ repaint_full_resize: 1, scrolled_px: expect.toSatisfy((count) => count > 0) });
});
