import { expect, test } from 'vitest';
import { find, open } from '../support/pages.ts';

test('history and location move within the document', async () => {
  const page = await open('<a href="#end">x</a><a href="next" id=end></a>', { url: 'https://app.test/a/b?q=1' });
  const { window, document } = page;
  const { history, location } = window;
  const log = [];
  window.onpopstate = ({ state }) => log.push(`pop ${JSON.stringify(state)}`);
  window.onhashchange = ({ newURL }) => log.push(newURL);
  page.render();
  history.pushState({ n: 1 }, '', '/c/d');
  expect(page.needsFrame).toBe(false);
  expect({ ...location }).toMatchObject({ origin: 'https://app.test', pathname: '/c/d', search: '' });
  expect(find(page, '#end').href).toBe('https://app.test/c/next');
  find(page, 'a').click();
  expect([document.querySelector(':target').id, history.length]).toEqual(['end', 3]);
  history.back();
  await page.clock.advanceAsync(0);
  expect(log).toEqual(['pop null', 'https://app.test/c/d#end', 'pop {"n":1}', 'https://app.test/c/d']);
  expect(() => history.pushState(null, '', 'https://other.test/')).toThrow('another origin');
  location.href = '/elsewhere';
  expect([location.pathname, page.diagnostics.at(-1).code]).toEqual(['/c/d', 'navigation-ignored']);
});

test('storage and cookies belong to one page', async () => {
  const [{ window, document }, other] = [await open(''), await open('')];
  window.localStorage.setItem('a', 1);
  window.localStorage.b = 2;
  delete window.localStorage.a;
  expect([{ ...window.localStorage }, window.localStorage.key(0), window.sessionStorage.length]).toEqual([{ b: '2' }, 'b', 0]);
  for (const line of ['a=1; path=/', 'b=2=3', 'c=4', 'a=; max-age=0', 'c=; expires=Thu, 01 Jan 1970 00:00:00 GMT']) document.cookie = line;
  expect([document.cookie, other.document.cookie, other.window.localStorage.getItem('b')]).toEqual(['b=2=3', '', null]);
});

test('FormData reads what a form would send', async () => {
  const page = await open(`<form><input name=a value=1><input name=b disabled><input type=checkbox name=c checked><input type=checkbox name=d>
    <select name=e multiple><option selected>x<option>y<option selected>z</select><button name=f value=go></button><button name=g></button>
    <input type=radio name=r value=1><input type=radio name=r value=2 checked></form>`);
  const form = find(page, 'form');
  const data = new page.window.FormData(form, form.elements.f);
  expect(String(new URLSearchParams(data))).toBe('a=1&c=on&e=x&e=z&f=go&r=2');
  expect((await new Response(data).formData()).get('a')).toBe('1');
  expect(form.elements.r.value).toBe('2');
});

test('DOMParser makes documents that can be queried and taken from', async () => {
  const { window, document } = await open('');
  const parse = (markup, type) => new window.DOMParser().parseFromString(markup, type);
  document.body.append(parse('<p style="height: 4px">a</p>', 'text/html').querySelector('p'));
  expect(document.body.offsetHeight).toBe(4);
  expect(parse('<a><B x="1"/></a>', 'text/xml').querySelector('B').getAttribute('x')).toBe('1');
  expect(parse('<a>', 'text/xml').querySelector('parsererror')).not.toBeNull();
  expect(() => parse('', 'text/plain')).toThrow('not text/plain');
});

test('a TreeWalker skips and rejects, and a NodeIterator survives removals', async () => {
  const page = await open('<div><a><b></b></a><s><i></i><u></u></s><q><em></em></q><p></p></div>');
  const { document, window: { NodeFilter } } = page;
  const verdicts = { s: NodeFilter.FILTER_SKIP, q: NodeFilter.FILTER_REJECT };
  const walker = document.createTreeWalker(find(page, 'div'), NodeFilter.SHOW_ELEMENT, (node) => verdicts[node.localName] ?? 1);
  const walk = (step) => Array.from({ length: 9 }, () => walker[step]()?.localName ?? '').join(' ').trim();
  const steps = ['nextNode', 'previousNode', 'firstChild', 'parentNode', 'lastChild', 'previousSibling', 'nextSibling'];
  expect(steps.map(walk)).toEqual(['a b i u p', 'u i b a div', 'a b', 'a div', 'p', 'u i a', 'i u p']);
  const iterator = document.createNodeIterator(find(page, 'div'));
  const seen = [];
  for (let node = iterator.nextNode(); node; node = iterator.nextNode()) {
    seen.push(node.localName);
    if (node.localName === 's') node.remove();
  }
  expect(seen.join(' ')).toBe('div a b s q em p');
});

test("a listener's error goes to the window first", async () => {
  const page = await open('<p>');
  const log = [];
  page.onUncaughtError = (error) => log.push(`uncaught ${error.message}`);
  find(page, 'p').onclick = () => { throw new Error('no'); };
  find(page, 'p').click();
  page.window.onerror = (message) => Boolean(log.push(`handled ${message}`));
  find(page, 'p').click();
  expect(log).toEqual(['uncaught no', 'handled no']);
});

test('constructors, CSS and FileReader', async () => {
  const { window, document } = await open('');
  expect([new window.Text('a').ownerDocument === document, new window.Image(3).outerHTML]).toEqual([true, '<img width="3">']);
  expect(new window.Option('One', '1').outerHTML).toBe('<option value="1">One</option>');
  expect([window.CSS.supports('display', 'grid'), window.CSS.supports('top: red'), window.CSS.escape('1:a')]).toEqual([true, false, '\\31 \\:a']);
  const reader = new window.FileReader();
  reader.readAsDataURL(new Blob(['hi'], { type: 'text/plain' }));
  await new Promise((resolve) => (reader.onload = resolve));
  expect(reader.result).toBe('data:text/plain;base64,aGk=');
});
