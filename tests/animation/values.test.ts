// The expected values are Chromium's.
import { expect, test } from 'vitest';
import { find, open } from '../support/pages.ts';

const REGISTERED = [
  ['length', '<length>', '0px'], ['angle', '<angle>', '0deg'], ['color', '<color>', 'red'], ['count', '<integer>', '0'],
  ['list', '<length>+', '0px'],
].map(([name, syntax, initial]) => `@property --${name} { syntax: '${syntax}'; inherits: true; initial-value: ${initial} }`).join('');

const CSS = `${REGISTERED} div { width: 100px; height: 40px; margin-left: 20px; --end: 60px }
  @keyframes a { from { margin-left: 0 } to { margin-left: 100px } }
  @keyframes to { to { margin-left: 40px } }
  @keyframes mid { 50% { margin-left: 60px } }
  @keyframes eased { from { margin-left: 0; animation-timing-function: step-start } 50% { margin-left: 8px } }
  @keyframes twice { 50% { margin-left: 1px } 50% { margin-left: 2px } }
  @keyframes vars { to { margin: var(--end) } }
  @keyframes important { to { margin-left: 0 !important } }
  @keyframes em { to { font-size: 32px } from, to { margin-left: 1em } }
  @keyframes custom { to { --length: 40px } }`;

const openBox = (style = '') => open(`<style>${CSS}</style><div style="${style}"></div>`, { pixels: false });

test.each([
  ['opacity', '0', '1', 0.25, '0.25'],
  ['opacity', '0', '1', 1.5, '1'],
  ['width', '10px', '110px', 0.25, '35px'],
  ['width', '10px', '110px', -0.5, '0px'],
  ['min-width', '10px', '50%', 0.5, 'calc(25% + 5px)'],
  ['max-width', 'none', '10px', 0.4, 'none'],
  ['max-width', 'none', '10px', 0.5, '10px'],
  ['margin-left', '10px', '110px', -0.5, '-40px'],
  ['z-index', '1', '4', 0.5, '3'],
  ['order', '-2', '2', 0.25, '-1'],
  ['font-size', '10px', '2em', 0.5, '21px'],
  ['font-weight', '100', '900', 1.5, '1000'],
  ['line-height', '1', '2', 0.5, '24px'],
  ['letter-spacing', 'normal', '4px', 0.5, '2px'],
  ['color', 'red', 'blue', 0.25, 'rgb(191, 0, 64)'],
  ['background-color', 'transparent', 'rgb(0 128 255)', 0.5, 'rgba(0, 128, 255, 0.5)'],
  ['background-color', 'currentcolor', 'white', 0.5, 'rgb(128, 128, 128)'],
  ['color', 'oklab(0.2 0 0)', 'oklab(0.6 0.1 0)', 0.5, 'oklab(0.4 0.05 0)'],
  ['color', '#111', '#eee', 1.5, 'rgb(255, 255, 255)'],
  ['caret-color', 'auto', 'red', 0.25, 'rgb(0, 0, 0)'],
  ['fill', 'red', 'blue', 0.5, 'rgb(128, 0, 128)'],
  ['fill', 'none', 'blue', 0.25, 'none'],
  ['visibility', 'hidden', 'visible', 0.01, 'visible'],
  ['visibility', 'visible', 'hidden', 1, 'hidden'],
  ['display', 'none', 'block', 0.1, 'block'],
  ['display', 'flex', 'none', 0.9, 'flex'],
  ['text-align', 'left', 'right', 0.5, 'right'],
  ['box-shadow', 'none', '4px 8px 12px 2px red', 0.5, 'rgba(255, 0, 0, 0.5) 2px 4px 6px 1px'],
  ['box-shadow', '0 0 4px red', 'inset 0 0 8px red', 0.25, 'rgb(255, 0, 0) 0px 0px 4px 0px'],
  ['text-shadow', '0 0 2px red', '2px 2px 10px red', -0.5, 'rgb(255, 0, 0) -1px -1px 0px'],
  ['filter', 'none', 'blur(4px) brightness(2)', 0.5, 'blur(2px) brightness(1.5)'],
  ['filter', 'blur(2px)', 'sepia(1)', 0.25, 'blur(2px)'],
  ['filter', 'grayscale(0)', 'grayscale(1)', 1.5, 'grayscale(1)'],
  ['filter', 'none', 'drop-shadow(2px 2px 2px red)', 0.5, 'drop-shadow(rgba(255, 0, 0, 0.5) 1px 1px 1px)'],
  ['transform', 'none', 'translate(100px, 50%)', 0.5, 'matrix(1, 0, 0, 1, 50, 10)'],
  ['transform', 'rotate(0)', 'rotate(360deg)', 0.125, 'matrix(0.707107, 0.707107, -0.707107, 0.707107, 0, 0)'],
  ['transform', 'scale(2) rotate(90deg)', 'scale(4)', 0.5, 'matrix(2.12132, 2.12132, -2.12132, 2.12132, 0, 0)'],
  ['transform', 'rotate(90deg)', 'translateX(100%) scale(3)', 0.5, 'matrix(1.41421, 1.41421, -1.41421, 1.41421, 50, 0)'],
  ['transform', 'rotate(90deg) translate(50%, 20%)', 'scale(2)', 0.25, 'matrix(0.478354, 1.15485, -1.15485, 0.478354, -6, 37.5)'],
  ['transform', 'scaleX(-1)', 'skewX(30deg)', 0.25, 'matrix(-0.5, 0, 0.144338, 1, 0, 0)'],
  ['transform', 'scale(0)', 'rotate(90deg)', 0.25, 'matrix(0, 0, 0, 0, 0, 0)'],
  ['transform', 'matrix(1,0,0,1,10,0)', 'matrix(0,2,-2,0,30,0)', 0.5, 'matrix(1.06066, 1.06066, -1.06066, 1.06066, 20, 0)'],
  ['translate', 'none', '10px 20%', 0.5, '5px 10%'],
  ['rotate', 'none', '90deg', 0.5, '45deg'],
  ['scale', 'none', '3 5', 0.5, '2 3'],
  ['clip-path', 'inset(0)', 'inset(10px 20% round 4px)', 0.5, 'inset(5px 10% round 2px)'],
  ['clip-path', 'circle(10px at 0 0)', 'circle(30px at 20px 40px)', 0.5, 'circle(20px at 10px 20px)'],
  ['clip-path', 'polygon(0 0,10px 0,0 10px)', 'polygon(10px 0,30px 0,0 50px)', 0.5, 'polygon(5px 0px, 20px 0px, 0px 30px)'],
  ['clip-path', 'none', 'circle(10px at 0 0)', 0.25, 'none'],
  ['clip', 'rect(0,10px,10px,-10px)', 'rect(10px,30px,30px,-30px)', 0.5, 'rect(5px, 20px, 20px, -20px)'],
  ['border-top-left-radius', '0', '20px 10%', 0.5, '10px 5%'],
  ['background-position-x', '0px', '100%', 0.25, '25%'],
  ['background-size', '10px 20px', '30px 40px', 0.5, '20px 30px'],
  ['background-size', 'cover', '30px 40px', 0.25, 'cover'],
  ['stroke-dasharray', '1 2', '3 4 5', 0.5, '2px, 3px, 3px, 2.5px, 2.5px, 3.5px'],
  ['stroke-dashoffset', '0', '-20', 0.5, '-10px'],
  ['aspect-ratio', '1', '4', 0.5, '2 / 1'],
  ['flex-grow', '0', '2', -0.5, '0'],
  ['row-gap', '0px', '10px', 0.5, '5px'],
  ['text-indent', '0', '10px', 0.5, '5px'],
  ['vertical-align', '0px', '10px', 0.5, '5px'],
  ['outline-offset', '-4px', '0px', 0.5, '-2px'],
  ['object-position', '0 0', '10px 20px', 0.5, '5px 10px'],
  ['border-spacing', '0', '4px 8px', 0.5, '2px 4px'],
  ['tab-size', '2', '6', 0.5, '4'],
  ['font-variation-settings', "'wght' 100", "'wght' 300", 0.5, '"wght" 200'],
  ['grid-template-rows', '0fr', '1fr', 0.25, '0.25fr'],
  ['grid-template-columns', 'repeat(2, 10px)', 'repeat(2, 30px)', 0.5, 'repeat(2, 20px)'],
  ['grid-template-columns', 'repeat(2, 10px)', 'repeat(4, 30px)', 0.25, 'repeat(2, 10px)'],
  ['border-image-slice', '10', '30', 0.5, '20'],
  ['margin-inline-start', '0px', '8px', 0.5, '4px'],
  ['--length', '10px', '2em', 0.5, '21px'],
  ['--angle', '0turn', '1turn', 0.25, '90deg'],
  ['--color', 'red', 'blue', 0.5, 'rgb(128, 0, 128)'],
  ['--count', '0', '5', 0.5, '3'],
  ['--list', '1px 2px', '3px 6px', 0.5, '2px 4px'],
  ['--plain', '1px', '9px', 0.4, '1px'],
])('%s from %s to %s, at %d', async (name, from, to, progress, expected) => {
  const page = await openBox();
  const member = name.startsWith('--') ? name : name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  find(page, 'div').animate({ [member]: [from, to] }, { duration: 1000, easing: `linear(${progress}, ${progress})` });
  expect(page.window.getComputedStyle(find(page, 'div')).getPropertyValue(name)).toBe(expected);
});

