// The expected values are Chromium's.
import { describe, expect, it } from 'vitest';
import { computed, firstValue, INVALID } from './compute.fixture.ts';

describe('shorthands', () => {
  it.each([
    ['margin: 1px 2px 3px', '1px 2px 3px'],
    ['margin: 1px 2px 3px 4px 5px', INVALID],
    ['inset: 1px auto', '1px auto'],
    ['padding-inline: 1px 2px', '1px 2px'],
    ['border: solid red', '3px solid rgb(255, 0, 0)'],
    ['border: 1px 2px solid', INVALID],
    ['border-left: dashed 1em', '16px dashed rgb(0, 0, 0)'],
    ['border-radius: 1px 2px / 3px', '1px 2px / 3px'],
    [
      'border-image: linear-gradient(red, blue) 30 fill / 2 / 1px round',
      'linear-gradient(rgb(255, 0, 0), rgb(0, 0, 255)) 30 fill / 2 / 1px round',
    ],
    ['outline: 2px dotted red', 'rgb(255, 0, 0) dotted 2px'],
    ['flex: 1', '1 1 0%'],
    ['flex: auto', '1 1 auto'],
    ['flex: none', '0 0 auto'],
    ['flex: 2 3', '2 3 0%'],
    ['flex: 10px 2', '2 1 10px'],
    ['flex: 0 0 0', '0 0 0px'],
    ['flex-flow: wrap column', 'column wrap'],
    ['gap: 1px 2px', '1px 2px'],
    ['place-items: center', 'center'],
    ['place-content: end space-between', 'end space-between'],
    ['overflow: hidden auto', 'hidden auto'],
    ['font: italic bold 12px/1.5 Georgia, serif', 'italic 700 12px / 18px Georgia, serif'],
    ['font: normal normal 400 1em a', '16px a'],
    ['font: 12px', INVALID],
    ['font: small-caps condensed 2em/normal a', 'small-caps condensed 32px a'],
    ['font-variant: tabular-nums small-caps', 'small-caps tabular-nums'],
    ['white-space: pre-line', 'pre-line'],
    ['white-space: preserve nowrap', 'pre'],
    ['text-wrap: balance', 'balance'],
    ['text-decoration: red wavy underline overline 2px', 'underline overline 2px wavy rgb(255, 0, 0)'],
    ['list-style: none', 'outside none none'],
    ['list-style: inside square', 'inside none square'],
    ['list-style: none none square', INVALID],
    ['list-style: none decimal', 'outside none decimal'],
    ['background: red', 'rgb(255, 0, 0) none repeat scroll 0% 0% / auto padding-box border-box'],
    [
      'background: linear-gradient(red, blue) center / 50% no-repeat content-box, fixed lime',
      'linear-gradient(rgb(255, 0, 0), rgb(0, 0, 255)) no-repeat scroll 50% 50% / 50% auto content-box content-box, '
        + 'rgb(0, 255, 0) none repeat fixed 0% 0% / auto padding-box border-box',
    ],
    ['background: red, blue', INVALID],
    ['background: none 0 0 / auto border-box padding-box', 'rgba(0, 0, 0, 0) none repeat scroll 0px 0px / auto border-box padding-box'],
    [
      'mask: linear-gradient(red, blue) center / contain no-repeat',
      'linear-gradient(rgb(255, 0, 0), rgb(0, 0, 255)) 50% 50% / contain no-repeat',
    ],
    ['transition: color 1s ease-in 200ms, opacity 0.5s', 'color 1s ease-in 0.2s, opacity 0.5s'],
    ['transition: none', 'none'],
    ['animation: 1s infinite alternate spin', '1s infinite alternate spin'],
    ['grid-area: a', 'a'],
    ['grid-area: 1 / 2 / span 3', '1 / 2 / span 3'],
    ['grid-column: 1 / -1', '1 / -1'],
    ['grid-template: "a b" 10px "c d" / 1fr 2fr', '"a b" 10px "c d" / 1fr 2fr'],
    ['grid-template: 10px / auto 1fr', '10px / auto 1fr'],
    ['grid: auto-flow dense 10px / 1fr', 'none / 1fr / none / dense / 10px / auto'],
    ['container: card / inline-size', 'card / inline-size'],
    ['word-wrap: break-word', 'break-word'],
    ['-webkit-box-shadow: 1px 1px red', 'rgb(255, 0, 0) 1px 1px 0px 0px'],
  ])('%s', (css, expected) => expect(firstValue(css)).toBe(expected));
});

describe('a shorthand resets what it leaves out', () => {
  it.each([
    ['background-size', 'background-size: 10px; background: red', 'auto'],
    ['border-image-source', 'border-image: linear-gradient(red, blue); border: 0', 'none'],
    ['font-variant-numeric', 'font-variant-numeric: tabular-nums; font: 10px a', 'normal'],
    ['line-height', 'line-height: 2; font: 10px a', 'normal'],
    ['grid-auto-flow', 'grid-auto-flow: column; grid: 1px / 1px', 'row'],
    ['direction', 'direction: rtl; all: initial', 'rtl'],
    ['width', 'width: 1px; all: unset', 'auto'],
  ])('%s after %s', (name, css, expected) => expect(computed(name, css)).toBe(expected));
});
