import { RinchError, messageOf } from '../diagnostics/index.ts';
import type { NativeWindow, WindowRequest } from './native-window.ts';

export const BACKENDS = ['sdl', 'x11'] as const;
export type Backend = (typeof BACKENDS)[number];

/** Each is loaded only when it is tried. */
const OPENERS: Record<Backend, (request: WindowRequest) => Promise<NativeWindow>> = {
  sdl: async (request) => (await import('./sdl/sdl-window.ts')).openSdlWindow(request),
  x11: async (request) => (await import('./x11/x11-window.ts')).openX11Window(request),
};

export type Opening =
  | { readonly backend: Backend; readonly window: NativeWindow }
  | { readonly backend: 'headless'; readonly window: null; readonly reason: string };

export const isSwitchedOn = (value: string | undefined): boolean => value !== undefined && !['', '0', 'false'].includes(value);

const headless = (reason: string): Opening => ({ backend: 'headless', window: null, reason });

/** A back end that was asked for by name must work. Otherwise the first that does is taken, and failing that none. */
export async function openWindow(request: WindowRequest, forced: Backend | undefined): Promise<Opening> {
  const { RINCH_HEADLESS, DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (isSwitchedOn(RINCH_HEADLESS)) return headless('RINCH_HEADLESS is set');
  const mayHaveDisplay = process.platform === 'darwin' || process.platform === 'win32' || DISPLAY || WAYLAND_DISPLAY;
  if (!forced && !mayHaveDisplay) return headless('there is no display');
  const faults: string[] = [];
  for (const backend of forced ? [forced] : BACKENDS) {
    try {
      return { backend, window: await OPENERS[backend](request) };
    } catch (error) {
      const fault = `${backend}: ${messageOf(error).split('\n')[0]}`;
      if (forced) throw new RinchError('no-window', `cannot open a window through ${fault}`, { cause: error });
      faults.push(fault);
    }
  }
  return headless(`no window could be opened (${faults.join('; ')})`);
}
