import { brotliCompressSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { guardedFetch } from '../../crates-ts/node/index.ts';
import { openPage } from '../../crates-ts/testing/index.ts';
import { folderWith, redirectTo, serve, solidPng } from './scratch.ts';

/** Every name leads to this machine, and no name server is asked. */
const toLoopback = async () => ['127.0.0.1'];
const fetchWith = (limits) => guardedFetch({ resolve: toLoopback, ...limits });

test.each(['127.0.0.1', 'localhost', '0x7f.1', '2130706433', 'public-looking.test'])('%s is not reached unless named', async (host) => {
  const { port, requests } = await serve({ '/': 'x' });
  await expect(fetchWith({})(`http://${host}:${port}/`)).rejects.toMatchObject({ code: 'private-address' });
  expect(requests).toEqual([]);
  expect((await fetchWith({ allowHosts: [host] })(`http://${host}:${port}/`)).status).toBe(200);
});

test.each(['127.0.0.1', 'other.test'])('a redirect to %s is checked too', async (host) => {
  const hidden = await serve({ '/': 'x' });
  const named = await serve({ '/': redirectTo(`http://${host}:${hidden.port}/`) });
  await expect(fetchWith({ allowHosts: [named.host] })(named.origin)).rejects.toMatchObject({ code: 'private-address' });
  expect([named.requests, hidden.requests]).toEqual([['/'], []]);
});

test('a name is looked up once for a connection, and not at all if it is not allowed', async () => {
  const { port } = await serve({ '/': 'x' });
  const asked = [];
  const fetch = guardedFetch({ allowHosts: ['a.test'], allowPublic: false, resolve: (host) => asked.push(host) && toLoopback() });
  await fetch(`http://a.test:${port}/`);
  await expect(fetch(`http://b.test:${port}/`)).rejects.toMatchObject({ code: 'host-not-allowed' });
  expect(asked).toEqual(['a.test']);
});

test('a name that changes its answer is checked again for each connection', async () => {
  const { port, requests } = await serve({ '/': (response) => response.setHeader('connection', 'close').end('x') });
  const answers = [['127.0.0.1'], ['::1']];
  const fetch = guardedFetch({ allowHosts: [`127.0.0.1:${port}`], resolve: async () => answers.shift() });
  await (await fetch(`http://shifty.test:${port}/`)).arrayBuffer();
  await expect(fetch(`http://shifty.test:${port}/`)).rejects.toMatchObject({ code: 'private-address' });
  expect(requests).toEqual(['/']);
});

test.each([
  ['no answer', () => {}, { timeout: 50 }, 'timeout'],
  ['a body that never ends', (response) => response.write('x'), { timeout: 50 }, 'timeout'],
  ['a body that drips', (response) => {
    const drip = setInterval(() => response.write('x'), 5);
    response.on('close', () => clearInterval(drip));
  }, { timeout: 100 }, 'timeout'],
  ['a body that unpacks large twice over', (response) => {
    response.setHeader('content-encoding', 'gzip, br').end(brotliCompressSync(gzipSync(Buffer.alloc(1e7))));
  }, { maxBytes: 1000 }, 'too-large'],
  ['a redirect to a file', redirectTo('file://root/a.css'), {}, 'network-error'],
  ['a body that is cut short', (response) => response.setHeader('content-length', 9).write('x', () => response.destroy()),
    {}, 'network-error'],
  ['a large body', 'x'.repeat(1001), { maxBytes: 1000 }, 'too-large'],
  ['a body that unpacks large', (response) => response.setHeader('content-encoding', 'gzip').end(gzipSync('x'.repeat(1e5))),
    { maxBytes: 1000 }, 'too-large'],
  ['endless redirects', redirectTo('/'), {}, 'network-error'],
  ['a cut connection', (response) => response.destroy(), {}, 'network-error'],
  ['an error status', undefined, {}, 'http-error'],
])('%s is reported, and the page still opens', async (_name, route, limits, code) => {
  const { host, origin } = await serve({ '/': route });
  const page =
    await openPage({ html: `<link rel=stylesheet href=${origin}>`, fetch: fetchWith({ allowHosts: [host], ...limits }), pixels: false });
  expect(page.diagnostics).toMatchObject([{ code, source: { line: 1 } }]);
});

test('remote sheets and images are there for the first frame', async () => {
  const { host, origin } = await serve({
    '/a.css': redirectTo('/v2/a.css'),
    '/v2/a.css': '@import "b.css";',
    '/v2/b.css': 'html { background: url(blue.png) }',
    '/v2/blue.png': await solidPng(1, 1, [0, 0, 255, 255]),
    '/img.png': await solidPng(7, 7),
  });
  const html = `<link rel=stylesheet href=${origin}/a.css><img src=${origin}/img.png>`;
  const page = await openPage({ html, fetch: fetchWith({ allowHosts: [host] }) });
  page.render();
  expect([page.diagnostics, [...page.pixels().data.subarray(0, 4)]]).toEqual([[], [0, 0, 255, 255]]);
  expect(page.document.querySelector('img').offsetWidth).toBe(7);
});

test('a remote sheet cannot read the page’s files', async () => {
  const { host, origin } = await serve({ '/': '@import "file://root/a.css";' });
  const [root, read] = [folderWith({ 'a.css': '' }), []];
  const fetch = fetchWith({ allowHosts: [host] });
  const page = await openPage({ html: `<link rel=stylesheet href=${origin}>`, root, fetch, onFileRead: (path) => read.push(path) });
  expect([read, page.diagnostics.map(({ code }) => code)]).toEqual([[], ['invalid-url']]);
});
