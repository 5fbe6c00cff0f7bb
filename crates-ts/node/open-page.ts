import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { setImmediate as nextTask } from 'node:timers/promises';
import { type Diagnostics, limitsWith } from '../diagnostics/index.ts';
import { type Document, type DocumentOptions, parseDocument, parseXmlDocument } from '../dom/index.ts';
import { decodeFontOnce, decodeHtml, decodeXml, Page } from '../page/index.ts';
import { PerfCounters } from '../perf/index.ts';
import { type StartCanvasKit, loadRasterBackend } from '../raster/index.ts';
import { decodeFont, loadTextBackend } from '../text/index.ts';
import { requireCached } from './code-cache.ts';
import { fileError } from './file-errors.ts';
import { NodeHost, urlUnderRoot } from './node-host.ts';
import { checkOptions, type PageOptions } from './options.ts';
import { boundPackedFont } from './packed-fonts.ts';
import { readSource, toPath } from './page-source.ts';
import { systemFonts } from './system-fonts.ts';
import { traceIfAsked } from './trace-file.ts';

interface ParsedSource {
  readonly document: Document;
  readonly host: NodeHost;
  readonly perf: PerfCounters;
  readonly diagnostics: Diagnostics;
}

const XML_TYPES = new Map([['.xhtml', 'application/xhtml+xml'], ['.xht', 'application/xhtml+xml'], ['.svg', 'image/svg+xml']]);

/** An import would wait for the parser, and would have Node parse the file twice more. */
const requireAndStart: StartCanvasKit = async (options) => (requireCached('canvaskit-wasm') as StartCanvasKit)(options);

/** Resolves when the page's sheets, fonts and images have loaded. No frame has run. */
export async function openPage(options: PageOptions): Promise<Page> {
  checkOptions(options);
  const { width = 800, height = 600, scale = 1, colorScheme = 'light', background = 'white', pixels = true } = options;
  // Finalizers free the fonts of earlier pages, and run only between tasks, which a loop over pages might never reach.
  await nextTask();
  // The small module goes first, or it would wait for the large one, which other threads compile while this one parses.
  await loadTextBackend();
  const raster = pixels ? loadRasterBackend(undefined, requireAndStart) : null;
  // If the document fails first, nobody waits for this.
  raster?.catch(() => {});
  const [fonts, parsed] = await Promise.all([Promise.all((options.fonts ?? []).map(readFont)), readDocument(options)]);
  const { reducedMotion, touch } = options;
  const page = new Page({ ...parsed, width, height, scale, colorScheme, reducedMotion, touch, fonts, pixels, background });
  try {
    traceIfAsked(page);
    if (options.scripts) {
      const [{ openRealm }] = await Promise.all([import('./script-realm.ts'), raster]);
      await page.runScripts(openRealm);
    }
    await Promise.all([page.settled(), raster]);
    return page;
  } catch (error) {
    page.close();
    throw error;
  }
}

async function readDocument(options: PageOptions): Promise<ParsedSource> {
  const limits = limitsWith(options.limits);
  const { markup, root, path } = await readSource(options, limits);
  const { fetch, serve, onFileRead, onFileMissed, scripts: scripting } = options;
  const url = options.url === undefined ? urlUnderRoot(path) : new URL(options.url).href;
  const host = new NodeHost({
    root, url, serve, fetch, onFileRead, onFileMissed, systemFonts: options.systemFonts === false ? null : systemFonts(),
  });
  const perf = new PerfCounters(host.onFrame);
  const document = parseMarkup(markup, XML_TYPES.get(extname(path).toLowerCase()), { url, perf, limits, scripting });
  const { diagnostics } = document;
  if (typeof markup !== 'string' && document.isHtml) {
    const source = { file: host.describeUrl(document.URL) };
    if (markup.length === 0) diagnostics.report('empty-document', 'the page is empty', source);
    if (document.characterSet === 'UTF-8' && !isUtf8(markup)) {
      diagnostics.report('invalid-encoding', 'the page is not UTF-8 text: name its encoding in <meta charset>', source);
    }
  }
  return { document, host, perf, diagnostics };
}

function parseMarkup(markup: string | Uint8Array, xmlType: string | undefined, options: DocumentOptions): Document {
  if (typeof markup === 'string') return parseDocument(markup, options);
  if (xmlType) return parseXmlDocument(decodeXml(markup), xmlType, options);
  const { text, encoding } = decodeHtml(markup);
  return parseDocument(text, { ...options, encoding });
}

async function readFont(font: string | URL | Uint8Array, index: number): Promise<Uint8Array> {
  const isBytes = ArrayBuffer.isView(font);
  try {
    return await (isBytes ? decodeFont(font) : decodeFontOnce(await readFile(font), boundPackedFont));
  } catch (error) {
    throw fileError(error, `cannot use the font ${isBytes ? `at index ${index}` : toPath(font)}`);
  }
}
