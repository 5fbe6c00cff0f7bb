import { type DevTools, loadDevTools } from '../inspect/index.ts';
import { openPage } from '../node/index.ts';
import type { Pixels } from '../raster/index.ts';
import type { WindowEvent } from './native-window.ts';
import { startApp } from './run.ts';
import type { RunningApp } from './running-app.ts';
import type { WindowLayer } from './windowed-page.ts';

const SIZE = { width: 560, height: 640 };

/** DevTools in a window of its own, and its layer over the app's. */
export class DevToolsWindow implements WindowLayer {
  private constructor(private readonly app: RunningApp, readonly window: RunningApp, readonly tools: DevTools) {}

  static async open(app: RunningApp): Promise<DevToolsWindow> {
    const { DevTools } = await loadDevTools();
    const { colorScheme, scale } = app.page.inspector.environment;
    const opening = openPage({ html: '<!doctype html><title>DevTools</title>', ...SIZE, colorScheme });
    let tools: DevTools | undefined;
    const backend = app.backend === 'headless' ? undefined : app.backend;
    const window = await startApp(opening, { ...SIZE, scale, backend }, (panel) => {
      tools = new DevTools(panel, () => app.presentAgain());
    });
    return new DevToolsWindow(app, window, tools as DevTools);
  }

  cover(surface: Pixels): Pixels {
    return this.tools.cover(surface);
  }

  /** The release of a button that was pressed before goes through. */
  intercept(event: WindowEvent): boolean {
    const { tools } = this;
    if (!tools.isPicking.peek()) return false;
    const { scale } = this.app.page.inspector.environment;
    if (event.type === 'leave') tools.pointAt(null);
    else if (event.type === 'move') tools.pointAt({ x: event.point.x / scale, y: event.point.y / scale });
    else if (event.type === 'button' && event.isDown) tools.pickAt({ x: event.point.x / scale, y: event.point.y / scale });
    else if (event.type === 'key' && event.isDown && event.key.key === 'Escape') tools.setPicking(false);
    else return false;
    return event.type !== 'leave';
  }
}
