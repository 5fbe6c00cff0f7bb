import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { Counter, PerfCounters } from '../../crates-ts/perf/index.ts';
import { expectFrame } from '../../crates-ts/testing/index.ts';
import { bundle, folderWith, PROJECT, runNode } from './scratch.ts';

describe('inline', () => {
  const perf = new PerfCounters();
  perf.add(Counter.BoxesLaidOut, 1);
  perf.add(Counter.WordsShaped, 3);
  perf.add(Counter.TimeLayoutNs, 999);
  const frame = perf.endFrame();

  test('times are left out', () => expectFrame(frame, { words_shaped: 3, boxes_laid_out: 1 }));

  test('a failure lists what moved, and then the frame', () => {
    expect(() => expectFrame(frame, { boxes_laid_out: 2, hit_tests: 1 })).toThrow([
      '  words_shaped: 3 (baseline 0)', '  boxes_laid_out: 1 (baseline 2)', '  hit_tests: 0 (baseline 1)',
      'The frame:', '{', '  words_shaped: 3,', '  boxes_laid_out: 1,', '}',
    ].join('\n'));
  });

  test.each([
    [{ boxes_layed_out: 0 }, /no counter boxes_layed_out/], ['../a', /cannot name a baseline/], [undefined, /needs the counts/],
  ])('%j is refused', (expected, message) => expect(() => expectFrame(frame, expected)).toThrow(message));
});

describe('against files, in a project of its own', () => {
  let testing;
  beforeAll(() => void (testing = join(bundle('testing-test'), 'testing.js')));

  /** A project whose one test expects frames with these counts of hit tests, each under its name. */
  function project(frames, files = {}) {
    const cwd = folderWith({
      'package.json': '{ "type": "module" }',
      'test/a.test.js': `
        import { test } from 'vitest';
        import { Counter, expectFrame, openPage } from ${JSON.stringify(testing)};
        test.each(${JSON.stringify(frames)})('%s', async (name, count) => {
          const { perf } = await openPage({ html: '', pixels: false });
          perf.reset();
          perf.add(Counter.HitTests, count);
          expectFrame(perf.endFrame(), name);
        });`,
      'vitest.config.js':
        `export default { cacheDir: '.cache', test: { testTimeout: 100000, server: { deps: { external: [/build/] } } } };`,
      ...files,
    });
    symlinkSync(join(PROJECT, 'node_modules'), join(cwd, 'node_modules'));
    return {
      vitest: (flags, env) => runNode(['node_modules/vitest/vitest.mjs', 'run', ...flags], { cwd, env }),
      read: (name) => (existsSync(join(cwd, 'baselines', name)) ? readFileSync(join(cwd, 'baselines', name), 'utf8') : null),
    };
  }
  const noted = JSON.stringify({ version: 1, note: 'one is waste', counters: { hit_tests: 2 } });

  test('only -u writes, it keeps the note, and CI never writes', async () => {
    const { vitest, read } = project([['list/old', 1], ['list/new', 5]], { 'baselines/list/old.json': noted });
    for (const { status, stderr } of [await vitest([]), await vitest(['-u'], { CI: 'true' })]) {
      expect([status, read('list/old.json'), read('list/new.json')]).toEqual([1, noted, null]);
      expect(stderr).toMatch(/hit_tests: 1 \(baseline 2\)[^]*one is waste[^]*there is no baseline baselines\/list\/new.json/);
    }
    expect((await vitest(['-u'])).status).toBe(0);
    expect(read('list/old.json')).toBe('{\n  "version": 1,\n  "note": "one is waste",\n  "counters": {\n    "hit_tests": 1\n  }\n}\n');
    const { status, stdout } = await vitest([], { CI: 'true', PERF_BASELINE_PRINT: '1' });
    expect([status, stdout]).toEqual([0, expect.stringContaining('(list/new)\n{\n  hit_tests: 5,\n}')]);
  });

  test('-u overwrites no file that it does not understand, and lets no two frames share a name', async () => {
    const files = { 'baselines/later.json': '{ "version": 2 }', 'baselines/conflict.json': `<<<<<<< HEAD\n${noted}` };
    const { vitest, read } = project([['later', 1], ['conflict', 1], ['twice', 1], ['twice', 2]], files);
    const { stderr } = await vitest(['-u']);
    expect(stderr).toMatch(/needs a later rinch-ts[^]*cannot use the baseline .*conflict.json[^]*has the name "twice" too/);
    expect([read('later.json'), read('conflict.json')]).toEqual(Object.values(files));
  });
});
