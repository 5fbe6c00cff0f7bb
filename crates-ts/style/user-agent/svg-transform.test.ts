import { expect, test } from 'vitest';
import { transformAttributeToCss } from './svg-transform.ts';

test.each([
  [' translate (1-2e1) ,scale(.5) ', 'translate(1px,-20px) scale(0.5)'],
  ['skewX(1)skewY(2)', 'skewX(1deg) skewY(2deg)'],
  ['rotate(90 1,2)', 'translate(1px,2px) rotate(90deg) translate(-1px,-2px)'],
  ['matrix(1.5.5 0 1 0 0)', 'matrix(1.5,0.5,0,1,0,0)'],
  ['rotate(90 1)', null],
  ['scale(2,)', null],
  ['scale(2),', null],
  ['scale(2),,scale(2)', null],
  ['translate(1px)', null],
  ['', null],
])('%j is %j', (attribute, css) => {
  expect(transformAttributeToCss(attribute)).toBe(css);
});
