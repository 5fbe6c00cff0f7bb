import { describe, expect, test } from 'vitest';
import { shownImage } from '../../crates-ts/paint/index.ts';
import { draw, encodedImage } from '../../crates-ts/raster/drawing.fixture.ts';
import { styleOf } from '../../crates-ts/style/properties/compute.fixture.ts';
import { expectFresh } from '../support/fresh.ts';
import { colorAt, expectSameLook, rendered } from '../support/pages.ts';

const urlOf = ({ bytes }) => `data:image/png;base64,${Buffer.from(bytes).toString('base64')}`;
/** 20 by 10: red, then blue. */
const HALVES = urlOf(await encodedImage(20, 10, (x) => (x < 10 ? 0xff0000ff : 0x0000ffff)));
/** 15 by 15: red corners, lime edges and a blue middle, each 5 pixels. */
const NINE = urlOf(await encodedImage(15, 15, (x, y) => [0xff0000ff, 0x00ff00ff, 0x0000ffff][+(x >= 5 && x < 10) + +(y >= 5 && y < 10)]));
const SQUARE_SVG =
  `data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'%3E%3Cpath d='M0 0h1v1H0z' fill='red'/%3E%3C/svg%3E`;
const NAMES = { '#ff0000': 'r', '#00ff00': 'g', '#0000ff': 'b', '#ffffff': '.', '#000000': 'k' };

const div = (css) => `<div style="width:100px;height:40px;${css.replaceAll('"', '&quot;')}"></div>`;

/** The colours along a row, as runs such as `r10 b10 .100`. */
async function runsOf(markup, y = 5, options = {}) {
  const page = await rendered(markup, { width: 120, height: 80, ...options });
  const names = Array.from({ length: page.pixels().width }, (_, x) => NAMES[colorAt(page, x, y)] ?? '?').join('');
  return names.match(/(.)\1*/g).map((run) => run[0] + run.length).join(' ');
}

describe('background layers', () => {
  test.each([
    ['no-repeat', 'r10 b10 .100'],
    ['no-repeat right 5px top 0', '.75 r10 b10 .25'],
    ['no-repeat 50% 0', '.40 r10 b10 .60'],
    ['no-repeat 10.4px 0', '.10 r10 b10 .90'],
    ['-5px 0/60px', 'r25 b30 r30 b15 .20'],
    ['0 0/contain no-repeat', 'r40 b40 .40'],
    ['0 0/cover', 'r50 b50 .20'],
    ['0 0/40px space', 'r20 b20 .20 r20 b20 .20'],
    ['0 0/44px round', 'r25 b25 r25 b25 .20'],
    ['10px 0/60px space', '.10 r30 b30 .50'],
    ['0 0/0 10px lime', 'g100 .20'],
    ['no-repeat content-box lime;padding:0 4px', '.4 r10 b10 g80 .16'],
    ['no-repeat border-box padding-box;border-left:4px solid #0000', '.4 r6 b10 .100'],
    ['fixed no-repeat right top;margin-left:15px', '.100 r10 b5 .5'],
    ['no-repeat,linear-gradient(lime,lime)', 'r10 b10 g80 .20'],
    ['no-repeat red;background-blend-mode:multiply', 'r10 k10 r80 .20'],
    ['0 0/110px;border-inline:5px solid #0000;background-origin:border-box;background-clip:border-area', 'r5 .100 b5 .10'],
  ])('%s', async (css, runs) => {
    expect(await runsOf(div(`image-rendering:pixelated;background:url(${HALVES}) ${css}`))).toBe(runs);
  });

  test('an SVG with only a ratio is contained, and repeats without seams', async () => {
    expect(await runsOf(div(`background:url("${SQUARE_SVG}") no-repeat`))).toBe('r40 .80');
    expect(await runsOf(div(`background:url("${SQUARE_SVG}") 0 0/3.3px`))).toBe('r100 .20');
  });

  test('an image has a pixel for each device pixel that its resolution names', async () => {
    expect(await runsOf(div(`background:image-set(url(${HALVES}) 2x) no-repeat`), 5, { scale: 2 })).toBe('r10 b10 .220');
  });

  test('background-clip: text shows the background through the glyphs', async () => {
    const page = await rendered('<div style="font:bold 100px/100px sans-serif;background:red;background-clip:text;color:#0000">I</div>');
    expect([colorAt(page, 14, 50), colorAt(page, 60, 50)]).toEqual(['#ff0000', '#ffffff']);
  });
});

