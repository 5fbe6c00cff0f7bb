import { expect, test } from 'vitest';
import { expectFresh } from '../support/fresh.ts';
import { boxOf, find, rendered } from '../support/pages.ts';

// With its filling, the container is too tall for the wide place beside the first float. In the narrow one below, it loses the filling.
const CYCLE = `<style>#filling { height: 90px } @container (width < 200px) { #filling { display: none } }</style>
  <div style="width: 400px"><div style="float: left; width: 100px; height: 50px"></div>
  <div style="float: left; clear: left; width: 300px; height: 200px"></div>
  <div style="container-type: inline-size; overflow: hidden"><p style="margin: 0">Text</p><div id="filling"></div></div></div>`;

test('a query that undoes its own cause comes to rest at the smallest size', async () => {
  const page = await rendered(CYCLE);
  expect(boxOf(page, '#filling')).toEqual([0, 0, 0, 0]);
  expect(page.diagnostics.map(({ code }) => code)).toEqual(['container-query-cycle']);
  expect(page.needsFrame).toBe(false);
  find(page, 'p').textContent = 'Other';
  await expectFresh(page);
  expect(page.needsFrame).toBe(false);
});

test('a deep nest of containers settles in one frame', async () => {
  const css = 'div { container-type: inline-size; width: 10px } @container (width > 50px) { div { width: 100px } }';
  const page = await rendered(`<style>${css}</style><div style="width: 100px">${'<div>'.repeat(60)}<div id="last">`);
  expect(boxOf(page, '#last')[2]).toBe(100);
  expect([page.needsFrame, page.diagnostics]).toEqual([false, []]);
});
