import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { FrameMonitor } from '../../crates-ts/node/api.ts';
import { FRAME_INTERVAL } from '../../crates-ts/page/index.ts';
import { TraceRing } from '../../crates-ts/perf/index.ts';
import { folderWith } from '../platform/scratch.ts';
import { drive } from '../support/loop.ts';
import { find, open } from '../support/pages.ts';

const MARKUP = '<style>p { margin: 0; height: 50px } p:hover { background: gold }</style><p>secret one</p><p>secret two</p><input id=secret>';

afterEach(() => void (vi.restoreAllMocks(), vi.unstubAllEnvs()));

/** A page under a loop, on a clock that only the test moves. A present takes `costs.present`. */
async function running() {
  const page = await open(MARKUP);
  const driver = drive(page);
  const costs = { present: 2 };
  vi.spyOn(performance, 'now').mockImplementation(() => driver.time.time);
  page.onPresent(() => (driver.time.time += costs.present));
  let turn = 0;
  const change = (cost = 2) => {
    costs.present = cost;
    find(page, 'p').textContent = `secret ${turn++}`;
    driver.pass(200);
  };
  return { page, change, ...driver };
}

test('mean, p95 and frames over budget are of the history alone', async () => {
  const { page, change } = await running();
  const [long, short] = [new FrameMonitor(page), new FrameMonitor(page, { history: 3, budget: 19 })];
  for (let cost = 1; cost <= 20; cost++) change(cost);
  const spread = (mean, p95, max) => ({ mean: expect.closeTo(mean), p95: expect.closeTo(p95), max: expect.closeTo(max) });
  expect(long.summary()).toEqual({ frames: 20, overBudget: 4, time: spread(10.5, 19, 20), latency: null });
  expect(short.summary()).toMatchObject({ frames: 3, time: spread(19, 20, 20) });

  short.stop();
  long.reset();
  change(100);
  expect([long.summary().frames, short.summary().time.max]).toEqual([1, expect.closeTo(20)]);
});

test('a monitor asks for no frame and moves no counter', async () => {
  const hover = async (isWatched) => {
    const { page, loop, pass, frame } = await running();
    if (isWatched) new FrameMonitor(page).summary();
    expect([pass(1000), loop.isIdle]).toEqual([[], true]);
    loop.moveMouse(10, 10);
    return frame().summaryLine().split('|')[1];
  };
  expect(await hover(true)).toBe(await hover(false));
});

test('latency runs from the first of the merged moves, through the wait for a turn, to the present', async () => {
  const { page, loop, pass, time } = await running();
  const monitor = new FrameMonitor(page);
  find(page, 'p').remove();
  const slot = 2 * FRAME_INTERVAL;
  pass(0);
  pass(5);
  const arrived = time.time;
  loop.moveMouse(10, 10);
  pass(5);
  loop.moveMouse(10, 20);
  pass(100);
  expect(monitor.frames.map(({ latency }) => latency)).toEqual([null, expect.closeTo(slot - arrived + 2)]);
  expect(monitor.frames[1].time).toBeCloseTo(2);
});

test("an input's listeners are part of its frame, and one that changes nothing belongs to no frame", async () => {
  const { page, loop, pass, time, change } = await running();
  const monitor = new FrameMonitor(page);
  page.document.addEventListener('keydown', ({ key }) => {
    time.time += 30;
    if (key === 'a') find(page, 'p').remove();
  });
  loop.dispatch(() => page.keyboard.down('b'));
  pass(5000);
  change();
  loop.dispatch(() => page.keyboard.down('a'));
  pass(100);
  const shown = monitor.frames.filter(({ stats }) => stats.get('repainted_px') > 0);
  expect(shown).toMatchObject([{ time: expect.closeTo(2), latency: null }, { time: expect.closeTo(32), latency: expect.closeTo(32) }]);
});

test.each([[{ history: 0 }, 'history must be'], [{ budget: '16' }, 'budget must be']])('%o is refused', async (options, message) => {
  const page = await open('');
  expect(() => new FrameMonitor(page, options)).toThrow(message);
});

test('a trace keeps the latest frames, and ties an input to the one that showed it', async () => {
  const { page, loop, frame, change } = await running();
  const ring = new TraceRing(3);
  ring.record(page.perf.timeline);
  for (let turn = 0; turn < 5; turn++) change();
  loop.moveMouse(10, 10);
  const { index } = frame();
  const { traceEvents } = ring.toJSON();
  const frames = traceEvents.filter(({ name }) => name === 'frame');
  expect(frames.map(({ args }) => args.frame)).toEqual([index - 2, index - 1, index]);
  expect(frames[2]).toMatchObject({ ph: 'X', dur: 2000, args: { repainted_px: 40_000 } });
  expect(new Set(traceEvents.filter(({ cat }) => cat === 'stage').map(({ name }) => name))).toEqual(new Set(['style', 'layout', 'paint', 'present']));
  const input = traceEvents.find(({ name }) => name === 'mouse move');
  expect(input.args).toEqual({ frame: index, latency_ms: expect.closeTo(2) });
  const [from, to] = traceEvents.filter(({ name }) => name === 'shown by');
  expect([from, to]).toMatchObject([{ ph: 's', ts: input.ts }, { ph: 'f', ts: frames[2].ts, id: from.id }]);
  expect(traceEvents.findLast(({ name }) => name === 'lines_built')).toMatchObject({ ph: 'C', args: { count: 0 } });
});

let copies = 0;

async function openTraced(file) {
  vi.stubEnv('RINCH_TRACE', file);
  // The variable is read once. A query makes a copy of the module, and leaves the one that other tests share alone.
  const { traceIfAsked } = await import(/* @vite-ignore */ `../../crates-ts/node/trace-file.ts?copy=${++copies}`);
  vi.unstubAllEnvs();
  const page = await open(MARKUP);
  traceIfAsked(page);
  onTestFinished(() => page.close());
  return page;
}

test("RINCH_TRACE is written when the page closes, with none of the page's text or the user's", async () => {
  const folder = folderWith({});
  const page = await openTraced(join(folder, 'out.json'));
  page.explain();
  find(page, 'input').focus();
  page.keyboard.type('Z');
  page.keyboard.insertText('secret');
  page.render();
  page.close();
  const text = readFileSync(join(folder, 'out.json'), 'utf8');
  const inputs = JSON.parse(text).traceEvents.filter(({ ph, cat }) => ph === 'X' && cat === 'input');
  expect(inputs.map(({ name }) => name)).toEqual(['key down', 'key up', 'text input']);
  expect(text).not.toMatch(/secret|Z/);
});

test('a trace that cannot be written is reported, and the program goes on', async () => {
  const page = await openTraced(join(folderWith({}), 'missing', 'out.json'));
  const write = vi.spyOn(process.stderr, 'write').mockImplementation(() => true);
  page.close();
  expect(write.mock.calls[0][0]).toContain('cannot write RINCH_TRACE');
});
