// What the browser knows of where a canvas is shown: its size, the display's scale and the user's preferences.
import type { Size } from '../geometry/index.ts';
import type { FrameLoop } from '../page/index.ts';
import type { CanvasOptions, WebPageOptions } from './options.ts';

const DARK = '(prefers-color-scheme: dark)';
const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

/** In CSS pixels, before any transform. Null while the canvas is not laid out. */
function contentSize(canvas: HTMLCanvasElement): Size | null {
  const style = getComputedStyle(canvas);
  const length = (name: string): number => parseFloat(style.getPropertyValue(name));
  const inset = (side: string): number =>
    (style.boxSizing === 'border-box' ? length(`padding-${side}`) + length(`border-${side}-width`) : 0);
  const size = { width: length('width') - inset('left') - inset('right'), height: length('height') - inset('top') - inset('bottom') };
  return canvas.getClientRects().length > 0 && size.width > 0 && size.height > 0 ? size : null;
}

/** Where the page's origin is in the browser's viewport, and how much a transform scales the canvas. */
export function contentPlacement(canvas: HTMLCanvasElement): { x: number; y: number; zoomX: number; zoomY: number } {
  const box = canvas.getBoundingClientRect();
  const { paddingLeft, paddingTop } = getComputedStyle(canvas);
  // `offsetWidth` is rounded, so a smaller difference is no transform.
  const zoom = (shown: number, own: number): number => (Math.abs(shown - own) < 1 ? 1 : shown / own);
  const [zoomX, zoomY] = [zoom(box.width, canvas.offsetWidth), zoom(box.height, canvas.offsetHeight)];
  const x = box.x + (canvas.clientLeft + parseFloat(paddingLeft)) * zoomX;
  return { x, y: box.y + (canvas.clientTop + parseFloat(paddingTop)) * zoomY, zoomX, zoomY };
}

/** A browser rounds each edge of a canvas to a device pixel. With one pixel more or less than lie between them, it would blur them all. */
function pageSize(canvas: HTMLCanvasElement, scale: number): Size | null {
  const size = contentSize(canvas);
  if (!size) return null;
  const { x, y } = contentPlacement(canvas);
  const snap = (start: number, length: number): number => {
    const pixels = Math.max(1, Math.round((start + length) * scale) - Math.round(start * scale));
    return pixels === Math.round(length * scale) ? length : pixels / scale;
  };
  return { width: snap(x, size.width), height: snap(y, size.height) };
}

/** The options, with what they leave open taken from the browser. */
export function withDisplay(canvas: HTMLCanvasElement, options: CanvasOptions): WebPageOptions {
  const {
    scale = devicePixelRatio, colorScheme = matchMedia(DARK).matches ? 'dark' : 'light',
    reducedMotion = matchMedia(REDUCED_MOTION).matches, touch = matchMedia('(pointer: coarse)').matches,
  } = options;
  return { ...options, ...pageSize(canvas, scale), scale, colorScheme, reducedMotion, touch };
}

/** Keeps the page in step with all that, until the signal. It has no frames while it cannot be seen. */
export function followDisplay(canvas: HTMLCanvasElement, loop: FrameLoop, options: CanvasOptions, signal: AbortSignal): void {
  const { page } = loop;
  const fit = (): void => {
    const { scale = devicePixelRatio } = options;
    const size = pageSize(canvas, scale);
    loop.setPaused(!size || document.hidden);
    if (size) loop.dispatch(() => page.resize(size.width, size.height, scale));
  };
  const observer = new ResizeObserver(fit);
  const knowsDevicePixels = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
  observer.observe(canvas, { box: knowsDevicePixels ? 'device-pixel-content-box' : 'content-box' });
  signal.addEventListener('abort', () => observer.disconnect());
  document.addEventListener('visibilitychange', fit, { signal });
  const followScale = (): void => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', followScale, { signal, once: true });
    fit();
  };
  followScale();

  const follow = (query: string, apply: (matches: boolean) => void): void =>
    matchMedia(query).addEventListener('change', ({ matches }) => loop.dispatch(() => apply(matches)), { signal });
  if (options.colorScheme === undefined) follow(DARK, (isDark) => page.setColorScheme(isDark ? 'dark' : 'light'));
  if (options.reducedMotion === undefined) follow(REDUCED_MOTION, (isReduced) => page.setReducedMotion(isReduced));
}
