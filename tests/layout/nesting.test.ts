import { expect, test } from 'vitest';
import { Counter } from '../../crates-ts/node/index.ts';
import { expectFresh } from '../support/fresh.ts';
import { rendered } from '../support/pages.ts';
import { openLayout } from './containers.ts';

/** The work of the first layout of containers nested `depth` deep, each with a sibling. The styles take turns. */
async function workAt(depth: number, styles: string[]) {
  let html = 'aaa bb cccc';
  for (let level = depth - 1; level >= 0; level--) html = `<i style="${styles[level % styles.length]}">${html}<i>dd e</i></i>`;
  using page = await openLayout(`<main style="float:left;margin-right:-9000px">${html}</main>`);
  const frame = page.render();
  return frame.get(Counter.BoxesLaidOut) + frame.get(Counter.BoxesMeasured) + frame.get(Counter.LayoutCacheHits);
}

const ROW = 'display:flex';
const COLUMN = 'display:flex;flex-direction:column';
const GRID = 'display:grid';

test.each([
  ['rows', [ROW]],
  ['columns', [COLUMN]],
  ['rows and columns', [ROW, COLUMN]],
  ['growing rows and columns', [`${ROW};flex:1`, `${COLUMN};flex:1`]],
  ['padded rows and columns that stretch', [`${ROW};padding:1px;flex:auto`, `${COLUMN};padding:1px;flex:auto`]],
  ['centred rows and columns', [`${ROW};align-items:center`, `${COLUMN};align-items:center`]],
  ['wrapping rows and columns', [`${ROW};flex-wrap:wrap`, `${COLUMN};flex-wrap:wrap`]],
  ['rows aligned by baseline', [`${ROW};align-items:baseline`]],
  ['percentage heights', [`${ROW};height:100%`, `${COLUMN};height:100%`, ROW]],
  ['grids', [GRID]],
  ['grids with flexible tracks', [`${GRID};grid-template:1fr/1fr auto`]],
  ['percentage minimums', [`${GRID};grid-template:1fr/1fr;min-height:100%;padding:1px`]],
  ['grids aligned by baseline', [`${GRID};grid-auto-flow:column;align-items:baseline`]],
  ['grids, rows and columns', [GRID, ROW, `${GRID};grid-auto-flow:column`, COLUMN]],
])('nested %s take work in proportion to their depth', async (_name, styles) => {
  const [shallow, middle, deep] = await Promise.all([12, 24, 36].map((depth) => workAt(depth, styles)));
  expect(middle).toBeGreaterThan(shallow);
  expect(deep - middle).toBeLessThanOrEqual(middle - shallow);
});

// Each level gives the ones inside it new widths, which their heights follow from.
test('nested aspect ratios take work in the square of their depth', async () => {
  const styles = [`${GRID};grid-template:1fr/auto 1fr;aspect-ratio:2`];
  expect(await workAt(24, styles)).toBeLessThan(4.5 * await workAt(12, styles));
});

test.each(['display:grid', 'display:inline-block', 'display:table-cell', 'position:absolute;opacity:.999;translate:.001px'])(
  'nested 500 deep, the text in boxes with %s is still drawn',
  async (style) => {
    const page = await rendered(`${`<div style="${style}">`.repeat(500)}<b>deep</b>`, { width: 100, height: 50 });
    expect(page.diagnostics.map(({ code }) => code)).toEqual(['nesting-too-deep']);
    expect(page.pixels().data.some((byte) => byte < 128)).toBe(true);
    page.document.querySelector('b').textContent = 'changed';
    await expectFresh(page);
  },
);
