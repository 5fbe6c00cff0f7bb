import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { woff2Encode, woffEncode } from 'woff-lib/encode';
import { DEFAULT_LIMITS } from '../../crates-ts/diagnostics/index.ts';
import { guardedFetch } from '../../crates-ts/node/index.ts';
import { openPage } from '../../crates-ts/testing/index.ts';
import { makeFont } from '../../crates-ts/text/fonts.fixture.ts';
import { PROJECT, folderWith, serve } from '../platform/scratch.ts';

const open = (options) => openPage({ pixels: false, ...options });
const codes = (page) => page.diagnostics.map(({ code }) => code);
const links = (...hrefs) => hrefs.map((href) => `<link rel=stylesheet href="${href}">`).join('');
/** 12 bytes. */
const SHEET = 'p{width:1px}';

describe('pageBytes', () => {
  test.each([
    ['text', (html) => ({ html })],
    ['bytes', (html) => ({ html: Buffer.from(html) })],
    ['a file', (html) => ({ file: join(folderWith({ 'a.html': html }), 'a.html') })],
    ['a file under a root', (html, root = folderWith({ 'a.html': html })) => ({ file: join(root, 'a.html'), root })],
  ])('holds for %s', async (_name, given) => {
    const limits = { pageBytes: 5 };
    expect((await open({ ...given('<p>ab'), limits })).document.body.textContent).toBe('ab');
    const refusal = { code: 'page-too-large', message: expect.stringContaining('over the limit of 5 (pageBytes)') };
    await expect(open({ ...given('<p>abc'), limits })).rejects.toMatchObject(refusal);
  });
});

test('by default, a file that is one byte too large is not read', async () => {
  const root = folderWith({ 'a.html': '', 'a.css': '' });
  truncateSync(join(root, 'a.html'), DEFAULT_LIMITS.pageBytes + 1);
  truncateSync(join(root, 'a.css'), DEFAULT_LIMITS.resourceBytes + 1);
  await expect(open({ file: join(root, 'a.html') })).rejects.toMatchObject({ code: 'page-too-large' });
  const read = [];
  expect([codes(await open({ html: links('a.css'), root, onFileRead: (path) => read.push(path) })), read]).toEqual([['too-large'], []]);
});

describe('resourceBytes', () => {
  test.each([
    ['a file', () => ({ html: links('a.css'), root: folderWith({ 'a.css': SHEET }) })],
    ['a data: URL', () => ({ html: links(`data:text/css,${SHEET}`) })],
    ['a data: URL of escapes', () => ({ html: links(`data:text/css,${Buffer.from(SHEET).toString('hex').replace(/../g, '%$&')}`) })],
    ['what is served', () => ({ html: links('a.css'), serve: () => Buffer.from(SHEET) })],
    ['a download', () => ({ html: links('https://cdn.test/a.css'), fetch: async () => new Response(SHEET) })],
  ])('holds for %s', async (_name, given) => {
    expect(codes(await open({ ...given(), limits: { resourceBytes: 12 } }))).toEqual([]);
    const { diagnostics } = await open({ ...given(), limits: { resourceBytes: 11 } });
    expect(diagnostics).toMatchObject([{ code: 'too-large', message: expect.stringContaining('over the limit of 11 (resourceBytes)') }]);
  });

  const withFont = (file, limits) => open({
    html: '<style>@font-face { font-family: A; src: url(a.font) }</style>', serve: () => file, limits,
  });

  test.each([
    ['WOFF', woffEncode], ['WOFF2', (font) => woff2Encode(font, { quality: 1 })],
  ])('counts a %s font unpacked', async (_name, pack) => {
    const font = readFileSync(join(PROJECT, 'fonts/JetBrainsMono-Bold.ttf'));
    const packed = await pack(font);
    const outcomes = [];
    // The second refusal is of a font that the process has already unpacked.
    for (const share of [0.9, 1.1, 0.9]) outcomes.push(codes(await withFont(packed, { resourceBytes: Math.round(share * font.length) })));
    expect([packed.length < 0.9 * font.length, outcomes]).toEqual([true, [['too-large'], [], ['too-large']]]);
  });

  const ZEROS = Buffer.alloc(1e7);
  const numbers = (...values) => Buffer.from(Uint32Array.from(values).buffer).swap32();

  test.each([
    ['WOFF', deflateSync(ZEROS), (size) => [Buffer.from('wOFF'), numbers(0x10000, 0, 1 << 16, 100, 0, 0, 0, 0, 0, 0, 1, 64, size, 100, 0)]],
    ['WOFF2', brotliCompressSync(ZEROS, { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } }),
      (size) => [Buffer.from('wOF2'), numbers(0x10000, 50 + size, 1 << 16, 100, size, 0, 0, 0, 0, 0, 0), Buffer.of(0, 100)]],
  ])('a %s font is unpacked no further than its header says', async (_name, stream, header) => {
    const { diagnostics } = await withFont(Buffer.concat([...header(stream.length), stream]));
    expect(diagnostics).toMatchObject([{ code: 'font-invalid', message: expect.stringContaining('larger than 101 bytes') }]);
  });

  test.each([
    ['a font', 0x10000, []],
    ['a collection', 0x74746366, [0, 1, 0, 0, 1, 2, 0, 1, 0, 0, 0, 1]],
  ])('%s in WOFF2 cannot have its outlines rebuilt over and over', async (_name, flavor, fonts) => {
    const header = [Buffer.from('wOF2'), numbers(flavor, 0, 2 << 16, 100, 0, 0, 0, 0, 0, 0, 0), Buffer.of(10, 1, 1, 10, 1, 1, ...fonts)];
    const { diagnostics } = await withFont(Buffer.concat(header));
    expect(diagnostics).toMatchObject([{ code: 'font-invalid', message: expect.stringContaining('two glyf tables') }]);
  });

  test('a loop over pages lets the finalizers run that free their fonts', async () => {
    await open({ html: '' });
    let hasTurned = false;
    setImmediate(() => (hasTurned = true));
    await open({ html: '' });
    expect(hasTurned).toBe(true);
  });

  test('fonts that differ only far into their files are told apart', async () => {
    const font = Buffer.from(makeFont('Own', 'a'));
    const [record, other] = [font.indexOf('hmtx'), Buffer.from(font)];
    other.writeUInt16BE(2 * font.readUInt16BE(font.readUInt32BE(record + 8) + 4), font.readUInt32BE(record + 8) + 4);
    const widths = [];
    for (const file of [font, other, font]) {
      const html = '<style>@font-face { font-family: A; src: url(a.ttf) }</style><span style="font: 100px A">a</span>';
      widths.push((await open({ html, serve: () => file })).document.querySelector('span').offsetWidth);
    }
    expect(widths).toEqual([60, 120, 60]);
  });
});

