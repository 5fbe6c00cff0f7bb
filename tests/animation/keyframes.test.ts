import { describe, expect, test } from 'vitest';
import { expectFresh } from '../support/fresh.ts';
import { colorAt, find } from '../support/pages.ts';
import { scene } from './scene.ts';

describe('@keyframes', () => {
  test('events come at their own times, with no frame between', async () => {
    const { page, element, log, listen } = await scene('');
    listen();
    element.style.animation = 'fade 1.1s .2s 2.5';
    page.clock.advance(9000);
    expect(log).toEqual([
      '200 animationstart fade 0', '1300 animationiteration fade 1.1', '2400 animationiteration fade 2.2', '2950 animationend fade 2.75',
    ]);
  });

  test('it pauses, resumes, takes a new duration, and is cancelled with its name', async () => {
    const { page, element, log, listen, read } = await scene('#a { animation: slide 1s linear }');
    listen();
    const margins = ['', 'animation-play-state: paused', '', 'animation-duration: 2s', 'animation-name: none'].map((style) => {
      element.style.cssText = style;
      page.clock.advance(200);
      return read('margin-left');
    });
    expect([margins, log]).toEqual([['20px', '20px', '40px', '30px', '0px'], ['800 animationcancel slide 0.6']]);
  });

  test('a finished animation stays over through restyles, and starts again after display: none', async () => {
    const { page, element, read, frameAfter } = await scene('#a { animation: slide 1s linear }');
    frameAfter(1000);
    element.style.color = 'red';
    frameAfter(100);
    expect([read('margin-left'), page.needsFrame]).toEqual(['0px', false]);
    element.hidden = true;
    page.render();
    element.hidden = false;
    frameAfter(100);
    expect(read('margin-left')).toBe('10px');
  });

  test('it follows its rule, and the variables in it', async () => {
    const { page, read, frameAfter } = await scene('#a { animation: late 1s linear }');
    page.document.head.insertAdjacentHTML('beforeend', '<style>@keyframes late { to { margin-left: var(--end, 10px) } }</style>');
    frameAfter(500);
    expect(read('margin-left')).toBe('5px');
    page.document.documentElement.style.setProperty('--end', '80px');
    expect(read('margin-left')).toBe('40px');
  });

  test('a card turns about its vertical axis', async () => {
    const { element, frameAfter } = await scene('@keyframes flip { to { transform: rotateY(360deg) } } #a { width: 80px; animation: flip 6s linear }');
    frameAfter(1000);
    expect(element.getBoundingClientRect().width).toBeCloseTo(40);
  });

  test('an opacity animation is a stacking context even at 1', async () => {
    const { page } = await scene('div { height: 20px; background: red } #a { background: lime; margin-bottom: -20px; animation: fade 1s paused }', '<div id="a"></div><div></div>');
    expect(colorAt(page, 5, 5)).toBe('#00ff00');
  });

  test('an explained frame names the animation as its cause', async () => {
    const { page, frameAfter } = await scene('#a { animation: fade 1s }');
    page.explain();
    expect(frameAfter(100).explanation.causes[0]).toMatchObject({ kind: 'animation', summary: expect.stringContaining('#a') });
  });

  test('reduced motion can turn it off', async () => {
    const css = '#a { animation: spin 1s infinite } @media (prefers-reduced-motion) { #a { animation: none } }';
    const { page } = await scene(css, undefined, { reducedMotion: true });
    expect(page.needsFrame).toBe(false);
    page.setReducedMotion(false);
    page.render();
    expect(page.needsFrame).toBe(true);
  });

  test.each([
    ['fade 1s 2s', [2000]],
    ['fade 1s steps(4)', [250, 500, 750, 1000, Infinity]],
    ['blink 1s step-end infinite', [500, 1000, 1500]],
    ['late 1s', [800]],
  ])('%s sleeps until its values change', async (animation, expected) => {
    const css = `@keyframes blink { 50% { opacity: 0 } } @keyframes late { 0%, 80% { opacity: .5 } } #a { animation: ${animation} }`;
    const { page, frameAfter } = await scene(css);
    const times = expected.map(() => {
      const time = page.nextFrameAt;
      if (time < Infinity) frameAfter(time - page.clock.now);
      return time;
    });
    expect(times).toEqual(expected);
  });
});

