import { expect, test } from 'vitest';
import { boxOf, colorAt, expectSameLook, find, pixelDifference, rendered } from '../support/pages.ts';

const STYLE = '<style>body > :not(style) { display: block; margin: 0 }</style>';
const SIZE = { width: 320, height: 80 };
const [ACCENT, GREY, FACE, WHITE, RED, LIME] = ['#0075ff', '#767676', '#efefef', '#ffffff', '#ff0000', '#00ff00'];

test.each([
  ['<input>', [[50, 0, GREY], [50, 1, WHITE]]],
  ['<input style="border-color:red;border-style:solid">', [[50, 0, RED], [50, 1, RED]]],
  ['<input style="color-scheme:dark">', [[50, 0, '#858585'], [50, 9, '#3b3b3b']]],
  ['<button style="width:50px;height:20px"></button>', [[20, 0, GREY], [20, 1, FACE]]],
  ['<button style="width:50px;height:20px;background:red"></button>', [[20, 9, RED]]],
  ['<button disabled style="width:50px;height:20px"></button>', [[20, 9, '#eeeeee']]],
  ['<input type=checkbox style="background:red">', [[6, 0, GREY], [6, 6, WHITE]]],
  ['<input type=checkbox checked>', [[2, 2, ACCENT]]],
  ['<input type=checkbox checked style="accent-color:red">', [[2, 2, RED]]],
  ['<input type=checkbox checked style="appearance:none;width:13px;height:13px;background:lime">', [[2, 2, LIME], [5, 8, LIME]]],
  ['<input type=radio checked>', [[6, 6, ACCENT], [0, 0, WHITE]]],
  ['<input type=range value=25>', [[15, 8, ACCENT], [36, 2, ACCENT], [64, 2, WHITE], [64, 8, FACE]]],
  ['<input type=range value=25 dir=rtl>', [[92, 2, ACCENT], [110, 8, ACCENT], [64, 8, FACE]]],
  [
    '<input type=range list=a style="color:red"><datalist id=a style=display:none><option>0<option>100</datalist>',
    [[8, 19, RED], [30, 19, WHITE], [121, 21, RED]],
  ],
  ['<input type=color value=#ff0000>', [[25, 13, RED], [25, 3, FACE]]],
  ['<progress value=1 max=4></progress>', [[30, 8, ACCENT], [50, 8, FACE], [30, 1, WHITE]]],
  ['<progress value=1 max=4 style="border:0"></progress>', [[30, 1, '#008000'], [50, 1, '#808080']]],
  ['<meter value=.5></meter>', [[30, 8, '#107c10'], [50, 8, FACE]]],
  ['<meter value=.5 low=.6 optimum=.8></meter>', [[30, 8, '#ffb900']]],
  ['<meter value=.9 low=.2 high=.6 optimum=0></meter>', [[30, 8, '#d83b01']]],
  [
    '<fieldset style="border:2px solid red"><legend style="width:40px;height:20px"></legend></fieldset>',
    [[5, 9, RED], [30, 9, WHITE], [70, 9, RED]],
  ],
  [
    '<progress value=.5 style="appearance:none"></progress>',
    [[30, 8, RED], [100, 8, LIME]],
    '::-webkit-progress-value{background:red}::-webkit-progress-bar{background:lime}',
  ],
  [
    '<input type=range value=100 style="appearance:none">',
    [[125, 5, RED], [100, 2, LIME]],
    '::-webkit-slider-thumb{appearance:none;width:10px;height:10px;background:red}::-webkit-slider-runnable-track{background:lime}',
  ],
])('%s', async (markup, points, rules = '') => {
  const page = await rendered(`${STYLE}<style>${rules}</style>${markup}`, SIZE);
  expect(points.map(([x, y]) => [x, y, colorAt(page, x, y)])).toEqual(points);
});

