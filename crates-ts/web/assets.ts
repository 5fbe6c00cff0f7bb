// The engine's own files. Each URL is written out in full, for that is how bundlers find what to copy.
import { RinchError, messageOf } from '../diagnostics/index.ts';
import { download } from '../page/index.ts';
import { loadRasterBackend } from '../raster/index.ts';
import { loadTextBackend } from '../text/index.ts';

export type BundledFonts = ReadonlyMap<string, Uint8Array>;

/** The build puts it beside the bundle. */
const CANVASKIT = new URL('./canvaskit.wasm', import.meta.url);
const FONTS = {
  'Inter-Regular.ttf': new URL('../../fonts/Inter-Regular.ttf', import.meta.url),
  'Inter-Medium.ttf': new URL('../../fonts/Inter-Medium.ttf', import.meta.url),
  'Inter-SemiBold.ttf': new URL('../../fonts/Inter-SemiBold.ttf', import.meta.url),
  'Inter-Bold.ttf': new URL('../../fonts/Inter-Bold.ttf', import.meta.url),
  'Inter-Italic.ttf': new URL('../../fonts/Inter-Italic.ttf', import.meta.url),
  'Inter-BoldItalic.ttf': new URL('../../fonts/Inter-BoldItalic.ttf', import.meta.url),
  'JetBrainsMono-Regular.ttf': new URL('../../fonts/JetBrainsMono-Regular.ttf', import.meta.url),
  'JetBrainsMono-Bold.ttf': new URL('../../fonts/JetBrainsMono-Bold.ttf', import.meta.url),
};

let fonts: Promise<BundledFonts> | null = null;

async function naming<Result>(name: string, loading: Promise<Result>): Promise<Result> {
  try {
    return await loading;
  } catch (cause) {
    throw new RinchError('engine-not-loaded', `could not load the engine's ${name}: ${messageOf(cause)}`, { cause });
  }
}

/** All of them, because layout cannot wait for one. */
async function downloadFonts(): Promise<BundledFonts> {
  return new Map(await Promise.all(Object.entries(FONTS).map(async ([name, url]) => {
    const { bytes, contentType } = await naming(name, download(url, fetch, () => {}));
    // A server of a single-page app answers so for any file that it lacks.
    if (contentType?.startsWith('text/html')) throw new RinchError('engine-not-loaded', `${url.href} is a page, not the engine's ${name}`);
    return [name, bytes] as const;
  })));
}

/** Loads the wasm modules and the bundled fonts, once. */
export async function loadAssets(): Promise<BundledFonts> {
  fonts ??= downloadFonts();
  fonts.catch(() => (fonts = null));
  const [loaded] = await Promise.all([
    fonts, naming('canvaskit.wasm', loadRasterBackend(CANVASKIT.href)), naming('harfbuzz.wasm', loadTextBackend()),
  ]);
  return loaded;
}