describe('what cannot be seen', () => {
  const CSS = '#a { width: 20px; height: 20px; background: linear-gradient(red, blue); animation: spin 1s linear infinite }';
  const MARKUP = '<section><div id="a"></div></section><p style="height: 40px">';

  test.each([
    'visibility: hidden', 'opacity: 0', 'height: 0; overflow: hidden', 'position: fixed; width: 200px; transform: translateX(-120%)',
    'padding-top: 900px', 'content-visibility: hidden', 'scale: 0',
  ])('behind %s it asks for no frame, and is right when it is shown', async (hiding) => {
    const { page, log, listen, frameAfter } = await scene(`${CSS} section:not(.open) { ${hiding} }`, MARKUP);
    expect([page.nextFrameAt, page.clock.nextTimerAt]).toEqual([Infinity, Infinity]);
    page.clock.advance(1100);
    listen();
    frameAfter(1000);
    expect([log, page.needsFrame]).toEqual([['2000 animationiteration spin 2'], false]);
    find(page, 'section').className = 'open';
    await expectFresh(page);
    expect(page.needsFrame).toBe(true);
  });

  test('it is right when it is read, or scrolled to', async () => {
    const { page, element, frameAfter } = await scene(`${CSS} section { padding-top: 900px }`, MARKUP);
    frameAfter(125);
    expect(element.getBoundingClientRect().width).toBeCloseTo(20 * Math.SQRT2);
    frameAfter(50);
    page.mouse.move(5, 5);
    page.mouse.wheel(0, 500);
    await expectFresh(page);
  });

  test.each([
    ['it will move into view', '@keyframes enter { from { translate: -300px } } #a { animation: enter 1s }'],
    ['it fades in', '#a { animation: fade 1s reverse }'],
    ['it pushes what is seen', '@keyframes grow { to { height: 90px } } #a { visibility: hidden; animation: grow 1s }'],
    ['its content is visible', "section { visibility: hidden } #a::after { content: 'x'; visibility: visible }"],
    ['it sets the length of the page', 'section { padding-top: 900px } p { display: none }'],
  ])('it runs when %s', async (_name, css) => {
    const { page, frameAfter } = await scene(CSS + css, MARKUP);
    expect(page.needsFrame).toBe(true);
    frameAfter(625);
    await expectFresh(page);
  });
});

describe('element.animate()', () => {
  const SLIDE = { marginLeft: ['0px', '100px'] };

  test('it plays, pauses, seeks, reverses and finishes', async () => {
    const { page, element, read } = await scene('');
    const animation = element.animate(SLIDE, { duration: 1000, fill: 'both', id: 'slide' });
    const steps = [() => {}, () => animation.pause(), () => (animation.currentTime = 700), () => animation.reverse(), () => (animation.playbackRate = 2)];
    const states = [...steps, () => animation.finish(), () => animation.play(), () => animation.cancel()].map((step) => {
      step();
      page.clock.advance(100);
      return `${animation.playState} ${read('margin-left')}`;
    });
    expect(states).toEqual(['running 10px', 'paused 10px', 'paused 70px', 'running 60px', 'running 80px', 'finished 100px', 'running 20px', 'idle 0px']);
  });

  test('finished settles on time, and is rejected by cancel()', async () => {
    const { page, element } = await scene('');
    const heard = [];
    const [first, second] = [element.animate(SLIDE, 300), element.animate(SLIDE, 900)];
    first.onfinish = ({ currentTime }) => heard.push(`event ${currentTime}`);
    first.finished.then(() => heard.push(`promise ${page.clock.now}`));
    await page.clock.advanceAsync(500);
    expect([heard, element.getAnimations(), first.currentTime]).toEqual([['event 300', 'promise 300'], [second], 300]);
    const { finished } = second;
    second.cancel();
    await expect(finished).rejects.toMatchObject({ name: 'AbortError' });
  });

  test('a filling animation that is covered is removed, and commitStyles() keeps a value', async () => {
    const { page, element } = await scene('');
    const [first, second] = [0, 1].map(() => element.animate(SLIDE, { duration: 100, fill: 'forwards' }));
    page.clock.advance(100);
    second.commitStyles();
    expect([first.replaceState, page.document.getAnimations(), element.style.marginLeft]).toEqual(['removed', [second], '100px']);
  });

  test('the constructors work, and know the animations of CSS', async () => {
    const { page: { window, clock }, element, read } = await scene('#a { animation: fade 1s }');
    new window.Animation(new window.KeyframeEffect(element, [{ marginLeft: '0px' }, { marginLeft: '8px' }, { marginLeft: '0px' }], 400)).play();
    clock.advance(100);
    expect(read('margin-left')).toBe('4px');
    expect(element.getAnimations().map((each) => [each instanceof window.Animation, each.animationName])).toEqual([[true, 'fade'], [true, undefined]]);
  });

  test.each([
    [SLIDE, -1, /duration/], [SLIDE, { easing: 'bouncy' }, /"bouncy"/], [SLIDE, { fill: 'all' }, /fill/],
    [[{ offset: 0.6 }, { offset: 0.2 }], 1, /offsets/], [SLIDE, { pseudoElement: '::nothing' }, /::nothing/],
  ])('%j with %j is refused', async (keyframes, options, message) => {
    const { element } = await scene('');
    expect(() => element.animate(keyframes, options)).toThrow(message);
  });

  test('an invalid value is reported', async () => {
    const { page, element } = await scene('');
    element.animate({ width: ['wide', '9px'] }, 100);
    expect(page.diagnostics.map(({ code }) => code)).toEqual(['css-invalid-value']);
  });
});
