import { describe, expect, test } from 'vitest';
import { colorAt, expectSameLook, rendered } from '../support/pages.ts';

const SIZE = { width: 140, height: 100 };
const div = (css) => `<div style="position:absolute;left:20px;top:20px;box-sizing:border-box;width:100px;height:60px;${css}"></div>`;

/** Points are measured from the box's top left. */
async function colorsAt(css, points) {
  const page = await rendered(div(css), SIZE);
  return points.map(([x, y]) => colorAt(page, 20 + x, 20 + y));
}

async function inkAlong(css, points) {
  return (await colorsAt(css, points)).map((color) => ({ '#000000': '#', '#ffffff': '.' })[color] ?? '?').join('');
}

const across = (y, count, from = 0) => Array.from({ length: count }, (_, x) => [from + x, y]);

describe('border styles', () => {
  test.each([
    ['border:3px solid', across(30, 6), '###...'],
    ['border:8px double', across(30, 9), '###..###.'],
    ['border:2px double', across(30, 3), '##.'],
    ['border:1px dotted;width:9px', across(0, 9), '#.#.#.#.#'],
    ['border:1px dotted;width:10px', across(0, 10), '##.#.#.#.#'],
    ['border:1px dashed;width:13px', across(0, 13), '###..###..###'],
    ['border:3px dashed;width:26px', across(1, 26), '######....######....######'],
    ['border:3px solid;border-left-style:hidden', across(30, 3), '...'],
    ['outline:2px solid;outline-offset:1px', across(30, 5, -4), '.##..'],
    ['outline:3px double;outline-offset:-4px', across(30, 5), '.#.#.'],
    ['outline:auto 5px black', across(30, 5, -3), '..##.'],
    ['outline:auto 1px black;border:1px solid red', across(30, 4, -1), '.##.'],
  ])('%s', async (css, points, ink) => {
    expect(await inkAlong(css, points)).toBe(ink);
  });

  test('wide dots are round, and there is one in each corner', async () => {
    expect(await inkAlong('border:20px dotted', [[0, 0], [10, 10], [30, 10], [50, 10], [90, 10], [90, 50]])).toBe('.#.###');
  });

  test.each([
    ['inset', '#9a9a9a', '#eeeeee'],
    ['outset black', '#a8a8a8', '#545454'],
    ['inset #808080', '#2c2c2c', '#d4d4d4'],
    ['groove #808080', '#2c2c2c', '#d4d4d4'],
    ['ridge #808080', '#d4d4d4', '#2c2c2c'],
  ])('%s is shaded as in Chromium', async (css, left, right) => {
    expect(await colorsAt(`border:6px ${css}`, [[0, 30], [99, 30]])).toEqual([left, right]);
  });
});

describe('corners', () => {
  test('sides of two colours meet on the diagonal, with no seam', async () => {
    const [top, left, seam] = await colorsAt('border:10px solid red;border-left-color:blue', [[6, 2], [2, 6], [4, 4]]);
    expect([top, left, seam.slice(3, 5)]).toEqual(['#ff0000', '#0000ff', '00']);
  });

  test('a translucent border is no darker in its corners', async () => {
    for (const css of ['', 'border-radius:4px', 'border-right-color:red']) {
      expect(await colorsAt(`border:10px solid #0008;${css}`, [[5, 5], [50, 5], [5, 30]])).toEqual(Array(3).fill('#777777'));
    }
  });

  test('radii that overlap shrink together', async () => {
    await expectSameLook(div('background:red;border-radius:999px'), div('background:red;border-radius:30px'));
    await expectSameLook(div('background:red;border-radius:calc(infinity*1px)'), div('background:red;border-radius:30px'));
  });

  test('the padding edge is concentric with the border edge', async () => {
    const inner = div('background:red;border-radius:14px;left:26px;top:26px;width:88px;height:48px');
    await expectSameLook(div('background:red padding-box;border:6px solid #0000;border-radius:20px'), inner);
  });

  test('a background does not show around an opaque rounded border', async () => {
    const points = Array.from({ length: 12 }, (_, y) => across(y, 12 - y)).flat();
    expect(
      await colorsAt('border:8px solid;border-radius:20px;background:red', points),
    ).toEqual(await colorsAt('border:8px solid;border-radius:20px', points));
  });

  test('a rounded box is not hit in its corners', async () => {
    const { document } = await rendered(div('border-radius:30px'), SIZE);
    expect([[23, 23], [32, 32]].map(([x, y]) => document.elementFromPoint(x, y).localName)).toEqual(['html', 'div']);
  });
});

describe('box shadows', () => {
  test.each([
    ['box-shadow:0 0 0 2px', across(30, 5, -3), '.##..'],
    ['box-shadow:-3px 0 0 -1px', across(30, 5, -3), '.##..'],
    ['box-shadow:inset 2px 0;border:1px solid white', across(30, 4), '.##.'],
    ['box-shadow:inset 0 0 0 99px', [[-1, 30], [50, 30]], '.#'],
    ['box-shadow:-1px 0 white,-3px 0', across(30, 4, -4), '.##.'],
    ['box-shadow:0 0 0 -40px', [[-1, 30], [50, 30]], '..'],
  ])('%s', async (css, points, ink) => {
    expect(await inkAlong(css, points)).toBe(ink);
  });

  test('a blur is half strength at the edge, and gone at one and a half radii', async () => {
    const levels = (await colorsAt('box-shadow:0 0 10px', [[-1, 30], [-16, 30], [0, 30]])).map((color) => parseInt(color.slice(1, 3), 16));
    expect(levels).toEqual([expect.closeTo(137, -1), 255, 255]);
  });

  test('a spread widens round corners as a border would', async () => {
    const border = div('border:5px solid;border-radius:25px;left:15px;top:15px;width:110px;height:70px');
    await expectSameLook(div('box-shadow:0 0 0 5px;border-radius:20px'), border);
  });
});
