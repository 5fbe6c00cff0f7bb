import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { find, rendered } from '../support/pages.ts';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

/** Its size does not depend on what is removed, so no box around it is laid out again. */
const HOLDER = '<div style="height: 30px; width: 50px"><p id=gone>a</p></div>';

test.each([
  ['a flex item that grows', `<main style="display: flex; flex-direction: column; height: 200px"><div style="flex: auto">${HOLDER}`],
  ['a flex item that is stretched', `<main style="display: flex"><p style="height: 99px"></p><div>${HOLDER}`],
  ['a grid item', `<main style="display: grid; height: 200px"><div>${HOLDER}`],
  ['a table cell', `<table><tr><td height=99><td>${HOLDER}`],
  ['a wide container that was resized', `<main>${'<p>b</p>'.repeat(99)}${HOLDER}`],
  ['a positioned box', `<main style="position: relative"><div><div style="position: absolute">${HOLDER}`],
])('an element that is removed from %s is collected', async (_name, markup) => {
  const page = await rendered(markup);
  page.resize(700, 600);
  page.render();
  const reference = new WeakRef(find(page, '#gone'));
  reference.deref().remove();
  page.render();
  for (let round = 0; round < 2; round++) {
    await new Promise((resolve) => setTimeout(resolve));
    collectGarbage();
  }
  expect(reference.deref() === undefined).toBe(true);
});
