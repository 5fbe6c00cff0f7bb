// Controls are laid out from their inner parts, which a page can leave without boxes.
import { describe, expect, test } from 'vitest';
import { expectFresh } from '../support/fresh.ts';
import { boxOf, find, rendered } from '../support/pages.ts';

const TYPES = ['text', 'search', 'number', 'checkbox', 'range', 'color', 'date', 'time', 'submit', 'file'];
const CONTROLS = [
  ...TYPES.map((type) => `<input id=it type=${type} placeholder=a>`),
  '<textarea id=it>a</textarea>', '<select id=it><option>a</select>', '<select id=it size=3><option>a</select>', '<progress id=it></progress>',
  '<meter id=it></meter>', '<button id=it>a</button>', '<fieldset id=it><legend>a</legend>b</fieldset>', '<details id=it open>a</details>',
];

function use(page) {
  const [x, y] = boxOf(page, '#it');
  page.mouse.click(x + 2, y + 2);
  for (const key of ['1', 'ArrowDown', 'PageDown', 'End', 'Backspace', 'Escape']) page.keyboard.press(key);
  page.render();
}

describe.each(CONTROLS)('%s', (control) => {
  test('works with its content hidden, and shows it again', async () => {
    const page = await rendered(`<style>#it { width: 80px; height: 30px; box-sizing: border-box }</style>${control}`, { width: 200, height: 100 });
    find(page, '#it').style.contentVisibility = 'hidden';
    expect(boxOf(page, '#it').slice(2)).toEqual([80, 30]);
    use(page);
    await expectFresh(page);
    find(page, '#it').style.contentVisibility = '';
    await expectFresh(page);
  });

  test.each([7, 8, 9, 10])('works at the limit of depth, in %d boxes', async (depth) => {
    const options = { width: 200, height: 100, limits: { boxDepth: 12 } };
    const page = await rendered('<div>'.repeat(depth) + control, options);
    use(page);
    await expectFresh(page, { limits: options.limits });
  });
});
