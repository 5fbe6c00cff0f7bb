import { expect, test } from 'vitest';
import { folderWith } from '../platform/scratch.ts';
import { inspected } from './session.ts';

test('names the winning rule with its file and line, the losers, and the box model', async () => {
  const root = folderWith({ 'theme.css': 'body { color: teal; margin: 0 }\n\n.card { padding: 4px; width: 100px }\n#a { padding-top: 1em }' });
  const { text } = await inspected(
    '<!doctype html><link rel=stylesheet href=theme.css>\n<div id=a class=card style="margin: 0 auto; border-left: 2px solid"></div>',
    { root },
  );
  expect((await text('get_computed_styles', { selector: '#a', properties: ['padding-top', 'color', 'display', 'opacity', 'margin-left'] })).split('\n')).toEqual([
    'div#a.card [ref=1] 345,0 110x20',
    'margin 0 345 0 345, border 0 0 0 2, padding 16 4 4 4, content 100x0',
    'padding-top: 16px  <- #a (theme.css:4) as 1em',
    '  overrides .card (theme.css:3) as 4px',
    'color: rgb(0, 128, 128)  <- body (theme.css:1) as teal, inherited from body',
    expect.stringMatching(/^display: block {2}<- .* \(user agent\)$/),
    'opacity: 1  <- initial',
    'margin-left: 345px  <- style attribute (<html>:2) as auto',
  ]);
});

test.each([
  ['p { color: red !important } #a { color: blue }', 'color', 'p', 'rgb(255, 0, 0)'],
  ['@layer a { #a { color: red } } p { color: blue }', 'color', 'p', 'rgb(0, 0, 255)'],
  ['@layer a { #a { color: red } } p { color: revert-layer }', 'color', '#a', 'rgb(255, 0, 0)'],
  ['p { color: red } @media (width > 5000px) { #a { color: blue } }', 'color', 'p', 'rgb(255, 0, 0)'],
  ['p { margin-right: 1px } #a { direction: rtl; margin-inline-start: 2px }', 'margin-right', '#a', '2px'],
  ['p { margin-left: 1px }', 'margin-inline-start', 'p', '1px'],
  ['body { --gap: 3px } #a { padding: var(--gap) }', 'padding-left', '#a', '3px'],
  ['body { --gap: 3px }', '--gap', 'body', '3px'],
  ['@property --gap { syntax: "<length>"; inherits: false; initial-value: 0px } body { --gap: 3px }', '--gap', undefined, '0px'],
  ['body { padding: 3px }', 'padding-left', undefined, '0px'],
  ['body { display: none } #a { color: red }', 'color', '#a', 'rgb(255, 0, 0)'],
])('%s: %s', async (css, property, rule, value) => {
  const { run } = await inspected(`<style>${css}</style><p id=a>x</p>`);
  const { styles: [style] } = await run('get_computed_styles', { selector: '#a', properties: [property] });
  expect([style.rule, style.value]).toEqual([rule, value]);
});

test('by default it lists what the page sets; it serves pseudo-elements, and says what hides an element', async () => {
  const { run } = await inspected(
    '<style>body{font-size:20px} p{background:red;--x:1} p::after{content:"!";display:block;height:7px}</style><p></p><div hidden><b></b></div>',
  );
  const { styles } = await run('get_computed_styles', { selector: 'p' });
  expect(styles.map(({ property }) => property)).toEqual(['display', 'background-color', 'font-size', '--x']);
  expect(await run('get_computed_styles', { selector: 'p', pseudo: 'after', properties: ['content'] }))
    .toMatchObject({ box_model: { content: { height: 7 } }, styles: [{ value: '"!"', rule: 'p::after' }] });
  expect(await run('get_computed_styles', { selector: 'b' })).toMatchObject({ box_model: null, hidden_by: { element: 'div' } });
  await expect(run('get_computed_styles', { selector: 'p', properties: ['fontSize'] })).rejects.toThrow(/no CSS property "fontSize"/);
});

test('a value that an animation sets is marked', async () => {
  const { run, text } = await inspected('<style>@keyframes a { to { opacity: 0 } } p { opacity: 1; animation: a 1s linear }</style><p>x');
  await run('advance_clock', { ms: 250 });
  expect(await text('get_computed_styles', { selector: 'p', properties: ['opacity'] })).toMatch(/^opacity: 0.75 {2}<- an animation, over p /m);
});
