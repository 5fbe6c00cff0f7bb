// Takumi as a peer. It reads no files, so this finds a page's sheets and pictures for it.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Renderer } from '@takumi-rs/core';
import { fromHtml } from '@takumi-rs/helpers/html';

type Render = (root: string, path: string, size: { width: number; height: number }) => Promise<Uint8Array>;

/** `cacheMaxBytes` of 0 keeps no sheet or picture between renders. */
export async function openTakumi(cacheMaxBytes?: number): Promise<Render> {
  const renderer = new Renderer({ cacheMaxBytes });
  for (const name of readdirSync('fonts').filter((each) => each.endsWith('.ttf'))) await renderer.registerFont(readFileSync(join('fonts', name)));
  return (root, path, size) => {
    const html = readFileSync(join(root, path), 'utf8');
    const filesNamedBy = (pattern: RegExp): { src: string; data: Buffer }[] => [...new Set([...html.matchAll(pattern)].map(([, url]) => url))]
      .map((src) => ({ src, file: join(root, src.startsWith('/') ? '' : dirname(path), src) }))
      .filter(({ file }) => existsSync(file))
      .map(({ src, file }) => ({ src, data: readFileSync(file) }));
    const { node, css: inline } = fromHtml(html);
    const css = [...filesNamedBy(/<link[^>]*href="([^"]+\.css)"/g).map(({ data }) => String(data)), ...inline];
    return renderer.render(node, { ...size, css, images: filesNamedBy(/<img[^>]*src="([^"]+)"/g), fontFamilies: ['Inter'] });
  };
}
