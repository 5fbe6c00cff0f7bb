import { describe, expect, test } from 'vitest';
import { expectFresh } from '../support/fresh.ts';
import { expectSameLook, find, rendered } from '../support/pages.ts';

const SCROLLER = '#s{overflow:auto;height:50px;scroll-marker-group:after} #s::scroll-marker-group{height:40px}';
const PLAIN_MARKERS = '::scroll-marker{color:black;text-decoration:none} [m]::scroll-marker{content:attr(m)}';
const ROOM = '<div style="height:50px"></div>';

describe('boxes', () => {
  test.each([
    ['markers follow tree order', '', '<div id=s><p m=a><span m=b></span></p><img m=c></div>', `${ROOM}abc`],
    ['a group before', '#s{scroll-marker-group:before}', '<div id=s><p m=a></div>z', `<div style="height:90px">a</div>z`],
    ['no group without scrolling', '#s{overflow:clip}', '<div id=s><p m=a style="margin:0"></div>z', `${ROOM}z`],
    ['a group in flow is sized as if empty', '#s::scroll-marker-group{height:auto}', '<div id=s><p m=a></div><p style="margin:0 20px">z',
      `${ROOM}<div style="height:0">a</div><p style="margin:0 20px">z`],
    ['a flex group makes items', '#s::scroll-marker-group{display:flex} ::scroll-marker{width:30px}', '<div id=s><p m=a><p m=b></div>',
      `${ROOM}<span style="display:inline-block;width:30px">a</span>b`],
    ['an inner scroller keeps its markers', '', '<div id=s><div m=a style="overflow:auto"><p m=x></div></div>', `${ROOM}a`],
    ['a positioned box belongs to the scroller of its containing block', '#s{position:relative}',
      '<div id=s><div style="overflow:auto"><p m=a style="position:absolute"><p m=x style="position:fixed"></div></div>', `${ROOM}a`],
    ['an element without a box has no marker', '', '<div id=s><div m=x style="display:contents"><p m=a></div><p m=y hidden></div>', `${ROOM}a`],
    ['markers count', '#s{counter-reset:n} p::scroll-marker{counter-increment:n;content:counter(n)}', '<div id=s><p><p><p></div>', `${ROOM}123`],
    ['the root holds its own group', 'html{scroll-marker-group:before} html::scroll-marker-group{height:50px}', '<div m=a>z</div>',
      '<div style="height:50px">a</div>z'],
    ['buttons look like buttons, and are in logical order', '#s{scroll-marker-group:none} #s::scroll-button(down){content:"d"}'
      + '#s::scroll-button(left){content:"l"} #s::scroll-button(block-start){content:"u"}', '<div id=s><p style="height:90px"></div>',
    `${ROOM}<button disabled>u</button><button disabled>l</button><button>d</button>`],
    ['a button asks the size of the container around its element', `body{container-type:inline-size} #s{container-type:inline-size;width:20px;
      scroll-marker-group:none} @container (width>100px){#s::scroll-button(up){all:unset;content:"u"}}`, '<div id=s></div>', `${ROOM}u`],
    ['buttons are items of the parent', 'b::scroll-button(up){all:unset;content:"u";width:40px}',
      '<div style="display:flex"><b></b>z</div>', '<b style="display:inline-block;width:40px">u</b>z'],
  ])('%s', (_name, css, markup, reference) => expectSameLook(`<style>${SCROLLER}${PLAIN_MARKERS}${css}</style>${markup}`, reference));
});

const STATES = `::scroll-marker{content:""} ::scroll-marker:target-before{order:-1} ::scroll-marker:target-current{order:5}
  ::scroll-marker:target-after{order:1} #s::scroll-button(*){content:""} #s::scroll-button(*):not(:disabled){order:1}`;
const orderOf = (page, element, pseudo) => Number(page.window.getComputedStyle(element, pseudo).order);
const markerStates = (page) => [...find(page, '#s').children].map((slide) => orderOf(page, slide, '::scroll-marker'));
const enabledButtons = (page) => ['up', 'down', 'left', 'right'].filter((side) => orderOf(page, find(page, '#s'), `::scroll-button(${side})`));

const carousel = (css, count = 4) => rendered(
  `<style>${SCROLLER}${STATES} #s{width:100px;height:100px} #s>p{margin:0;flex:none;width:100px;height:100px}${css}</style>
   <div id=s>${'<p></p>'.repeat(count)}</div>`, { width: 200, height: 200 },
);

