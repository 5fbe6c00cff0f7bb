import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IDENTITY, inflateRect, mapRect, multiply, rect, rectsOverlap, rotation, scaling, translation } from '../geometry/index.ts';
import { Verb, blurReach, polygonPath, shapeBounds } from '../paint/index.ts';
import { box, draw, encodedImage, fill, glyphs } from './drawing.fixture.ts';

const SIZE = 96;
const image = await encodedImage(13, 9, (x, y) => (((x * 19) << 24) | ((y * 28) << 16) | 0x8000 | (x === y ? 90 : 255)) >>> 0);

const number = (min, max) => fc.oneof(fc.integer({ min, max }), fc.integer({ min: min * 30, max: max * 30 }).map((value) => value / 30));
const point = fc.record({ x: number(-20, 110), y: number(-20, 110) });
const length = fc.oneof({ weight: 6, arbitrary: number(0, 90) }, { weight: 1, arbitrary: number(200, 700) });
const area = fc.tuple(point, length, length).map(([{ x, y }, width, height]) => rect(x - width / 2, y - height / 2, width, height));
const color = fc.tuple(fc.nat(0xffffff), fc.constantFrom(255, 255, 128, 30)).map(([rgb, alpha]) => rgb * 256 + alpha);
const matrix = fc.tuple(number(-20, 20), number(-20, 20), fc.constantFrom(0, 0, 90, 180, 17, -45), fc.constantFrom(1, 1, -1, 0.4, 1.7))
  .map(([x, y, angle, zoom]) => [translation(48 + x, 48 + y), rotation(angle), scaling(zoom, 1), translation(-48, -48)].reduce(multiply));

const boxShape = fc.tuple(area, fc.option(fc.array(fc.nat(5), { minLength: 8, maxLength: 8 }))).map(([bounds, tenths]) => (tenths
  ? { type: 'rounded', rect: bounds, radii: [0, 2, 4, 6].map(
    (i) => ({ x: (bounds.width * tenths[i]) / 10, y: (bounds.height * tenths[i + 1]) / 10 }),
  ) }
  : { type: 'rect', rect: bounds }));
const path = fc.oneof(
  fc.array(point, { minLength: 3, maxLength: 6 }).map(polygonPath),
  fc.array(number(-200, 300), { minLength: 8, maxLength: 8 }).map(([x, y, ...rest]) => [Verb.Move, x, y, Verb.Cubic, ...rest]),
);
const stroke = fc.record({ width: number(0, 9), cap: fc.constantFrom('butt', 'round'), dashes: fc.constantFrom([], [5, 3]) });
const shape = fc.oneof(
  boxShape,
  fc.tuple(boxShape, number(1, 9)).map(
    ([inner, width]) => ({ type: 'ring', outer: { ...inner, rect: inflateRect(inner.rect, width) }, inner }),
  ),
  fc.record({ type: fc.constant('path'), path, fillRule: fc.constantFrom('nonzero', 'evenodd') }),
  fc.record({ type: fc.constant('stroke'), path, stroke }),
);

const gradient = {
  matrix,
  stops: fc.array(color, { minLength: 1, maxLength: 4 }).map(
    (colors) => colors.map((each, i) => ({ offset: Math.ceil(i / 2) / 2, color: each })),
  ),
  spread: fc.constantFrom('pad', 'repeat', 'reflect'),
  tile: fc.constantFrom(undefined, { width: 20, height: 12.5 }, { width: 10, height: 7 }),
};
const brush = fc.oneof(
  { weight: 4, arbitrary: color },
  fc.record({ type: fc.constant('linear'), ...gradient, from: point, to: point }),
  fc.record({ type: fc.constant('radial'), ...gradient, from: point, to: point, fromRadius: number(0, 9), toRadius: number(10, 90) }),
  fc.record({
    type: fc.constant('conic'), ...gradient, center: point, rotation: number(0, 90), startAngle: number(0, 9), endAngle: number(90, 360),
  }),
  fc.record({
    type: fc.constant('image'), matrix, image: fc.constant(image), repeatX: fc.boolean(), repeatY: fc.boolean(), smooth: fc.boolean(),
  }),
  fc.tuple(matrix, color).map(
    ([placed, each]) => ({ type: 'pattern', matrix: placed, tile: { width: 9.5, height: 7 }, items: [fill(box(1, 1, 5, 4), each)] }),
  ),
);
const sigma = fc.constantFrom(0, 0, 0, 1, 2.5, 7);
const filters = fc.array(fc.oneof(
  fc.record({ type: fc.constant('blur'), sigma }),
  fc.record({ type: fc.constant('drop-shadow'), x: number(-9, 9), y: number(-9, 9), sigma, color }),
  fc.constant({ type: 'color-matrix', matrix: [0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0.2, 0, 0, 0, 0.8, 0] }),
), { maxLength: 2 });
const opacity = fc.constantFrom(1, 0.6);

