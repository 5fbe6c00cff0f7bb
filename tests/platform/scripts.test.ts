import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatDiagnostic } from '../../crates-ts/node/index.ts';
import { boxOf, find, open } from '../support/pages.ts';
import { folderWith } from './scratch.ts';

/** `files` lie under the root. Scripts write to `log`. */
async function scripted(markup, files = {}, options = {}) {
  const inSite = Object.entries({ 'index.html': '', ...files }).map(([name, text]) => [join('site', name), text]);
  const root = join(folderWith(Object.fromEntries(inSite)), 'site');
  const page = await open(`<script>var log = []</script>${markup}`, { root, scripts: true, pixels: false, ...options });
  return { page, log: () => page.window.log.join(' '), faults: () => page.diagnostics.map(formatDiagnostic) };
}

test('scripts are off by default', async () => {
  const page = await open('<p onclick="this.remove()">a</p><script>document.body.remove()</script><noscript><i>b</i></noscript>');
  find(page, 'p').click();
  expect([find(page, 'p').isConnected, find(page, 'i').offsetWidth > 0]).toEqual([true, true]);
});

test('scripts and events come in the order of a browser', async () => {
  const { page, log, faults } = await scripted(`
    <script type=module>log.push('module:' + document.readyState)</script>
    <script defer src=defer.js></script>
    <script src=/a.js onload="log.push('loaded')"></script>
    <script type=application/json>log.push('data')</script><script nomodule>log.push('nomodule')</script>
    <script>
      log.push(shared + ':' + document.readyState);
      Promise.resolve().then(() => log.push('microtask'));
      document.addEventListener('DOMContentLoaded', () => log.push('ready'));
      addEventListener('load', () => log.push('load:' + document.readyState));
      setTimeout(() => log.push('soon'));
      setTimeout(() => log.push('later'), 50);
    </script><script>log.push('last')</script>`, { 'a.js': '\ufeffconst shared = "é"; log.push("a")', 'defer.js': 'log.push("defer")' });
  expect(faults()).toEqual([]);
  expect(log()).toBe('a loaded é:loading microtask last module:interactive defer ready load:complete soon');
  page.clock.advance(50);
  expect(log()).toMatch(/later$/);
});

test('the window is the global object, and each page has its own', async () => {
  const { page, log } = await scripted(`<script>
    var view = 1; function twice(n) { return 2 * n } window.third = 3; Array.prototype.leak = 1;
    log.push(window.view, window.twice(1), third, window === globalThis, window.Promise === Promise, typeof process, innerWidth);
  </script>`);
  expect(log()).toBe('1 2 3 true true undefined 800');
  expect([page.window.twice(4), [].leak, globalThis.twice]).toEqual([8, undefined, undefined]);
});

test('inline handlers run, with their element and the event', async () => {
  const { page, log } = await scripted(`<body onload="log.push('body')"><script>var input = 'global'</script>
    <a id=link href="#x" onclick="log.push(this.id, event.type, tagName, input, link === this); return false">a</a><div></div>`);
  page.mouse.click(2, 8);
  find(page, 'div').innerHTML = '<b onclick="log.push(1)"></b><script>log.push("never")</script>';
  find(page, 'b').click();
  find(page, 'b').removeAttribute('onclick');
  find(page, 'b').click();
  expect([log(), page.window.location.hash]).toEqual(['body link click A global true 1', '']);
});

test('modules have live bindings, cycles, re-exports, import maps and import()', async () => {
  const { log, faults } = await scripted(`<script type=importmap>{ "imports": { "lib/": "./lib/" } }</script>
    <script type=module>
      import grow, { count, a as renamed } from 'lib/all.js'
      import * as all from './lib/all.js';
      import data from './data.json' with { type: 'json' };
      grow();
      log.push(count, renamed, Object.keys(all).sort().join(), data.n, typeof this, (await import('./lib/odd.js')).isOdd(3));
    </script><script>import('./lib/count.js').then(({ where }) => (window.where = where))</script>
    <script type=module>log.push(where)</script>`, {
    'lib/all.js': 'export * from "./count.js"; export { default } from "./count.js"; export const { a, b: [c] } = { a: 5, b: [6] }',
    'lib/count.js': 'export let count = 0; export const where = import.meta.url; export default (() => count++); // end',
    'lib/odd.js': 'import { isEven } from "./even.js"; export function isOdd(n) { return n > 0 && isEven(n - 1) }',
    'lib/even.js': 'import { isOdd } from "./odd.js"; export function isEven(n) { return n === 0 || isOdd(n - 1) } log.push(isEven(2))',
    'data.json': '{ "n": 7 }',
  });
  expect(faults()).toEqual([]);
  expect(log()).toBe('true 1 5 a,c,count,default,where 7 undefined true file://root/lib/count.js');
});

test('scripts can be inserted and written, and can fetch what lies under the root', async () => {
  const { page, log } = await scripted(`<noscript><p>no</p></noscript><script>
    document.head.append(Object.assign(document.createElement('script'), { text: 'log.push("inline")' }));
    document.head.append(Object.assign(document.createElement('script'), { src: 'a.js' }));
    document.write('<div style="height: 9px"></div><script>log.push("written")<\\/script>');
    onload = async () => log.push((await (await fetch('d.json')).json()).n);
  </script>`, { 'a.js': 'log.push(document.currentScript.getAttribute("src"))', 'd.json': '{"n":7}' });
  expect(log()).toBe('inline a.js written 7');
  expect(boxOf(page, 'body')[3]).toBe(9);
});

test.each([
  ['<script>\nmissing()</script>', {}, /^<html>:2: ReferenceError: missing is not defined \[script-error\]$/],
  ['<script src=a.js></script>', { 'a.js': '\n\nlet let' }, /^a\.js:3: SyntaxError/],
  ['<script type=module src=a.js></script>', { 'a.js': 'import {\n} from "./b.js";\nnull.x', 'b.js': '' }, /^a\.js:3: TypeError/],
  ['<script type=module src=a.js></script>', { 'a.js': '\nexport export' }, /^a\.js:2: SyntaxError/],
  ['<script type=module>import { x } from "./a.js"</script>', { 'a.js': '' }, /has no export named "x"/],
  ['<script type=module>import "react"</script>', {}, /cannot import "react".*import map/],
  ['<script src=../secret.js></script>', { '../secret.js': 'log.push("read")' }, /could not load the script secret\.js.*file-not-found/],
  ['<script src="https://cdn.test/a.js"></script>', {}, /the network is off/],
])('%s is reported, and the next script runs', async (markup, files, fault) => {
  const { log, faults } = await scripted(`${markup}<script>log.push('next')</script>`, files);
  expect(faults()).toEqual([expect.stringMatching(fault)]);
  expect(log()).toBe('next');
});
