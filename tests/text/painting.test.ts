import { expect, test } from 'vitest';
import { makeFont } from '../../crates-ts/text/fonts.fixture.ts';
import { colorAt, expectSameLook, rendered } from '../support/pages.ts';

const CLIPPED = 'width:60px;overflow:hidden;white-space:nowrap';
const CLAMPED = 'width:75px;display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:2;overflow:hidden';
const MONO = '<body style="font:20px monospace">';

test.each([
  ['an ellipsis', `${MONO}<div style="${CLIPPED};text-overflow:ellipsis">abcdefgh`, `${MONO}abcd…`],
  ['no ellipsis where the text fits', `${MONO}<div style="${CLIPPED};text-overflow:ellipsis">abcde`, `${MONO}abcde`],
  [
    'an ellipsis at the left',
    `${MONO}<div dir=rtl style="${CLIPPED};text-overflow:ellipsis">abcdefgh`,
    `${MONO}…efgh`,
  ],
  [
    'an ellipsis in place of an atomic inline',
    `${MONO}<div style="${CLIPPED};text-overflow:ellipsis">ab<b style="display:inline-block;background:red">cdef</b>`,
    `${MONO}ab…`,
  ],
  ['a clamp', `${MONO}<div style="${CLAMPED}">one two three`, `${MONO}one<br>two…`],
  ['a clamp before a block', `${MONO}<div style="${CLAMPED}">one two<div>three</div>`, `${MONO}one<br>two…`],
  ['a clamp that cuts nothing', `${MONO}<div style="${CLAMPED}">one two`, `${MONO}one<br>two`],
  ['a chosen hyphen', `${MONO}<div style="width:50px;hyphenate-character:'='">ab&shy;cde`, `${MONO}ab=<br>cde`],
  ['reversed text', `${MONO}a<bdo dir=rtl>b(c</bdo>d`, `${MONO}ac)bd`],
  ['justified words', `${MONO}<div style="width:72px;text-align:justify">a b cdefg`, `${MONO}a&nbsp;&nbsp;&nbsp;&nbsp;b<br>cdefg`],
  ['capitals', '<div style="text-transform:capitalize">o<b></b>ne (two) it’s', 'One (Two) It’s'],
  ['Turkish capitals', '<div lang=tr style="text-transform:uppercase">i', 'İ'],
  ['masked text', '<div style="-webkit-text-security:disc">abc', '•••'],
  ['a shadow', '<u style="color:#0000;text-decoration-color:#0000;text-shadow:5px 7px blue">ab</u>', '<u style="position:relative;left:5px;top:7px;color:blue">ab</u>'],
  ['a block’s underline', '<div style="text-decoration:underline"><div>ab', '<u>ab</u>'],
  ['no underline in an inline-block', '<u><span style="display:inline-block">ab</span></u>', 'ab'],
  ['a first line', '<style>div::first-line{color:red}</style><div style="width:40px">one <b>two', '<span style="color:red">one</span><br><b>two'],
  ['a first line’s background', '<style>div::first-line{background:gold}</style><div>a<br>b', '<span style="background:gold">a</span><br>b'],
  [
    'one background across the lines of a box',
    `${MONO}<div style="width:0"><span style="background:linear-gradient(90deg,red 50%,blue 0)">ab cd</span>`,
    `${MONO}<span style="background:red">ab</span><br><span style="background:blue">cd</span>`,
  ],
  ['a first letter', '<style>div::first-letter{color:red}</style><div> <b>(a)b', '<b><span style="color:red">(a)</span>b'],
])('draws %s', (_name, markup, reference) => expectSameLook(markup, reference));

/** The rows of a column that are red. At 20px the baseline is at y = 19. */
async function redRows(markup, x = 2) {
  const page = await rendered(`<body style="font-size:20px;color:#0000;white-space:pre">${markup}`, { width: 100, height: 50 });
  return Array.from({ length: 50 }, (_, y) => y).filter((y) => colorAt(page, x, y) === '#ff0000');
}

test.each([
  ['text-decoration:underline red', [20, 21]],
  ['text-decoration:underline red double', [20, 21, 23, 24]],
  ['text-decoration:underline red 3px;text-underline-offset:5px', [24, 25, 26]],
  ['text-decoration:line-through red', [12, 13]],
  ['text-decoration:overline red;position:relative;top:5px', [3, 4]],
])('places %s', async (style, rows) => {
  expect(await redRows(`<span style="${style}">   </span>`)).toEqual(rows);
});

test('keeps an underline level under lowered text', async () => {
  expect(await redRows('<span style="text-decoration:underline red"><sub style="font-size:10px">   </sub></span>')).toEqual([20, 21]);
});

test('parts an underline for a descender', async () => {
  const underlined = (skip) => redRows(`<span style="text-decoration:underline red;text-decoration-skip-ink:${skip}">p  </span>`);
  expect([await underlined('auto'), await underlined('none')]).toEqual([[], [20, 21]]);
});

test('draws a glyph that is a picture', async () => {
  const png = await (await rendered('<body style="background:lime">', { width: 8, height: 8 })).png();
  const page = await rendered('<body style="font:50px Pictures">😀', { fonts: [makeFont('Pictures', '😀 ', { png })], width: 60, height: 70 });
  expect([colorAt(page, 15, 33), colorAt(page, 15, 10), colorAt(page, 35, 33)]).toEqual(['#00ff00', '#ffffff', '#ffffff']);
});