test.each([
  ['a placeholder is grey text', '<input placeholder=hint>', '<input value=hint style="color:#757575">'],
  ['::placeholder styles it', '<style>::placeholder{color:red}</style><input placeholder=hint>', '<input value=hint style="color:red">'],
  ['a value hides it', '<input placeholder=hint value=a>', '<input value=a>'],
  ['a password shows discs', '<input type=password value=abc>', '<input value="•••">'],
  ['a drop-down shows the chosen label', '<select><option>a<option selected label=bbb>c</select>', '<select><option>bbb</select>'],
  ['closed details hide their content', '<details><summary>a</summary>b</details>', '<details><summary>a</summary></details>'],
  ['a fieldset that clips keeps its legend', '<fieldset style="overflow:auto"><legend>a</legend>b', '<fieldset><legend>a</legend>b'],
  ['a field has no generated content', '<style>input::before{content:"a"}</style><input>', '<input>'],
])('%s', (_name, markup, reference) => expectSameLook(markup, reference, SIZE));

test.each([
  ['<input>', (input) => (input.value = 'new'), '<input value=new>'],
  ['<input value=a placeholder=hint>', (input) => (input.value = ''), '<input placeholder=hint>'],
  ['<input>', (input) => (input.type = 'range'), '<input type=range>'],
  ['<input type=range>', (input) => (input.value = '10'), '<input type=range value=10>'],
  ['<input type=checkbox>', (input) => (input.checked = true), '<input type=checkbox checked>'],
  ['<fieldset><input type=range></fieldset>', (set) => (set.disabled = true), '<fieldset><input type=range disabled></fieldset>'],
  ['<input type=date>', (input) => (input.value = '2024-03-09'), '<input type=date value=2024-03-09>'],
  ['<textarea>a</textarea>', (area) => (area.firstChild.data = 'b'), '<textarea>b</textarea>'],
  ['<select><option>a<option>b</select>', (select) => (select.value = 'b'), '<select><option>a<option selected>b</select>'],
  ['<select><option>a</select>', (select) => (select.firstChild.firstChild.data = 'longer'), '<select><option>longer</select>'],
  ['<select><option>a</select>', (select) => (select.size = 2), '<select size=2><option>a</select>'],
  ['<progress value=.1></progress>', (bar) => (bar.value = 0.8), '<progress value=.8></progress>'],
  ['<details>b</details>', (details) => (details.open = true), '<details open>b</details>'],
  [
    '<details><summary>a</summary><summary>b</summary></details>',
    (details) => details.firstChild.remove(),
    '<details><summary>b</summary></details>',
  ],
])('%s follows a change: %s', async (markup, change, result) => {
  const [page, expected] = [await rendered(markup, SIZE), await rendered(result, SIZE)];
  expect(pixelDifference(page, expected)).not.toBeNull();
  change(page.document.body.firstChild);
  page.render();
  expect(pixelDifference(page, expected)).toBeNull();
});

test('a new value lays out only the text of its field', async () => {
  const page = await rendered('<p><input value=a> and <input value=b></p>');
  find(page, 'input').value = 'typed';
  expect(page.render().toJSON()).toMatchObject({ elements_cascaded: 0, layouts_shaped: 1, lines_built: 1 });
});

test('a text area scrolls its text', async () => {
  const area = find(await rendered('<textarea>1\n2\n3\n4</textarea>'), 'textarea');
  area.scrollTop = 1000;
  expect([area.scrollTop, area.scrollHeight]).toEqual([36, 76]);
});

test('a modal dialog is centred over a backdrop', async () => {
  const page = await rendered('<dialog style="width:62px;height:2px"></dialog>', SIZE);
  find(page, 'dialog').showModal();
  page.render();
  expect(boxOf(page, 'dialog')).toEqual([110, 20, 100, 40]);
  expect([colorAt(page, 5, 5), colorAt(page, 160, 40)]).toEqual(['#e5e5e5', WHITE]);
});
