import { expect, test } from 'vitest';
import { Counter } from '../../crates-ts/node/index.ts';
import { openLayout } from './containers.ts';

/** Floats one below the other, 12px high, and from 1 to 7 characters wide in turn. */
const stair = (count) => Array.from({ length: count }, (_, index) => `<b style="float:left;clear:left">${'x'.repeat(1 + index % 7)}</b>`).join('');
const lines = (count) => '<u>a</u><br>'.repeat(count);
const indentsOf = (page) => [...page.document.querySelectorAll('u')].map((line) => line.getBoundingClientRect().x);

test.each([
  ['blocks', '<i><u>a</u></i>'.repeat(300)],
  ['one tall block', `<i><i>${lines(300)}</i></i>`],
  ['what overflows a low block', `<i style="height:1px">${lines(300)}</i>`],
  ['one tall paragraph', `<i style="position:relative"><span style="position:relative">${lines(300)}</span></i>`],
])('each line of %s meets its own float of many', async (_name, content) => {
  using page = await openLayout(stair(300) + content);
  expect(indentsOf(page)).toEqual(Array.from({ length: 300 }, (_, index) => 6 + 6 * (index % 7)));
});

test.each([
  ['a float', '<u style="float:right">a</u>', 299 * 12],
  ['a cleared block', 'a<u style="display:block;clear:left">a</u>', 300 * 12],
])('%s inside a block goes below the last of many floats before that', async (_name, content, top) => {
  using page = await openLayout(`${stair(300)}<i>${content}</i>`);
  expect(page.document.querySelector('u').getBoundingClientRect().y).toBe(top);
});

test.each([
  ['before as many blocks', (count) => stair(count) + '<i>a</i>'.repeat(count)],
  ['in one row', (count) => `<i style="width:1e6px">${'<b style="float:left">a</b>'.repeat(count)}`],
  ['beside a tall one', (count) => `<b style="float:right;height:1e6px">a</b>${stair(count)}`],
])('many floats %s take steps in line with their number', async (_name, markup) => {
  const stepsAt = async (count) => {
    using page = await openLayout(markup(count));
    return page.render().get(Counter.IndexSteps);
  };
  expect(await stepsAt(2000)).toBeLessThan(6 * await stepsAt(500));
});
