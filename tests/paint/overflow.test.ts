import { expect, test } from 'vitest';
import { colorAt, expectSameLook, find, rendered } from '../support/pages.ts';

const SQUARE = '<rect x="-20" y="-20" width="80" height="80" fill="green"/>';
const PICTURE = `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="60" height="60">${SQUARE}</svg>`)}`;
const PLACE = 'position:absolute;left:50px;top:50px;width:20px;height:20px';
const green = (x, y, width, height, more = '') =>
  `<div style="position:absolute;left:${x}px;top:${y}px;width:${width}px;height:${height}px;background:green;${more}"></div>`;

// Each draws from 30 to 90 on both axes, in a box from 50 to 70.
const REPLACED = {
  img: (style) => `<img src="${PICTURE}" style="${PLACE};object-fit:none;${style}">`,
  svg: (style) => `<svg style="${PLACE};${style}"><rect x="-20" y="-20" width="60" height="60" fill="green"/></svg>`,
};

for (const [tag, markupWith] of Object.entries(REPLACED)) {
  test.each([
    ['', [50, 50, 20, 20]],
    ['overflow:visible', [30, 30, 60, 60]],
    ['overflow:visible;border-radius:50%', [30, 30, 60, 60]],
    ['overflow:clip visible;border-radius:50%', [50, 30, 20, 60]],
    ['overflow:visible clip', [30, 50, 60, 20]],
    ['overflow:visible;contain:paint', [50, 50, 20, 20]],
    ['overflow:hidden;overflow-clip-margin:5px', [45, 45, 30, 30]],
  ])(`${tag} with "%s" shows %j`, (style, [x, y, width, height]) => expectSameLook(markupWith(style), green(x, y, width, height)));

  test(`what overflows an ${tag} goes when it does`, async () => {
    const page = await rendered(markupWith('overflow:visible'));
    expect(colorAt(page, 85, 85)).toBe('#008000');
    find(page, tag).remove();
    page.render();
    expect(colorAt(page, 85, 85)).toBe('#ffffff');
  });
}

test.each([
  ['padding-box 4px', green(56, 56, 88, 88, 'border-radius:24px')],
  ['content-box 4px', green(66, 66, 68, 68, 'border-radius:14px')],
  ['border-box 4px', green(46, 46, 108, 108, 'border-radius:34px')],
])('the corners of the clip edge for overflow-clip-margin: %s', (margin, reference) => {
  const box = 'position:absolute;left:50px;top:50px;width:60px;height:60px;padding:10px;border:10px solid transparent;border-radius:30px';
  return expectSameLook(`<div style="${box};overflow:clip;overflow-clip-margin:${margin}">${green(-50, -50, 200, 200)}</div>`, reference);
});
