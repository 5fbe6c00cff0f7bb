// What SDL2 does not tell of an X11 display, asked of the Xlib that it has loaded.
import koffi from 'koffi';
import { scaleInResources } from '../native-window.ts';
import { type Pointer, type Sdl, pointerAt, sdlError } from './library.ts';

/** More than `SDL_SysWMinfo`, which holds a version, a subsystem and then the `Display *`. */
const INFO_SIZE = 128;
const DISPLAY_OFFSET = 8;

const xlib = koffi.load('libX11.so.6');
const IO_HANDLER = koffi.pointer(koffi.proto('int', ['void *']));

/** The connection that SDL reads its events from. */
export class XlibDisplay {
  readonly scale: number;
  private readonly readable: ReturnType<typeof koffi.node.poll>;
  private readonly handler: Pointer;

  /** `lost` is called from within SDL, which must not be called again. */
  constructor(sdl: Sdl, window: Pointer, listener: { readable(): void; lost(): void }) {
    const info = Buffer.alloc(INFO_SIZE);
    sdl.GetVersion(info);
    if (!sdl.GetWindowWMInfo(window, info)) throw sdlError(sdl);
    const display = pointerAt(info, DISPLAY_OFFSET);
    this.scale = scaleInResources((xlib.func('const char *XResourceManagerString(void *)')(display) as string | null) ?? '');
    this.readable = koffi.node.poll(xlib.func('int XConnectionNumber(void *)')(display) as number, () => listener.readable());
    this.handler = koffi.register(() => (listener.lost(), 0), IO_HANDLER) as Pointer;
    try {
      // Left alone, Xlib ends the process when the display goes, and no clean-up runs.
      xlib.func('void XSetIOErrorExitHandler(void *, void *, void *)')(display, this.handler, null);
      xlib.func('void *XSetIOErrorHandler(void *)')(this.handler);
    } catch {
      // Before version 1.7 it cannot be kept from that.
    }
  }

  stopReading(): void {
    this.readable.close();
  }

  /** After SDL has closed the display. */
  release(): void {
    xlib.func('void *XSetIOErrorHandler(void *)')(null);
    koffi.unregister(this.handler);
  }
}
