import { expect, it } from 'vitest';
import { boxOf, find, open } from '../support/pages.ts';

const CONTENT = '<div style="width: 40px; height: 30px"></div>';

it.each([
  ['', 'width: calc-size(auto, size / 2)', [100, 30]],
  ['', 'width: calc-size(max-content, size * 2); padding: 5px', [90, 40]],
  ['', 'width: calc-size(max-content, size * 2); padding: 5px; box-sizing: border-box', [100, 40]],
  ['', 'width: calc-size(50%, size + 10%)', [120, 30]],
  ['', 'width: calc-size(any, 25px)', [25, 30]],
  ['', 'height: calc-size(auto, round(up, size, 25px))', [200, 50]],
  ['', 'max-width: calc-size(min-content, size + 1em); max-height: calc-size(max-content, size - 10px)', [56, 20]],
  ['display: flex', 'width: calc-size(auto, size + 5px)', [45, 30]],
  ['display: flex; width: 0', 'min-width: calc-size(auto, size + 5px)', [45, 30]],
  ['width: calc-size(auto, size / 2)', 'width: inherit', [50, 30]],
])('in {%s}, %s', async (outer, inner, expected) => {
  const page = await open(`<div style="${outer}"><div id=x style="${inner}">${CONTENT}</div></div>`, { width: 200 });
  expect(boxOf(page, '#x').slice(2)).toEqual(expected);
});

it('lays out again when only the calculation changes', async () => {
  const page = await open('<div id=x style="width: calc-size(auto, size / 2)"></div>', { width: 200 });
  expect(boxOf(page, '#x')[2]).toBe(100);
  find(page, '#x').style.width = 'calc-size(auto, size / 4)';
  expect(boxOf(page, '#x')[2]).toBe(50);
});
