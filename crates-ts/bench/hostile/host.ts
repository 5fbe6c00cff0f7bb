import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Growth, type PastLimit, times } from './cases.ts';

const GIBIBYTE = 2 ** 30;

const linksTo = (name: string, count: number): string => times(count, (index) => `<link rel=stylesheet href=${name}?${index}>`);
const faceFor = (index: number): string => `@font-face { font-family: A; src: url(JetBrainsMono-Bold.ttf); unicode-range: U+${index} }`;

/** A folder that lasts as long as the process, with one file. Beyond `text` the file is a hole, which takes no room. */
function folderWith(name: string, text: string, size = text.length): string {
  const folder = mkdtempSync(join(tmpdir(), 'rinch-hostile-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), text);
  truncateSync(join(folder, name), size);
  return folder;
}

/** The header of a WOFF file with no tables, which says that it unpacks to 4 GiB. */
function hugeFont(): string {
  const header = Buffer.alloc(44);
  header.write('wOFF');
  header.writeUInt32BE(2 ** 32 - 1, 16);
  return `data:;base64,${header.toString('base64')}`;
}

export const PAST_LIMITS: Record<string, PastLimit> = {
  'a page of 8 GiB': { limit: 'pageBytes', page: () => ({ file: join(folderWith('a.html', '', 8 * GIBIBYTE), 'a.html') }) },
  'an image file of 8 GiB': {
    limit: 'resourceBytes',
    page: () => ({ html: '<img src=a.png>', root: folderWith('a.png', '', 8 * GIBIBYTE) }),
  },
  'a font that unpacks to 4 GiB': {
    limit: 'resourceBytes',
    page: () => ({ html: `<style>@font-face { font-family: A; src: url(${hugeFont()}) }</style>` }),
  },
  'one file under 1,000 names': {
    limit: 'totalBytes',
    page: () => ({ html: times(1000, (index) => `<img src=a.png?${index}>`), root: folderWith('a.png', '', GIBIBYTE / 32) }),
  },
  '20,000 sheets': { limit: 'resources', page: () => ({ html: linksTo('a.css', 20_000), root: folderWith('a.css', '') }) },
};

export const GROWTH: Record<string, Growth> = {
  'many sheets': { usual: 500, page: (size) => ({ html: `${linksTo('a.css', size)}<p>`, root: folderWith('a.css', 'p { color: red }') }) },
  'many font faces': {
    usual: 500,
    page: (size) => ({
      html: `<style>${times(size, faceFor)}</style><p style="font-family: A">Some text`,
      root: 'fonts',
    }),
  },
};
