// The smallest cases of faults that the random tests have found.
import { expect, test } from 'vitest';
import { expectFresh } from '../support/fresh.ts';
import { boxOf, colorAt, find, rendered } from '../support/pages.ts';

test.each([
  ['content-visibility: hidden'],
  ['display: table-column'],
])('what changes under %s shows when it is revealed', async (hiding) => {
  const page = await rendered('<div id="outer"><div><div><div id="gone">x</div></div></div></div>');
  find(page, '#outer').style.cssText = hiding;
  page.render();
  find(page, '#gone').remove();
  page.render();
  find(page, '#outer').style.cssText = '';
  expect(boxOf(page, '#outer')[3]).toBe(0);
  await expectFresh(page);
});

test('a deep first line loses its style when the box that gave it is built again', async () => {
  const page = await rendered(`<style>.a::first-line { font-size: 40px } .a { contain: style }</style>
    <div class="a"><div><div id="line">x</div></div></div>`);
  find(page, '.a').className = '';
  expect(boxOf(page, '#line')[3]).toBe(20);
  await expectFresh(page);
});

test('a scroll leaves in place a border that rounding has put inside the padding box', async () => {
  const page = await rendered(`<div id="port" style="margin-top: 37px; height: 90px; overflow: auto; border: 1px solid; border-radius: 7px">
    <div style="height: 300px"></div></div>`, { width: 200, height: 160, scale: 1.5 });
  find(page, '#port').scrollTop = 8;
  expect(page.render().get('scrolled_px')).toBeGreaterThan(0);
  expect(colorAt(page, 100, 56)).toBe('#000000');
  await expectFresh(page);
});

test.each([1.08, 3, 17])('a box that grows under a turn of %d degrees has fresh edges', async (degrees) => {
  const page = await rendered(`<div style="margin: 8px; height: 30px; rotate: ${degrees}deg"><div id="box" style="height: 20px; background: pink">`,
    { width: 200, height: 160 });
  find(page, '#box').style.height = '40px';
  await expectFresh(page);
});

test('an inline box that starts on a styled first line changes colour on its later lines too', async () => {
  const page = await rendered('<style>body::first-line { color: teal }</style><span style="padding-right: 20px">x<div>y</div></span>');
  find(page, 'span').style.background = 'blue';
  await expectFresh(page);
  expect(colorAt(page, 10, 50)).toBe('#0000ff');
});

test('an open list follows a select that a change of hover moves', async () => {
  const page = await rendered('<style>#pad:hover { height: 50px }</style><div id="pad"></div><select><option>one<option>two</select>');
  page.mouse.move(300, 10);
  find(page, 'select').showPicker();
  page.render();
  find(page, '#pad').style.minHeight = '20px';
  page.render();
  expect(boxOf(page, '#pad')[3]).toBe(50);
  expect(boxOf(page, 'option')[1]).toBe(find(page, 'select').getBoundingClientRect().bottom + 1);
  await expectFresh(page);
});

test('what a change of hover hides loses the focus in the same frame', async () => {
  const page = await rendered('<style>#pad:hover + button { display: none }</style><div id="pad"></div><button>x</button>');
  page.mouse.move(300, 10);
  find(page, 'button').focus();
  page.render();
  find(page, '#pad').style.height = '20px';
  page.render();
  expect(page.document.activeElement).toBe(page.document.body);
});

test('a link is current only while its id belongs to an element with a box', async () => {
  const page = await rendered('<div hidden></div><nav style="scroll-target-group: auto"><a href="#p">p</a></nav><p id="p">x</p>');
  const isCurrentAfter = (markup) => {
    find(page, '[hidden]').innerHTML = markup;
    page.render();
    return find(page, 'a').matches(':target-current');
  };
  expect(['<b></b>', '<i id="p"></i>', ''].map(isCurrentAfter)).toEqual([true, false, true]);
});

test("a column's background leaves a cell that becomes invisible", async () => {
  const page = await rendered('<table style="border-spacing: 0"><col style="background: red"><tr><td style="width: 40px; height: 40px">');
  expect(colorAt(page, 20, 20)).toBe('#ff0000');
  find(page, 'td').style.visibility = 'hidden';
  await expectFresh(page);
  expect(colorAt(page, 20, 20)).toBe('#ffffff');
});

test.each([
  ['td', 'position: relative; top: 900px'],
  ['tr', 'position: relative; top: 900px'],
  ['tbody', 'position: relative; top: 900px'],
  ['tr', 'translate: 0 900px'],
  ['tbody', 'translate: 0 900px'],
])("a column's background follows the cells of a %s that is out of view by %s", async (part, style) => {
  const page = await rendered(`<style>td { width: 40px; height: 40px } ${part} { ${style} }</style>
    <table style="border-spacing: 0"><col style="background: red"><tr><td>`);
  expect(colorAt(page, 20, 20)).toBe('#ff0000');
  find(page, 'td').style.visibility = 'hidden';
  await expectFresh(page);
  expect(colorAt(page, 20, 20)).toBe('#ffffff');
});

test('a slanted box with a mask has fresh edges when its ink grows', async () => {
  const page = await rendered(`<div style="margin: 20px; rotate: 8deg">
    <div style="height: 30px; background: red; mask: linear-gradient(#fff, #fff) luminance no-clip"><p></p>`, { width: 200, height: 160 });
  find(page, 'p').style.cssText = 'margin: 0; width: 9px; height: 60px; background: blue';
  await expectFresh(page);
});

test('PageDown ends in an editor where a step of a line leads nowhere', async () => {
  const page = await rendered('<pre contenteditable>one\n\ntwo <img style="display: contents">\n</pre>');
  find(page, 'pre').focus();
  page.keyboard.press('PageDown');
  await expectFresh(page);
  expect(page.document.getSelection().isCollapsed).toBe(true);
});

test('a modal dialog without a box takes the hover from the rest', async () => {
  const page = await rendered('<p style="margin: 0">text</p><div hidden><dialog></dialog></div>');
  page.mouse.move(5, 5);
  page.render();
  find(page, 'dialog').showModal();
  page.render();
  expect(find(page, 'p').matches(':hover')).toBe(false);
});

test('a background that is clipped to text does not show where a scroller cuts the text off', async () => {
  const page = await rendered(`<div style="height: 200px; background: red; background-clip: text; color: #0000; font: 900 150px/1 sans-serif">
    <div style="overflow: hidden; height: 70px">I</div></div>`);
  expect([colorAt(page, 20, 60), colorAt(page, 20, 80)]).toEqual(['#ff0000', '#ffffff']);
});

test('a click finds a transparent element where its animation has taken it', async () => {
  const page = await rendered(`<style>@keyframes slide { to { translate: 200px } }</style>
    <div style="opacity: 0"><p style="margin: 0; width: 50px; height: 50px; animation: slide 2s linear"></p></div>`);
  const targets = [];
  page.document.addEventListener('click', ({ target }) => targets.push(target.localName));
  page.clock.advance(1000);
  page.render();
  for (const x of [120, 20]) page.mouse.click(x, 20);
  expect(targets).toEqual(['p', 'div']);
});

test('a drop shadow that is offset far is blurred alike on all its sides', async () => {
  const page = await rendered('<div style="width: 20px; height: 20px; margin: 20px; background: red; filter: drop-shadow(60px 60px 4px #000)">');
  const sides = [[76, 90], [103, 90], [90, 76], [90, 103]].map(([x, y]) => colorAt(page, x, y));
  expect(sides).toEqual(Array(4).fill(sides[1]));
  expect(sides[1]).not.toBe('#ffffff');
});
