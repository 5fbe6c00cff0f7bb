import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative, sep } from 'node:path';
import { unescape } from 'node:querystring';
import { fileURLToPath } from 'node:url';
import { RinchError } from '../diagnostics/index.ts';
import { type Fetch, type Host, type Meter, type Resource, describeAddress, download } from '../page/index.ts';
import { type FrameStats, formatExplanation } from '../perf/index.ts';
import type { SystemFonts } from '../text/index.ts';
import { saveCodeCache } from './code-cache.ts';
import type { FileRoot } from './file-root.ts';
import { boundPackedFont } from './packed-fonts.ts';
import { printToStandardError } from './standard-error.ts';
import { toPng } from './to-png.ts';

/** A page is served from its root as from a site, so `/x.css` and `../x.css` cannot leave it. */
const ROOT_URL = 'file://root/';
/** What diagnostics call a document that came from no file. */
export const UNNAMED_DOCUMENT = '<html>';
const LOGS_FRAMES = process.env.RINCH_PERF !== undefined;
const EXPLAINS_FRAMES = process.env.RINCH_PERF === 'explain';
const FONTS_FOLDER = join(dirname(createRequire(import.meta.url).resolve('rinch-ts/package.json')), 'fonts');

/** The URL of the file at this path from the root. */
export function urlUnderRoot(path: string): string {
  return new URL(ROOT_URL + path.split(sep).map(encodeURIComponent).join('/')).href;
}

export interface NodeHostOptions {
  readonly root: FileRoot | null;
  /** The page's own. */
  readonly url: string;
  readonly serve?: (path: string) => Uint8Array | null;
  readonly fetch: Fetch | undefined;
  readonly systemFonts: SystemFonts | null;
  readonly onFileRead: ((path: string) => void) | undefined;
  readonly onFileMissed?: (path: string) => void;
}

export class NodeHost implements Host {
  readonly hasNetwork: boolean;
  readonly explains = EXPLAINS_FRAMES;
  readonly encodePng = toPng;
  readonly boundPackedFont = boundPackedFont;
  readonly systemFonts: SystemFonts | null;
  /** The URL that stands for the root. */
  private readonly rootUrl: string;
  private ownName: string | null = null;

  constructor(private readonly options: NodeHostOptions) {
    this.rootUrl = new URL('/', options.url).href;
    this.hasNetwork = options.fetch !== undefined;
    this.systemFonts = options.systemFonts;
  }

  read(address: string, meter: Meter): Resource | Promise<Resource> {
    const url = parseAddress(address);
    if (!url) throw new RinchError('invalid-url', 'it is not a valid URL');
    const { root, serve, fetch } = this.options;
    const isOwn = url.href.startsWith(this.rootUrl);
    const served = isOwn && serve?.(unescape(url.pathname));
    if (served) return { bytes: served, contentType: null };
    if (isOwn || url.protocol === 'file:') {
      if (!root) throw new RinchError('no-root', 'the page came from no file and was given no root, so it reads no files');
      const path = url.host === '' ? fileURLToPath(url) : join(root.path, unescape(url.pathname));
      return { bytes: this.readFile(root, path, meter), contentType: null };
    }
    if (url.protocol !== 'http:' && url.protocol !== 'https:') throw new RinchError('invalid-url', `${url.protocol} URLs cannot be loaded`);
    if (!fetch) throw new RinchError('network-off', 'the network is off');
    return download(url, fetch, meter);
  }

  describeUrl(address: string): string {
    // Each `style` attribute asks for the page's own.
    return address === this.options.url ? (this.ownName ??= this.nameOf(address)) : this.nameOf(address);
  }

  describeScript(file: string): string {
    const path = file.startsWith('file:') ? fileURLToPath(file) : file;
    const nearby = relative('.', path);
    return nearby.startsWith('..') ? path : nearby;
  }

  bundledFont(name: string): Uint8Array {
    return readFileSync(join(FONTS_FOLDER, name));
  }

  private nameOf(address: string): string {
    const url = address.startsWith('data:') ? null : parseAddress(address);
    if (url?.href.startsWith(this.rootUrl)) return unescape(url.pathname.slice(1)) || UNNAMED_DOCUMENT;
    return describeAddress(url?.href ?? address);
  }

  private readFile(root: FileRoot, path: string, meter: Meter): Uint8Array {
    const { onFileRead, onFileMissed } = this.options;
    try {
      const bytes = root.read(path, meter);
      onFileRead?.(path);
      return bytes;
    } catch (error) {
      if (error instanceof RinchError && error.code === 'file-not-found') onFileMissed?.(path);
      throw error;
    }
  }

  readonly onFrame = (frame: FrameStats): void => {
    saveCodeCache();
    if (LOGS_FRAMES) printToStandardError(frame.summaryLine());
    if (!EXPLAINS_FRAMES || !frame.explanation?.causes.length) return;
    printToStandardError(formatExplanation(frame.explanation).replace(/^/gm, '  '));
  };
}

/** `//example.com/a.css` in a file means the web, as it will once the file is served. */
function parseAddress(address: string): URL | null {
  const isSchemeless = /^file:\/\/[^/]/.test(address) && !address.startsWith(ROOT_URL);
  const href = isSchemeless ? address.replace('file:', 'https:') : address;
  return URL.canParse(href) ? new URL(href) : null;
}