describe('gradients', () => {
  test.each([
    ['linear-gradient(to right,red 30%,blue 0)', 'r30 b70 .20'],
    ['linear-gradient(270deg,red 30px,lime 10px 50%,blue 0)', 'b50 g20 r30 .20'],
    ['repeating-linear-gradient(90deg,red 10px 35px,blue 35px 60px)', 'b10 r25 b25 r25 b15 .20'],
    ['repeating-linear-gradient(90deg,red 10px,blue 10px)', 'b100 .20'],
    ['linear-gradient(red)', 'r100 .20'],
    ['linear-gradient(currentcolor,currentcolor);color:lime', 'g100 .20'],
    ['radial-gradient(20px at 30px 5.5px,red 100%,blue 0)', 'b10 r40 b50 .20'],
    ['radial-gradient(closest-side at 30px 5.5px,red 100%,blue 0) 0 0/50px', 'b10 r40 b10 r40 .20'],
    ['radial-gradient(0 0,red,blue)', 'b100 .20'],
    ['conic-gradient(red 50%,blue 0)', 'b50 r50 .20'],
    ['conic-gradient(from 180deg at 20px 30px,red 50%,blue 0)', 'r20 b80 .20'],
  ])('%s', async (css, runs) => {
    expect(await runsOf(div(`background:${css}`))).toBe(runs);
  });

  test.each([
    ['90deg,red,blue', [128, 0, 128]],
    ['90deg,red,#00f0', [255, 128, 128]],
    ['90deg,red,25%,blue', [75, 0, 180]],
    ['90deg in hsl,red,blue', [255, 0, 255]],
    ['90deg in hsl longer hue,red,blue', [0, 255, 0]],
    ['90deg,oklab(0 0 0),white', [99, 99, 99]],
  ])('the middle of linear-gradient(%s)', async (css, channels) => {
    const page = await rendered(div(`width:101px;background:linear-gradient(${css})`));
    Buffer.from(colorAt(page, 50, 5).slice(1), 'hex').forEach((value, index) => expect(Math.abs(value - channels[index])).toBeLessThan(2));
  });
});

describe('border-image', () => {
  test.each([
    ['5', 2, 'r10 g100 r10'],
    ['5', 20, 'g10 .100 g10'],
    ['5 fill', 20, 'g10 b100 g10'],
    ['33.333% / 20px', 2, 'r20 g80 r20'],
    ['5 / auto', 2, 'r5 g110 r5'],
    ['5 / 35px space', 2, 'r30 g60 r30'],
    ['5 / 25px space', 2, 'r25 .7 g25 .6 g25 .7 r25'],
    ['10', 2, 'r5 g5 .100 g5 r5'],
  ])('%s, along row %d', async (css, y, runs) => {
    expect(await runsOf(div(`image-rendering:pixelated;border:10px solid;border-image:url(${NINE}) ${css}`), y)).toBe(runs);
  });

  test('one that does not load leaves the border', async () => {
    expect(await runsOf(div('border:10px solid;border-image:url(data:,) 5'), 20)).toBe('k10 .100 k10');
  });
});

describe('replaced images', () => {
  const img = (css, attributes = `src="${HALVES}"`) => `<img ${attributes} style="display:block;image-rendering:pixelated;${css}">`;
  test.each([
    ['object-fit:fill', 'r50 b50 .20'],
    ['object-fit:contain', '.30 r20 b20 .50'],
    ['object-fit:cover;width:20px;object-position:25% 0', 'r15 b5 .100'],
    ['object-fit:none;object-position:right top', '.80 r10 b10 .20'],
    ['object-fit:scale-down;object-position:0 0', 'r10 b10 .100'],
    ['object-view-box:inset(0 0 0 25%);width:auto;height:auto', 'r5 b10 .105'],
    ['object-view-box:xywh(5px 0 10px 10px);width:auto', 'r10 b10 .100'],
  ])('%s', async (css, runs) => {
    expect(await runsOf(img(`width:100px;height:20px;${css}`))).toBe(runs);
  });

  test('object-fit: none follows the density', async () => {
    expect(await runsOf(img('width:100px;height:20px;object-fit:none;object-position:0 0', `srcset="${HALVES} 2x"`), 2)).toBe('r5 b5 .110');
  });

  test('an image is clipped to its rounded box as a background is', async () => {
    const css = 'width:60px;height:60px;border-radius:20px 9px';
    await expectSameLook(img(css), div(`${css};image-rendering:pixelated;background:url(${HALVES}) 0 0/100% 100%`));
  });
});

test('image-orientation: none shows a picture as it is stored', async () => {
  const upright = await encodedImage(2, 3, (x, y) => (x === 0 && y === 0 ? 0xff0000ff : 0x0000ffff));
  // For each EXIF orientation from 2: where the upright top left pixel is stored.
  const stored = [[1, 0], [1, 2], [0, 2], [0, 0], [0, 1], [2, 1], [2, 0]];
  stored.forEach(([x, y], index) => {
    const image = shownImage({ ...upright, orientation: index + 2 }, 1, styleOf('image-orientation:none'));
    expect([image.width, draw(image.draw(image.width, image.height), 3).at(x, y)]).toEqual([index < 3 ? 2 : 3, 0xff0000ff]);
  });
});

test('an SVG with no size ignores object-view-box', async () => {
  expect(await runsOf(`<img src="${SQUARE_SVG}" style="display:block;width:30px;object-view-box:inset(5px)">`)).toBe('r30 .90');
});

test.each([`url("${SQUARE_SVG}") 0 0/9px 7px space`, `url(${HALVES}) 0 0/33.3px`, 'radial-gradient(red,blue) 3px 0/150.4px 140.4px space'])(
  'a canvas of %s is the same where a part of it was repainted',
  async (background) => {
    const page = await rendered(
      `<style>html{height:290px;background:${background}}</style><p style="margin:45px;width:9px;height:9px">`, { width: 320, height: 300 },
    );
    page.document.querySelector('p').style.background = '#0001';
    await expectFresh(page);
  },
);

test('the shrunken shadow of a broken inline box moves with it', async () => {
  const page = await rendered('<p></p><div style="margin:20px"><span style="box-shadow:-9px 0 0 -2px blue;border:2px solid"><div></div></span></div>');
  page.document.querySelector('p').textContent = 'pushes it down';
  await expectFresh(page);
});
