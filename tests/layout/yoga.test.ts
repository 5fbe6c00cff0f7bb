// Yoga is a second oracle where it agrees with CSS: no wrapping, no baselines, items that fit, and no grower that is clamped.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import Yoga, { Align, Direction, Edge, FlexDirection, Gutter, Justify, type Node } from 'yoga-layout';
import { openLayout } from './containers.ts';

const DIRECTIONS = {
  'row': FlexDirection.Row, 'row-reverse': FlexDirection.RowReverse,
  'column': FlexDirection.Column, 'column-reverse': FlexDirection.ColumnReverse,
};
const JUSTIFICATIONS = {
  'flex-start': Justify.FlexStart, 'flex-end': Justify.FlexEnd, 'center': Justify.Center,
  'space-between': Justify.SpaceBetween, 'space-around': Justify.SpaceAround, 'space-evenly': Justify.SpaceEvenly,
};
const ALIGNMENTS = { 'stretch': Align.Stretch, 'flex-start': Align.FlexStart, 'flex-end': Align.FlexEnd, 'center': Align.Center };
const EDGES = [Edge.Top, Edge.Right, Edge.Bottom, Edge.Left];
const ROOT_SIZE = 2000;

const keyOf = (table: object) => fc.constantFrom(...Object.keys(table));
const sides = fc.array(fc.nat(6), { minLength: 4, maxLength: 4 });
const leafSize = fc.option(fc.integer({ min: 25, max: 60 }), { freq: 3 });

/** Only leaves have sizes, and they are small beside the root, so everything fits. */
function tree(depth: number) {
  return fc.record({
    direction: keyOf(DIRECTIONS),
    justify: keyOf(JUSTIFICATIONS),
    alignItems: keyOf(ALIGNMENTS),
    alignSelf: fc.option(keyOf(ALIGNMENTS), { freq: 2 }),
    grow: fc.constantFrom(0, 0, 1, 2, 5),
    gap: fc.nat(8),
    margin: sides,
    padding: sides,
    border: fc.nat(3),
    width: leafSize,
    height: leafSize,
    children: depth === 0 ? fc.constant([]) : fc.array(tree(depth - 1), { maxLength: 3 }),
  }).map((node) => (node.children.length > 0 ? { ...node, width: null, height: null } : node));
}

function toHtml(node): string {
  const pixels = (values: number[]) => values.map((value) => `${value}px`).join(' ');
  const size = (value: number | null) => (value === null ? 'auto' : `${value}px`);
  const style = `display:flex; box-sizing:border-box; flex:${node.grow} 0 auto; flex-direction:${node.direction};
    justify-content:${node.justify}; align-items:${node.alignItems}; align-self:${node.alignSelf ?? 'auto'}; gap:${node.gap}px;
    margin:${pixels(node.margin)}; padding:${pixels(node.padding)}; border:${node.border}px solid;
    width:${size(node.width)}; height:${size(node.height)}`;
  return `<div style="${style}">${node.children.map(toHtml).join('')}</div>`;
}

function toYoga(node, config): Node {
  const yoga = Yoga.Node.create(config);
  yoga.setFlexDirection(DIRECTIONS[node.direction]);
  yoga.setJustifyContent(JUSTIFICATIONS[node.justify]);
  yoga.setAlignItems(ALIGNMENTS[node.alignItems]);
  yoga.setAlignSelf(ALIGNMENTS[node.alignSelf] ?? Align.Auto);
  yoga.setFlexGrow(node.grow);
  yoga.setGap(Gutter.All, node.gap);
  yoga.setBorder(Edge.All, node.border);
  yoga.setWidth(node.width ?? 'auto');
  yoga.setHeight(node.height ?? 'auto');
  EDGES.forEach((edge, side) => {
    yoga.setMargin(edge, node.margin[side]);
    yoga.setPadding(edge, node.padding[side]);
  });
  node.children.forEach((child, index) => yoga.insertChild(toYoga(child, config), index));
  return yoga;
}

function yogaBoxes(yoga: Node, parentX: number, parentY: number): number[] {
  const { left, top, width, height } = yoga.getComputedLayout();
  const [x, y] = [parentX + left, parentY + top];
  const children = Array.from({ length: yoga.getChildCount() }, (_, index) => yogaBoxes(yoga.getChild(index), x, y));
  return [x, y, width, height, ...children.flat()];
}

test('flex layout agrees with Yoga on random trees', async () => {
  using page = await openLayout('');
  const { body } = page.document;
  const config = Yoga.Config.create();
  config.setPointScaleFactor(0);
  fc.assert(fc.property(tree(3), fc.boolean(), (generated, isRtl) => {
    const root = { ...generated, width: ROOT_SIZE, height: ROOT_SIZE, margin: [0, 0, 0, 0] };
    body.setAttribute('style', `width:${ROOT_SIZE}px`);
    body.innerHTML = `<main dir="${isRtl ? 'rtl' : 'ltr'}">${toHtml(root)}</main>`;
    const yoga = toYoga(root, config);
    yoga.calculateLayout(ROOT_SIZE, ROOT_SIZE, isRtl ? Direction.RTL : Direction.LTR);
    const expected = yogaBoxes(yoga, 0, 0);
    yoga.freeRecursive();
    const actual = [...body.querySelectorAll('div')].flatMap((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x, y, width, height];
    });
    expect(actual).toEqual(expected.map((value) => expect.closeTo(value, 0)));
  }), { seed: 1, numRuns: 300 });
  config.free();
});
