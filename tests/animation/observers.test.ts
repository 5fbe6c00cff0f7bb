import { describe, expect, test } from 'vitest';
import { find, rendered } from '../support/pages.ts';

const names = (nodes) => [...nodes].map((node) => node.nodeName).join('+');

describe('MutationObserver', () => {
  const ALL = { childList: true, subtree: true, attributeOldValue: true, characterDataOldValue: true };
  const describeRecord = ({ type, target, addedNodes, removedNodes, previousSibling, attributeName, oldValue }) => (type === 'childList'
    ? `${target.nodeName} +${names(addedNodes)} -${names(removedNodes)} after ${previousSibling?.nodeName}`
    : `${target.nodeName} ${attributeName} was ${oldValue}`);

  test.each([
    ['several nodes at once', (p) => p.append('x', p.ownerDocument.createElement('u')), ALL, ['P +#text+U - after I']],
    ['new markup', (p) => (p.innerHTML = '<u></u><s></s>'), ALL, ['P +U+S -B+I after undefined']],
    ['a replacement', (p) => p.replaceChild(p.ownerDocument.createElement('u'), p.lastChild), ALL, ['P +U -I after B']],
    ['a move', (p) => p.appendChild(p.firstChild), ALL, ['P + -B after undefined', 'P +B - after I']],
    ['text', (p) => (p.firstChild.firstChild.data = 'new'), ALL, ['#text null was old']],
    ['the same value again', (p) => (p.id = 'p'), ALL, ['P id was p']],
    ['a style', (p) => (p.style.color = 'red'), ALL, ['P style was null']],
    ['a node that has just left', (p) => (p.removeChild(p.firstChild).id = 'b'), ALL, ['P + -B after undefined', 'B id was null']],
    ['a filter', (p) => Object.assign(p, { id: 'q', title: 't' }), { attributeFilter: ['title'] }, ['P title was null']],
    ['no subtree', (p) => p.firstChild.append('x'), { childList: true }, []],
  ])('%s', async (_name, act, options, expected) => {
    const page = await rendered('<p id="p"><b>old</b><i></i></p>');
    const records = [];
    new page.window.MutationObserver((list) => records.push(...list)).observe(find(page, 'p'), options);
    act(find(page, 'p'));
    expect(records).toEqual([]);
    await page.settled();
    expect(records.map(describeRecord)).toEqual(expected);
  });

  test('it sees a detached tree, until it is disconnected', async () => {
    const { window, document } = await rendered('');
    const [node, observer] = [document.createTextNode(''), new window.MutationObserver(() => {})];
    expect(() => observer.observe(node, {})).toThrow(/must be true/);
    observer.observe(node, { characterData: true });
    node.data = 'a';
    expect(observer.takeRecords()).toHaveLength(1);
    observer.disconnect();
    node.data = 'b';
    expect(observer.takeRecords()).toEqual([]);
  });
});

describe('ResizeObserver', () => {
  test('it reports first sizes and new ones, and checks nothing unless something was laid out', async () => {
    const page = await rendered('<p style="width: 50%; height: 10px; padding: 3px">');
    const [p, sizes] = [find(page, 'p'), []];
    new page.window.ResizeObserver(([{ contentRect, borderBoxSize }]) => sizes.push([contentRect.x, contentRect.width, borderBoxSize[0].blockSize])).observe(p);
    expect(page.needsFrame).toBe(true);
    const steps = [() => {}, () => {}, () => (p.style.color = 'red'), () => page.resize(400, 600), () => p.remove()];
    expect(steps.map((step) => (step(), page.render().toJSON().observations_checked))).toEqual([1, 0, 0, 1, 1]);
    expect(sizes).toEqual([[3, 400, 16], [3, 200, 16], [0, 0, 0]]);
  });

  test('deeper changes are reported in the same frame, and a loop waits for the next', async () => {
    const page = await rendered('<div><p></p></div>');
    const [div, p, log] = [find(page, 'div'), find(page, 'p'), []];
    new page.window.ResizeObserver(() => (div.style.width = `${log.push('div')}px`)).observe(div);
    new page.window.ResizeObserver(() => log.push('p')).observe(p);
    page.render();
    expect([log, page.needsFrame, page.diagnostics[0].code]).toEqual([['div', 'p', 'p'], true, 'resize-observer-loop']);
  });
});

describe('IntersectionObserver', () => {
  const MARKUP = '<section style="height: 100px; overflow: auto"><div style="height: 150px"></div><div id="t" style="height: 100px"></div></section>';

  test.each([
    [() => ({}), ['false 0', 'true 0']],
    [() => ({ threshold: [0.5, 1] }), ['false 0', 'true 0.5', 'true 1']],
    [(root) => ({ root, rootMargin: '0px 0px 60%' }), ['true 0.1']],
    [(root) => ({ root: root.firstChild }), ['false 0']],
  ])('with %s', async (options, expected) => {
    const page = await rendered(MARKUP);
    const [section, log] = [find(page, 'section'), []];
    const note = ([{ isIntersecting, intersectionRatio }]) => log.push(`${isIntersecting} ${Number(intersectionRatio.toFixed(3))}`);
    new page.window.IntersectionObserver(note, options(section)).observe(find(page, '#t'));
    for (const top of [0, 50, 100, 150]) {
      section.scrollTop = top;
      page.render();
    }
    expect(log).toEqual(expected);
    expect([page.needsFrame, page.render().toJSON().observations_checked]).toEqual([false, 0]);
  });

  test('bad options are refused', async () => {
    const { window } = await rendered('');
    expect(() => new window.IntersectionObserver(() => {}, { rootMargin: '1em' })).toThrow(/px or %/);
    expect(() => new window.IntersectionObserver(() => {}, { threshold: 2 })).toThrow(RangeError);
  });
});

describe('load and error', () => {
  const PICTURE = "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='7' height='7'/>";

  test.each([
    ['img', { src: PICTURE }, 'load'], ['img', { src: 'data:,nothing' }, 'error'], ['img', { src: '' }, 'error'],
    ['link', { rel: 'stylesheet', href: 'data:text/css,p{}' }, 'load'], ['link', { rel: 'stylesheet', href: 'missing.css' }, 'error'],
  ])('%s with %j', async (tag, properties, expected) => {
    const page = await rendered('');
    const [element, log] = [Object.assign(page.document.createElement(tag), properties), []];
    if (tag === 'link') page.document.head.append(element);
    element.onload = element.onerror = ({ type }) => log.push(type);
    await page.settled();
    expect(log).toEqual([expected]);
  });

  test('an image is complete once it has loaded', async () => {
    const page = await rendered('<img>');
    const image = Object.assign(find(page, 'img'), { src: PICTURE });
    expect(image.complete).toBe(false);
    await page.settled();
    expect([image.complete, image.naturalWidth]).toEqual([true, 7]);
  });
});
