import { refuseOption } from '../diagnostics/index.ts';
import { FrameLoop, type Page, type PageSetup, WindowInput } from '../page/index.ts';
import { CpuSurface, GpuSurface } from '../raster/index.ts';
import { BROWSER_TIME } from './browser-time.ts';
import { sendCopy } from './clipboard.ts';
import { followDisplay, withDisplay } from './display.ts';
import { KeyInput } from './key-input.ts';
import { createPage } from './open-page.ts';
import { type CanvasOptions, checkOptions } from './options.ts';
import { PointerInput } from './pointer-input.ts';
import { present } from './presenter.ts';
import { WebGlDevice } from './webgl-device.ts';

/** A page that is shown on a canvas. */
export interface CanvasView extends Disposable {
  readonly page: Page;
  /** What draws it now. */
  readonly backend: 'cpu' | 'gpu';
  /** Gives it the keyboard, as a click would. */
  focus(): void;
  /** Closes the page and gives the canvas back. Closing the page does the same. */
  close(): void;
}

const takenCanvases = new WeakSet<HTMLCanvasElement>();

/** Shows a page on a canvas, with the browser's input, and resolves after the first frame. Later ones run only when they are needed. */
export async function openCanvas(canvas: HTMLCanvasElement, options: CanvasOptions = {}): Promise<CanvasView> {
  checkOptions(options, 'openCanvas');
  const context = contextOf(canvas);
  const closing = new AbortController();
  const { signal } = closing;
  takeCanvas(canvas, signal);
  let page: Page | undefined;
  let device = null as WebGlDevice | null;
  const makeGpuSurface: PageSetup['makeSurface'] = (...parts) => {
    device = WebGlDevice.open();
    return device ? new GpuSurface(device, ...parts) : new CpuSurface(...parts);
  };
  try {
    page = await createPage(withDisplay(canvas, options), options.backend === 'gpu' ? makeGpuSurface : undefined);
    return showPage(page, context, device, options, closing);
  } catch (error) {
    page?.close();
    device?.close();
    closing.abort();
    throw error;
  }
}

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  if (!(canvas instanceof HTMLCanvasElement)) refuseOption(`openCanvas takes a <canvas>, not ${String(canvas)}`);
  if (!canvas.isConnected) refuseOption('the canvas must be in the document');
  if (takenCanvases.has(canvas)) refuseOption('the canvas shows another page: close that first');
  const context = canvas.getContext('2d');
  if (!context) refuseOption('the canvas already has a context that is not a 2D one');
  return context;
}

/** Its buffer will follow its size on the screen, so that size must stop following the buffer. All is put back at the signal. */
function takeCanvas(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  const { width, height, style } = canvas;
  const { aspectRatio } = getComputedStyle(canvas);
  const changes = {
    contain: 'size', 'contain-intrinsic-size': `${width}px ${height}px`, 'touch-action': 'none', cursor: 'default',
    'aspect-ratio': aspectRatio.startsWith('auto') ? `${width} / ${height}` : aspectRatio,
  };
  const before = Object.keys(changes).map((name) => [name, style.getPropertyValue(name)]);
  for (const [name, value] of Object.entries(changes)) style.setProperty(name, value);
  takenCanvases.add(canvas);
  signal.addEventListener('abort', () => {
    takenCanvases.delete(canvas);
    for (const [name, value] of before) style.setProperty(name, value);
    Object.assign(canvas, { width, height });
  });
}

function showPage(
  page: Page, context: CanvasRenderingContext2D, device: WebGlDevice | null, options: CanvasOptions, closing: AbortController,
): CanvasView {
  const { canvas } = context;
  const { signal } = closing;
  const gpuCanvas = (): HTMLCanvasElement | null => (device && !device.isLost ? device.canvas : null);
  page.setFocused(false);
  const loop = new FrameLoop(page, BROWSER_TIME);
  const input = new WindowInput(loop, { scale: 1 });
  const keys = new KeyInput(canvas, loop, input, signal);
  new PointerInput(canvas, loop, input, keys, signal);
  page.clipboard.onWrite = () => void sendCopy(page);
  page.onPresent((surface, damage) => present(context, surface, damage, gpuCanvas()));
  page.onClose(() => closing.abort());
  loop.onSettled(() => {
    if (canvas.style.cursor !== page.cursor) canvas.style.cursor = page.cursor;
    keys.followPage();
  });
  device?.canvas.addEventListener('webglcontextlost', () => loop.review(), { signal });
  canvas.addEventListener('contextrestored', () => page.invalidate(), { signal });
  followDisplay(canvas, loop, options, signal);
  loop.renderNow();
  return {
    page,
    get backend() { return gpuCanvas() ? 'gpu' : 'cpu'; },
    focus: () => keys.focus(),
    close: () => page.close(),
    [Symbol.dispose]: () => page.close(),
  };
}