describe.each([
  ['totalBytes', 36, 'too-many-bytes'], ['resources', 3, 'too-many-resources'],
])('%s', (name, enoughForThree, code) => {
  const opened = async (count) => {
    const read = [];
    const html = links(...Array.from({ length: count }, (_, index) => `a.css?${index}`));
    const root = folderWith({ 'a.css': SHEET });
    const page = await open({ html, root, limits: { [name]: enoughForThree }, onFileRead: (path) => read.push(path) });
    return { page, read };
  };

  test.each([[3, []], [4, [code]], [50, [code]]])('lets three of %d files be read, and says so once', async (count, expected) => {
    const { page, read } = await opened(count);
    expect([read.length, codes(page)]).toEqual([3, expected]);
    for (const { message } of page.diagnostics) expect(message).toContain(`(${name})`);
  });

  test('does not hold back what a script fetches', async () => {
    const html = '<script type=module>for (let i = 0; i < 9; i++) document.title += (await (await fetch("a.css")).text())[0]</script>';
    const page = await open({ html, root: folderWith({ 'a.css': SHEET }), scripts: true, limits: { [name]: enoughForThree } });
    await expect.poll(() => [page.document.title, codes(page)], { timeout: 30_000 }).toEqual(['ppppppppp', []]);
  });

  test('starts afresh with each frame', async () => {
    const { page, read } = await opened(3);
    page.render();
    page.document.head.insertAdjacentHTML('beforeend', links('a.css?later'));
    page.render();
    expect([read.length, codes(page)]).toEqual([4, []]);
  });
});

test('downloads that never end are cut off together, by totalBytes', async () => {
  let connections = 0;
  const pour = (response) => {
    const more = () => response.write(Buffer.alloc(1000), (error) => error ?? setImmediate(more));
    connections++;
    response.on('close', () => connections--);
    more();
  };
  const { host, origin } = await serve({ '/a': pour, '/b': pour });
  const fetch = guardedFetch({ allowHosts: [host], timeout: 100_000 });
  const page = await open({ html: links(`${origin}/a`, `${origin}/b`), fetch, limits: { totalBytes: 50_000 } });
  expect(codes(page)).toEqual(['too-many-bytes']);
  await expect.poll(() => connections, { timeout: 30_000 }).toBe(0);
});
