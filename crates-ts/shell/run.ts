import { refuseOption } from '../diagnostics/index.ts';
import { openPage } from '../node/index.ts';
import { Page } from '../page/index.ts';
import { type Child, View, mount } from '../ui/index.ts';
import { openWindow } from './open-window.ts';
import { type RunOptions, type WindowOptions, checkedRunOptions } from './run-options.ts';
import { type App, RunningApp } from './running-app.ts';

const BLANK_DOCUMENT = '<!doctype html><title>rinch</title>';

/** Shows a component or a page in a window, and resolves after the first frame. Without a display it runs headless. */
export async function run(content: (() => Child) | View | Page, options: RunOptions = {}): Promise<App> {
  if (content instanceof Page) return runPage(content, options);
  if (typeof content !== 'function' && !(content instanceof View)) {
    refuseOption('run() takes a component, as in run(() => <App />), or the page that openPage() resolves to');
  }
  const { title, backend, debug, ...given } = checkedRunOptions(options);
  const opening = openPage(given.file === undefined ? { ...given, html: given.html ?? BLANK_DOCUMENT } : given);
  return startApp(opening, { ...given, title, backend, debug }, (page) => mount(page, content));
}

/** Opens a window for a page that is still opening. If anything fails, neither stays open. */
export async function startApp(opening: Promise<Page>, options: WindowOptions, fill?: (page: Page) => void): Promise<RunningApp> {
  const { title, backend, width = 800, height = 600, scale } = options;
  const [page, window] = await Promise.allSettled([opening, openWindow({ width, height, scale }, backend)]);
  let app: RunningApp | undefined;
  try {
    if (page.status === 'rejected') throw page.reason;
    if (window.status === 'rejected') throw window.reason;
    app = new RunningApp(window.value);
    if (title !== undefined) page.value.document.title = title;
    app.fit(page.value);
    fill?.(page.value);
    await page.value.settled();
    app.show(page.value);
    if (options.debug) await (await import('./debug-socket.ts')).listenForDebugger(app);
    return app;
  } catch (error) {
    if (app) app.close();
    else if (window.status === 'fulfilled') window.value.window?.close();
    if (page.status === 'fulfilled') page.value.close();
    throw error;
  }
}

function runPage(page: Page, options: WindowOptions): Promise<App> {
  // A page that is closed, or has no pixels, is refused before a window opens.
  void page.surface;
  const { innerWidth, innerHeight, devicePixelRatio } = page.window;
  const { title, backend, debug, width = innerWidth, height = innerHeight, scale, ...rest } = checkedRunOptions(options);
  const [misplaced] = Object.keys(rest);
  if (misplaced) refuseOption(`the page is open already: give the option "${misplaced}" to openPage()`);
  page.resize(width, height, scale);
  // A page that was opened with a scale of its own keeps it.
  const wanted = scale ?? (devicePixelRatio === 1 ? undefined : devicePixelRatio);
  return startApp(Promise.resolve(page), { title, backend, debug, width, height, scale: wanted });
}
