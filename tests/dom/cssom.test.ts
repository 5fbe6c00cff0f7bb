import { expect, test } from 'vitest';
import { openPage } from '../../crates-ts/testing/index.ts';
import { domCases } from './cases.ts';

domCases([
  ['style follows its attribute, both ways', '<p id=a style="COLOR:#f00;top:0">', ({ a }) => {
    const before = [a.style.color, a.style.top, a.style.length, a.style[1]];
    a.style.color = 'blue';
    a.style['z-index'] = 2;
    const written = a.getAttribute('style');
    a.setAttribute('style', 'float: left');
    return [before, written, a.style.cssFloat, a.style.color];
  }, [['rgb(255, 0, 0)', '0px', 2, 'top'], 'color: blue; top: 0px; z-index: 2;', 'left', '']],
  ['a shorthand and its longhands agree', '<p id=a>', ({ a }) => {
    a.style.margin = '1px 2px';
    const left = a.style.marginLeft;
    a.style.marginTop = '3px';
    const joined = a.style.margin;
    a.style.removeProperty('margin-left');
    return [left, joined, a.style.margin, a.style.marginRight, a.style.length];
  }, ['2px', '3px 2px 1px', '', '2px', 3]],
  ['changing one longhand of a shorthand keeps the others',
    '<p id=a style="background: red url(data:,) no-repeat; font: italic 20px/2 serif">',
    ({ a, window }) => {
      a.style.backgroundColor = 'blue';
      a.style.fontSize = '10px';
      const { backgroundRepeat, backgroundColor, fontStyle, lineHeight } = window.getComputedStyle(a);
      return [backgroundRepeat, backgroundColor, fontStyle, lineHeight];
    }, ['no-repeat', 'rgb(0, 0, 255)', 'italic', '20px']],
  ['a value stays one value', '<p id=a style="color: red">', ({ a }) => {
    for (const value of ['blue; top: 0', 'blue !important', 'nonsense', 'var(--x); top: 0']) a.style.color = value;
    a.style.setProperty('--x', 'a; top: 0');
    a.style.setProperty('--y', '"a; b"');
    return a.style.cssText;
  }, 'color: red; --y: "a; b";'],
  ['priorities are kept', '<p id=a style="top: 1px !important; top: 2px">', ({ a }) => {
    const before = [a.style.top, a.style.getPropertyPriority('top')];
    a.style.top = '3px';
    a.style.setProperty('left', '4px', 'important');
    return [before, a.style.cssText];
  }, [['1px', 'important'], 'top: 3px; left: 4px !important;']],
  ['a shorthand may hold a variable', '<p id=a style="--Gap: 4px">', ({ a, window }) => {
    a.style.padding = 'var(--Gap)';
    return [a.style.padding, a.style.paddingTop, a.style.getPropertyValue('--Gap'), window.getComputedStyle(a).paddingTop];
  }, ['var(--Gap)', '', '4px', '4px']],
  ['a computed style is live and read-only', '<style>p::before { content: "x" }</style><p id=a>', ({ a, window, thrown }) => {
    const style = window.getComputedStyle(a);
    a.style.width = '2em';
    const seen = [style.width, window.getComputedStyle(a, ':before').content, thrown(() => (style.color = 'red'))];
    a.remove();
    return [...seen, style.width];
  }, ['32px', '"x"', 'NoModificationAllowedError', '']],
  ['an element scrolls into view',
    '<div style="height: 1000px"></div><div id=s style="height: 100px; overflow: auto; border: 5px solid">'
    + '<div id=a style="height: 20px; margin: 300px 0"></div></div><div style="height: 1000px"></div>',
    ({ s, a, window }) => [{ block: 'nearest' }, true, { block: 'nearest' }, false, { block: 'center' }]
      .map((options) => {
        a.scrollIntoView(options);
        return [s.scrollTop, window.scrollY];
      }),
    [[220, 513], [300, 1013], [300, 1013], [220, 513], [260, 763]]],
  ['innerText is the text as shown',
    '<div id=a> a  <b> b </b><i hidden id=h> c </i><br> d<p>e</p><pre>f  g</pre><table><tr><td>1 <td>2<tfoot><tr><td>3</table></div>',
    ({ a, h }) => {
      const shown = [a.innerText, h.innerText];
      a.innerText = '<x>\r\ny';
      return [...shown, a.innerHTML];
    }, ['a b\nd\n\ne\n\nf  g\n1\t2\n3', ' c ', '&lt;x&gt;<br>y']],
  ['the window scrolls', '<div style="height: 2000px"></div>', ({ window, document }) => {
    window.scrollTo(0, 100);
    window.scrollBy({ top: 5 });
    return [window.scrollY, document.documentElement.scrollTop, window.innerWidth];
  }, [105, 105, 800]],
]);

test('a media query list hears of a change of its answer', async () => {
  const page = await openPage({ html: '', pixels: false });
  const heard = [];
  page.window.matchMedia('(min-width: 900px)').onchange = ({ matches }) => heard.push(matches);
  for (const width of [850, 900, 950, 100]) {
    page.resize(width, 600);
    page.render();
  }
  expect(heard).toEqual([true, false]);
});

test('a value that element.style ignores is reported', async () => {
  const page = await openPage({ html: '<p>', pixels: false });
  page.document.querySelector('p').style.width = 10 + 'xp';
  expect(page.diagnostics).toEqual([{ code: 'css-invalid-value', message: expect.stringContaining('width: 10xp') }]);
});
