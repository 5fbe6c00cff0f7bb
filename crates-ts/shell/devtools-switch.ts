import type { Page } from '../page/index.ts';
import type { Pixels } from '../raster/index.ts';
import type { DevToolsWindow } from './devtools-window.ts';
import type { WindowEvent } from './native-window.ts';
import type { RunningApp } from './running-app.ts';
import type { WindowLayer } from './windowed-page.ts';

/** Opens and closes an app's DevTools on F12. Their code is loaded the first time. */
export class DevToolsSwitch implements WindowLayer {
  /** What F12 does. */
  onKey = (): void => void this.toggle();
  opened: DevToolsWindow | null = null;
  private isKeyDown = false;
  private isClosed = false;
  private toggled = Promise.resolve();

  constructor(private readonly app: RunningApp) {}

  /** A failure to open is reported, and the app goes on. */
  toggle(): Promise<void> {
    const report = (error: unknown): void => this.app.page.document.services.reportError(error);
    return (this.toggled = this.toggled.then(() => (this.opened ? this.opened.window.close() : this.open())).catch(report));
  }

  intercept(event: WindowEvent): boolean {
    // The key may be released in the other window.
    if (event.type === 'focus') this.isKeyDown = false;
    if (event.type !== 'key' || event.key.key !== 'F12') return this.opened?.intercept(event) ?? false;
    if (event.isDown && !this.isKeyDown) this.onKey();
    this.isKeyDown = event.isDown;
    return true;
  }

  cover(surface: Pixels): Pixels {
    return this.opened?.cover(surface) ?? surface;
  }

  pageChanged(page: Page): void {
    this.opened?.tools.watch(page);
  }

  close(): void {
    this.isClosed = true;
    this.opened?.window.close();
  }

  private async open(): Promise<void> {
    const { DevToolsWindow } = await import('./devtools-window.ts');
    if (this.isClosed) return;
    const opened = await DevToolsWindow.open(this.app);
    if (this.isClosed) return opened.window.close();
    this.opened = opened;
    opened.window.page.onClose(() => (this.opened = null));
    opened.window.devTools.onKey = opened.window.close;
    opened.tools.watch(this.app.page);
  }
}