describe('states', () => {
  test.each([
    ['', [0, 0], 0, ['down']],
    ['', [0, 50], 0, ['up', 'down']],
    ['', [0, 70], 1, ['up', 'down']],
    ['', [0, 300], 3, ['up']],
    ['#s{display:flex}', [200, 0], 2, ['left', 'right']],
    ['#s{display:flex;direction:rtl}', [0, 0], 0, ['left']],
    ['#s{display:flex;direction:rtl}', [-300, 0], 3, ['right']],
    ['#s>p{height:30px}', [0, 20], 3, ['up']],
    ['#s>p{height:10px}', [0, 0], 0, []],
    ['#s>p{scroll-margin-top:40px}', [0, 160], 2, ['up', 'down']],
    ['#s{scroll-padding-top:90px}', [0, 110], 2, ['up', 'down']],
  ])('with "%s" at %j, marker %i is current and %j are enabled', async (css, [x, y], current, enabled) => {
    const page = await carousel(css);
    find(page, '#s').scrollTo(x, y);
    expect(markerStates(page)).toEqual([0, 1, 2, 3].map((index) => Math.sign(index - current) || 5));
    expect(enabledButtons(page)).toEqual(enabled);
    await expectFresh(page);
  });

  test('a style that undoes its own state comes to rest', async () => {
    const page = await rendered(`<style>#s{overflow:auto;flex:1} #s::scroll-button(right){content:"";width:90px}
      #s::scroll-button(right):enabled{width:0}</style><div style="display:flex;width:150px"><div id=s><p style="width:100px">x</div></div>`);
    expect(page.needsFrame).toBe(false);
  });

  test('links in a scroll-target-group follow their targets, through nested scrollers', async () => {
    const page = await rendered(`<nav style="scroll-target-group:auto"><a href="#a">a</a><a href="#b">b</a><a href="#%63">c</a></nav>
      <a href="#a">outside</a><div id=a style="height:900px"></div>
      <div id=s style="overflow:auto;height:600px"><div id=b style="height:700px"></div><div id=c style="height:700px"></div></div>`);
    const textOf = (selector) => (page.render(), [...page.document.querySelectorAll(selector)].map((link) => link.textContent).join());
    expect(textOf(':target-current')).toBe('a');
    page.window.scrollTo(0, 2000);
    expect([':target-before', ':target-current', ':target-after'].map(textOf)).toEqual(['a', 'b', 'c']);
    find(page, '#s').scrollTo(0, 700);
    expect(textOf(':target-current')).toBe('c');
    find(page, '#c').id = 'gone';
    expect(textOf(':target-current')).toBe('b');
    find(page, 'nav').removeAttribute('style');
    expect(textOf(':target-current')).toBe('');
  });
});

describe('work', () => {
  async function countsAfter(change, slides) {
    const page = await carousel('', slides);
    change(page);
    return page.render().toJSON();
  }

  test('a change of colour looks at the scroller, and at none of its markers', async () => {
    const counts = await countsAfter((page) => (find(page, 'p').style.color = 'red'), 200);
    expect(counts).toMatchObject({ scroll_targets_visited: 1, boxes_built: 0, boxes_laid_out: 0 });
  });

  test('a scroll to the next slide restyles the two slides and the scroller', async () => {
    const counts = await countsAfter((page) => find(page, '#s').scrollTo(0, 100), 200);
    expect(counts).toMatchObject({ elements_cascaded: 3, boxes_built: 0 });
  });

  test('a change outside the scroller looks at nothing', async () => {
    const counts = await countsAfter((page) => page.document.body.append(page.document.createElement('hr')), 200);
    expect(counts.scroll_targets_visited).toBe(0);
  });
});

test.each([
  ['::scroll-button(inline-end):disabled', true], ['::scroll-button(*)', true], ['::scroll-button(sideways)', false],
  ['::scroll-button()', false], ['::scroll-button(up down)', false],
])('%s is a valid selector: %s', async (selector, isValid) => {
  const page = await rendered(`<style>p,${selector}{order:1}</style><p>`);
  expect(orderOf(page, find(page, 'p'), null)).toBe(isValid ? 1 : 0);
});

test.each([['before', 'before'], ['after tabs', 'after tabs'], ['links', 'none'], ['before after', 'none']])(
  'scroll-marker-group: %s computes to %s', async (value, computed) => {
    const page = await rendered(`<p style="scroll-marker-group:${value}">`);
    expect(page.window.getComputedStyle(find(page, 'p')).getPropertyValue('scroll-marker-group')).toBe(computed);
  },
);
