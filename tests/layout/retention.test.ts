import { expect, test } from 'vitest';
import { isCollected } from '../support/garbage.ts';
import { find, rendered } from '../support/pages.ts';

/** Its size does not depend on what is removed, so no box around it is laid out again. */
const HOLDER = '<div style="height: 30px; width: 50px"><p id=gone>a</p></div>';

test.each([
  ['a flex item that grows', `<main style="display: flex; flex-direction: column; height: 200px"><div style="flex: auto">${HOLDER}`],
  ['a flex item that is stretched', `<main style="display: flex"><p style="height: 99px"></p><div>${HOLDER}`],
  ['a grid item', `<main style="display: grid; height: 200px"><div>${HOLDER}`],
  ['a table cell', `<table><tr><td height=99><td>${HOLDER}`],
  ['a table with columns', `<table><col style="background: red"><tr><td>${HOLDER}`],
  ['an inline box with an anonymous table', '<span><b style="display: table-cell">a</b><b id=gone style="display: table-cell">b</b></span>'],
  ['a line that only white space is left of', '<div><b id=gone>a</b> </div>'],
  ['a wide container that was resized', `<main>${'<p>b</p>'.repeat(99)}${HOLDER}`],
  ['a positioned box', `<main style="position: relative"><div><div style="position: absolute">${HOLDER}`],
])('an element that is removed from %s is collected', async (_name, markup) => {
  const page = await rendered(markup);
  page.resize(700, 600);
  page.render();
  const reference = new WeakRef(find(page, '#gone'));
  reference.deref().remove();
  page.render();
  expect(await isCollected(reference)).toBe(true);
});

test.each([
  'display: none', 'content-visibility: hidden', 'display: table-column',
])('an element that is removed from under %s is collected', async (hiding) => {
  const page = await rendered('<main>text<div>text<b id=gone>a</b></div></main>');
  find(page, 'main').style.cssText = hiding;
  page.render();
  const reference = new WeakRef(find(page, '#gone'));
  reference.deref().remove();
  page.render();
  expect(await isCollected(reference)).toBe(true);
});

test.each(['main', 'ol'])('an element with a scroll marker is collected when it leaves a hidden %s', async (hidden) => {
  const page = await rendered(`<style>ol { overflow: auto; scroll-marker-group: after } li::scroll-marker { content: "m" }</style>
    <main><ol><li id=gone>a<li>b`);
  find(page, hidden).style.display = 'none';
  page.render();
  const reference = new WeakRef(find(page, '#gone'));
  reference.deref().remove();
  page.render();
  expect(await isCollected(reference)).toBe(true);
});

test('text that no slot shows does not hold a removed sibling', async () => {
  const page = await rendered('<div>text<b id=gone>a</b></div>');
  find(page, 'div').attachShadow({ mode: 'open' });
  const reference = new WeakRef(find(page, '#gone'));
  reference.deref().remove();
  page.render();
  expect(await isCollected(reference)).toBe(true);
});

test('a node that a program keeps does not hold the removed element that it was in', async () => {
  const page = await rendered('<div id=gone><p>a</p></div>');
  const [reference, kept] = [new WeakRef(find(page, '#gone')), find(page, 'p')];
  reference.deref().remove();
  kept.remove();
  page.render();
  expect([await isCollected(reference), kept.textContent]).toEqual([true, 'a']);
});
