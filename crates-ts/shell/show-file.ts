import { basename } from 'node:path';
import { type Page, fileError, openPage } from '../node/index.ts';
import { FileWatcher } from './file-watcher.ts';
import { type RunOptions, checkedRunOptions } from './run-options.ts';
import { startApp } from './run.ts';
import type { App } from './running-app.ts';

export interface FileListener {
  /** A version of the file has had its first frame. */
  shown(page: Page, isReload: boolean): void;
  /** The last good version stays in the window. */
  failed(error: unknown): void;
}

/** Shows a file, and again whenever it or a file that it asks for is saved. */
export async function showFile(file: string, options: RunOptions, listener: FileListener): Promise<App> {
  const { backend, debug, ...given } = checkedRunOptions({ ...options, file });
  let reloading = Promise.resolve();
  let isClosed = false;
  const watcher = new FileWatcher(
    () => (reloading = reloading.then(reload).catch(listener.failed)),
    (folder, error) => listener.failed(fileError(error, `cannot watch ${folder}`)),
  );
  const wanted = new Set([file]);
  const watch = (path: string): void => {
    wanted.add(path);
    if (!isClosed) watcher.add(path);
  };

  async function load(view: RunOptions): Promise<Page> {
    // Watches are set anew, since a folder may have been replaced.
    watcher.clear();
    wanted.forEach(watch);
    const page = await openPage({ ...given, ...view, onFileRead: watch, onFileMissed: watch });
    page.document.title ||= basename(file);
    return page;
  }

  async function reload(): Promise<void> {
    const app = await starting;
    if (isClosed) return;
    const { innerWidth: width, innerHeight: height, devicePixelRatio: scale } = app.page.window;
    const page = await load({ width, height, scale });
    if (isClosed) return page.close();
    app.fit(page);
    const { scrollX, scrollY } = app.page.window;
    if (scrollX !== 0 || scrollY !== 0) page.window.scrollTo(scrollX, scrollY);
    app.show(page);
    listener.shown(page, true);
  }

  const stop = (): void => {
    isClosed = true;
    watcher.close();
  };
  const starting = startApp(load({}), { ...given, backend, debug });
  void starting.then((app) => app.closed).then(stop, stop);
  const app = await starting;
  // With nobody to see a reload, there is nothing to wait for.
  if (app.backend === 'headless' && !debug) stop();
  listener.shown(app.page, false);
  return app;
}
