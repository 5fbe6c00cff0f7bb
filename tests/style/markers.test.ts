import { expect, it } from 'vitest';
import { boxOf, expectSameLook, open } from '../support/pages.ts';

const LIST = '<style>ol { margin: 0 } p { margin: 0 0 0 40px }</style>';

it.each([
  ['keeps the space after a number', '<ol><li>a</ol>', '<ol style="list-style: \'1.\\a0\'"><li>a</ol>'],
  [
    'stands beside a float',
    '<i style="float: left; width: 70px; height: 40px"></i><ol><li>a</ol>',
    '<ol style="margin-left: 30px"><li>a</ol>',
  ],
  [
    'is inside an inline item',
    '<ol><li style="display: inline list-item">a</ol>',
    '<ol style="list-style-position: inside"><li>a</ol>',
  ],
  ['is outside an inline block', '<ol><li style="display: inline flow-root list-item">a</ol>', '<ol><li>a</ol>'],
  [
    'marks a pseudo-element',
    '<style>p::before { content: "a"; display: list-item; list-style: square }</style><p>',
    '<ol style="list-style: square"><li>a</ol>',
  ],
  [
    'fills a bullet as it fills text',
    '<ol style="list-style: disc; -webkit-text-fill-color: red"><li>a</ol>',
    '<ol style="list-style: disc; color: red"><li>a</ol>',
  ],
])('a marker %s', (_, html, reference) => expectSameLook(LIST + html, LIST + reference));

it('gives a marker image without a size half the ascent, and a gap of 7px', async () => {
  const page = await open('<li style="font-size: 33px; list-style: inside linear-gradient(red, red)"><span id=x>a</span>');
  expect(boxOf(page, '#x')[0]).toBe(16 + 7);
});

it('gives generated content with display: contents no box to show', () => expectSameLook(
  '<style>p::before { content: "a"; display: contents; border: 9px solid; position: absolute }</style><p>b', '<p>ab',
));