test.each([
  ['a 1s', 300, '51.3315px'],
  ['a 1s ease-in-out', 700, '81.2604px'],
  ['a 1s steps(4)', 500, '50px'],
  ['a 1s steps(4,jump-both)', 0, '20px'],
  ['a 1s steps(3,jump-none)', 400, '50px'],
  ['a 1s 1s step-start backwards', 500, '0px'],
  ['a 1s linear(0,.8 20%,1)', 600, '90px'],
  ['a 1s cubic-bezier(.3,-1,.7,2)', 100, '-19.3786px'],
  ['a 1s linear -250ms', 0, '25px'],
  ['a 1s linear 1s', 500, '20px'],
  ['a 1s linear reverse', 250, '75px'],
  ['a 1s linear 3 alternate', 1250, '75px'],
  ['a 1s linear 2.5 alternate-reverse forwards', 9000, '50px'],
  ['a 1s linear', 1000, '20px'],
  ['a 0s forwards', 0, '100px'],
  ['a 1s 0 both', 10, '0px'],
  ['to 1s linear', 500, '30px'],
  ['mid 1s linear', 750, '40px'],
  ['eased 1s linear', 250, '8px'],
  ['twice 1s linear', 500, '2px'],
  ['a 1s linear, to 1s linear', 500, '45px'],
  ['vars 1s linear', 500, '40px'],
  ['a 1s linear;animation-composition:add', 500, '70px'],
  ['a 1s linear;margin-left:7px!important', 500, '7px'],
  ['important 1s linear', 500, '20px'],
  ['em 1s linear', 500, '24px'],
  ['custom 1s linear;margin-left:var(--length)', 250, '10px'],
  ['missing 1s', 0, '20px'],
])('animation: %s, after %d ms', async (animation, time, expected) => {
  const page = await openBox(`animation: ${animation}`);
  page.clock.advance(time);
  expect(parseFloat(page.window.getComputedStyle(find(page, 'div')).marginLeft)).toBeCloseTo(parseFloat(expected), 1);
});
