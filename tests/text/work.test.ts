import { expect, test } from 'vitest';
import { expectFresh } from '../support/fresh.ts';
import { find, open, rendered } from '../support/pages.ts';

const TEXT_COUNTERS = ['layouts_shaped', 'words_shaped', 'shape_cache_hits', 'lines_built', 'lines_measured', 'ellipsis_builds'];

function textWork(page) {
  const counts = page.render().toJSON();
  return Object.fromEntries(TEXT_COUNTERS.filter((name) => counts[name] > 0).map((name) => [name, counts[name]]));
}

const PARAGRAPH = '<p style="width:70px">one two <b>three</b> two</p>';

test.each([
  ['width', '300px', { lines_built: 1 }],
  ['lineHeight', '3', { lines_built: 3 }],
  ['color', 'red', {}],
  ['textDecoration', 'underline', {}],
  ['width', 'min-content', { lines_built: 4, lines_measured: 5 }],
  ['fontSize', '8px', { layouts_shaped: 1, shape_cache_hits: 5, lines_built: 1 }],
])('the text work of a new %s, %s', async (property, value, work) => {
  const page = await rendered(PARAGRAPH);
  find(page, 'p').style[property] = value;
  expect(textWork(page)).toEqual(work);
});

test('an ellipsis is counted', async () => {
  const page = await open('<p style="width:30px;overflow:hidden;text-overflow:ellipsis">words</p>');
  expect(textWork(page)).toEqual({ layouts_shaped: 1, words_shaped: 2, lines_built: 1, ellipsis_builds: 1 });
});

test('an edit of one line of a long text shapes that line alone', async () => {
  const page = await rendered(`<pre>${'line\n'.repeat(500)}</pre>`);
  find(page, 'pre').firstChild.insertData(1252, 'x');
  expect(textWork(page)).toEqual({ layouts_shaped: 1, words_shaped: 1, lines_built: 1 });
});

test('a blurred shadow is rasterised once', async () => {
  const page = await open('<p style="text-shadow:0 0 4px red">abc</p>');
  expect(page.render().toJSON().text_shadow_masks_rasterised).toBe(3);
  find(page, 'p').style.background = 'gold';
  expect(page.render().toJSON()).toMatchObject({ repaint_partial: 1, text_shadow_masks_rasterised: 0 });
});

test('new padding parts letters that were kerned', async () => {
  const page = await rendered('A<span>V</span>');
  find(page, 'span').style.paddingLeft = '1px';
  await expectFresh(page);
});

test.each(['main{text-indent:20px;width:max-content}', 'main::first-line{color:red}', 'main::first-letter{font-size:30px}'])(
  'the first line moves with what comes first, for %s',
  async (rule) => {
    for (const content of ['one', '<div><div>one</div></div>']) {
      const page = await rendered(`<style>${rule}</style><main>${content}</main>`);
      find(page, 'main').insertAdjacentHTML('afterbegin', '<p>a</p>');
      await expectFresh(page);
      find(page, 'p').remove();
      await expectFresh(page);
    }
  },
);
