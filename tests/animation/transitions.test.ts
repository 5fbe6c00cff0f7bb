import { expect, test } from 'vitest';
import { expectFresh } from '../support/fresh.ts';
import { colorAt, find } from '../support/pages.ts';
import { scene } from './scene.ts';

const MARGIN = '#a { margin-left: 20px; transition: margin 1s linear }';
const durations = (element) => element.getAnimations().map(({ transitionProperty, effect }) => `${transitionProperty} ${effect.getTiming().duration}`);

test('a transition runs from the moment of its change, with its events on time', async () => {
  const { page, element, log, listen, frameAfter } = await scene('#a { height: 9px; background: #000; transition: background 1s linear .5s }', '<p id="a">');
  listen();
  page.window.setTimeout(() => (element.style.background = '#fff'), 100);
  frameAfter(200);
  expect([page.needsFrame, page.nextFrameAt]).toEqual([false, 600]);
  frameAfter(900);
  expect([colorAt(page, 5, 20), page.needsFrame]).toEqual(['#808080', true]);
  await expectFresh(page);
  frameAfter(5000);
  expect(log).toEqual(['100 transitionrun background-color 0', '600 transitionstart background-color 0', '1600 transitionend background-color 1']);
  expect([colorAt(page, 5, 20), page.nextFrameAt, page.clock.nextTimerAt]).toEqual(['#ffffff', Infinity, Infinity]);
});

test('a reversal is as short as the way out was, as in Chromium', async () => {
  const { page, element, read } = await scene(MARGIN);
  const seen = [['120px', 400], ['20px', 100], ['120px', 100], ['0px', 500]].map(([margin, time]) => {
    element.style.marginLeft = margin;
    const state = `${durations(element)} from ${read('margin-left')}`;
    page.clock.advance(time);
    return state;
  });
  expect(seen).toEqual(['margin-left 1000 from 20px', 'margin-left 400 from 60px', 'margin-left 700 from 50px', 'margin-left 1000 from 60px']);
});

test.each([
  ['it is no longer listed', (element) => (element.style.transition = 'none')],
  ['the element is hidden', (element) => (element.style.display = 'none')],
  ['an ancestor is hidden', (element) => (element.parentElement.style.display = 'none')],
  ['the new value cannot be reached', (element) => (element.style.marginLeft = 'auto')],
])('a transition is cancelled when %s', async (_name, act) => {
  const { page, element, log, listen, frameAfter } = await scene(MARGIN);
  element.style.marginLeft = '120px';
  frameAfter(250);
  listen();
  act(element);
  page.render();
  expect([log, element.getAnimations(), page.needsFrame]).toEqual([['250 transitioncancel margin-left 0.25'], [], false]);
});

test('only what is listed and can be interpolated starts, and it wins over !important', async () => {
  const { page, element, read } = await scene('#a { transition: all 1s linear, color 2s, width 0s; width: 9px }');
  element.style.cssText = 'color: red; opacity: 0 !important; float: left; width: 5px; margin-left: auto';
  expect(durations(element)).toEqual(['color 2000', 'opacity 1000']);
  page.clock.advance(250);
  expect(read('opacity')).toBe('0.75');
});

test('@starting-style fades in, and allow-discrete keeps the box while it fades out', async () => {
  const { page, element, read, frameAfter } = await scene(`#a { display: none; opacity: 0; transition: opacity 1s linear, display 1s allow-discrete }
    #a.open { display: block; opacity: 1; @starting-style { opacity: .5 } }`);
  element.className = 'open';
  frameAfter(500);
  expect(read('opacity')).toBe('0.75');
  frameAfter(500);
  element.className = '';
  frameAfter(900);
  expect([read('display'), read('opacity')]).toEqual(['block', '0.1']);
  await expectFresh(page);
  frameAfter(100);
  expect([read('display'), element.offsetHeight, page.needsFrame]).toEqual(['none', 0, false]);
});

test('a new element has no transition, even where a container query settles its style', async () => {
  const css = 'body { container-type: inline-size } #a { transition: opacity 1s } @container (width > 500px) { #a { opacity: .5 } }';
  const { page, element, read } = await scene(css);
  expect([read('opacity'), durations(element)]).toEqual(['0.5', []]);
  page.resize(400, 300);
  page.render();
  expect(durations(element)).toEqual(['opacity 1000']);
});

test('children follow an inherited transition, and start none of their own', async () => {
  const { page, element, read, frameAfter } = await scene('* { transition: color 1s linear }', '<p id="a"><b>text</b></p>');
  element.style.color = 'rgb(200, 0, 0)';
  frameAfter(250);
  frameAfter(250);
  expect([read('color', null, find(page, 'b')), page.document.getAnimations().length]).toEqual(['rgb(100, 0, 0)', 1]);
  frameAfter(500);
  expect(page.needsFrame).toBe(false);
});

test('pseudo-elements and registered custom properties have transitions', async () => {
  const { page, element, log, listen, read } = await scene(`@property --w { syntax: '<length>'; inherits: true; initial-value: 0px }
    #a { transition: --w 1s linear } #a::before { content: ''; display: block; width: var(--w); transition: opacity 1s linear }
    .on { --w: 80px } .on::before { opacity: 0 }`);
  listen();
  element.className = 'on';
  page.clock.advance(250);
  expect([read('width', '::before'), read('opacity', '::before')]).toEqual(['20px', '0.75']);
  expect(log).toContain('0 transitionrun opacity::before 0');
});

test('a button keeps its own look through a transition', async () => {
  const { page, element, frameAfter } = await scene('#a { width: 90px; height: 40px; background: #000; transition: all 1s linear }', '<button id="a"></button>');
  element.style.background = '#0000c8';
  frameAfter(500);
  expect(colorAt(page, 40, 20)).toBe('#000064');
});