const { items } = fc.letrec((tie) => {
  const mask = fc.option(fc.record({ mode: fc.constantFrom('alpha', 'luminance'), items: tie('items') }), { nil: undefined, freq: 2 });
  const blend = fc.constantFrom('normal', 'normal', 'multiply', 'hue', 'xor', 'source-in');
  return {
    items: fc.array(tie('item'), { minLength: 1, maxLength: 4 }),
    item: fc.oneof(
      { maxDepth: 2 },
      { weight: 5, arbitrary: fc.record({ type: fc.constant('fill'), shape, brush, blur: sigma }) },
      fc.tuple(point, fc.constantFrom(11, 30, 300), brush, fc.constantFrom(undefined, 0, 2))
        .map(([{ x, y }, size, ink, blur]) => glyphs([1, 2, 0, 3], x, y, size, { brush: ink, blur })),
      fc.record({ type: fc.constant('clip'), shape, items: tie('items') }),
      fc.record({ type: fc.constant('transform'), matrix, items: tie('items') }),
      fc.record({ type: fc.constant('layer'), bounds: area, items: tie('items'), filters, mask, opacity, blend }),
      fc.record({ type: fc.constant('backdrop'), shape: boxShape, filters, opacity }),
    ),
  };
});
const region = fc.tuple(fc.nat(SIZE - 1), fc.nat(SIZE - 1), fc.nat(60), fc.nat(60)).map(
  ([x, y, width, height]) => rect(x, y, width + 1, height + 1),
);

const RUNS = { seed: 20_261_231, numRuns: Number(process.env.FUZZ_RUNS ?? 150) };
const firstDifference = (a, b) => a.findIndex((value, index) => value !== b[index]);
const hasBackdrop = (list) => list.some((item) => item.type === 'backdrop' || (item.items && hasBackdrop(item.items)));

function withoutDistantFills(list, toDevice, wanted) {
  return list.flatMap((item) => {
    if (item.type === 'clip') return [{ ...item, items: withoutDistantFills(item.items, toDevice, wanted) }];
    if (item.type === 'transform') return [{ ...item, items: withoutDistantFills(item.items, multiply(toDevice, item.matrix), wanted) }];
    if (item.type !== 'fill') return [item];
    return rectsOverlap(inflateRect(mapRect(toDevice, shapeBounds(item.shape)), 2 + blurReach(2 * item.blur)), wanted) ? [item] : [];
  });
}

test('drawing by regions, over other pixels and without distant items, equals drawing whole', () => {
  fc.assert(fc.property(items, items, fc.array(region, { minLength: 1, maxLength: 3 }), (scene, earlier, regions) => {
    const whole = draw(scene, SIZE).data;
    const { surface, data: expected } = draw(earlier, SIZE);
    for (const each of regions) {
      surface.draw(hasBackdrop(scene) ? scene : withoutDistantFills(scene, IDENTITY, each), each);
      for (let y = each.y; y < Math.min(SIZE, each.y + each.height); y++) {
        const start = 4 * (y * SIZE + each.x);
        expected.set(whole.subarray(start, start + 4 * Math.min(each.width, SIZE - each.x)), start);
      }
    }
    expect(firstDifference(surface.pixels().data, expected)).toBe(-1);
  }), RUNS);
}, 600_000);

test('items that are moved by whole pixels give the same pixels, moved', () => {
  // A backdrop filter mirrors at the surface's edge, so it rightly depends on where it lies.
  fc.assert(fc.property(items.filter((scene) => !hasBackdrop(scene)), fc.nat(40), fc.nat(40), (scene, dx, dy) => {
    const { data } = draw([{ type: 'transform', matrix: translation(dx, dy), items: scene }], SIZE + dx, SIZE + dy);
    const moved = new Uint8ClampedArray(4 * SIZE * SIZE);
    for (let y = 0; y < SIZE; y++) {
      const start = 4 * ((y + dy) * (SIZE + dx) + dx);
      moved.set(data.subarray(start, start + 4 * SIZE), 4 * y * SIZE);
    }
    expect(firstDifference(moved, draw(scene, SIZE).data)).toBe(-1);
  }), RUNS);
}, 600_000);
