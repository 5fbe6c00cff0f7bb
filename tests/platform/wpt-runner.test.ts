import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bundle, folderWith, runNode } from './scratch.ts';

const square = (color, head = '') => `<!doctype html>${head}<div style="width: 10px; height: 10px; background: ${color}"></div>`;
const MATCH = '<link rel=match href=/css/green-ref.html>';
const MISMATCH = '<link rel=mismatch href=green-ref.html>';

test('reftests are run against the expected failures', async () => {
  const cwd = folderWith({
    'wpt/fonts/ahem.css': '',
    'wpt/css/green-ref.html': square('#008000'),
    'wpt/css/support/part.html': square('red', MATCH),
    'wpt/css/same.html': square('#008000', MATCH),
    'wpt/css/near.html': square('#008200', MATCH),
    'wpt/css/fuzzy.html': square('#008200', `${MATCH}<meta name=fuzzy content="green-ref.html:totalPixels=0-100;maxDifference=1-2">`),
    'wpt/css/too-fuzzy.html': square('#008200', `${MATCH}<meta name=fuzzy content="0-2;0-99">`),
    'wpt/css/either.html': square('#008000', `<link rel=match href=near.html>${MATCH}`),
    'wpt/css/unlike.html': square('red', MISMATCH),
    'wpt/css/alike.html': square('#008000', MISMATCH),
    'wpt/css/lost.html': square('red', '<link rel=match href=none.html>'),
    'wpt/css/scripted.html': square('red', `${MATCH}<script></script>`),
  });
  const runner = join(bundle('wpt-test', 'crates-ts/bench/wpt'), 'main.js');
  const wpt = (...flags) => runNode([runner, 'wpt/css', '-j', '1', ...flags], { cwd });
  const listed = () => readFileSync(join(cwd, 'baselines/wpt-failures.txt'), 'utf8').trim().split('\n').slice(1);

  expect(await wpt('--update')).toMatchObject({ status: 0, stdout: expect.stringContaining('4 of 8 pass') });
  expect(listed()).toEqual(['css/alike.html', 'css/lost.html', 'css/near.html', 'css/too-fuzzy.html']);
  expect((await wpt()).status).toBe(0);

  writeFileSync(join(cwd, 'wpt/css/same.html'), square('red', MATCH));
  writeFileSync(join(cwd, 'wpt/css/near.html'), square('#008000', MATCH));
  expect(await wpt()).toMatchObject({ status: 1, stdout: expect.stringMatching(/FAIL css\/same.html: .*100 pixels differ/) });
  await wpt('--filter', 'near', '--update');
  expect(listed()).toEqual(['css/alike.html', 'css/lost.html', 'css/too-fuzzy.html']);
});
