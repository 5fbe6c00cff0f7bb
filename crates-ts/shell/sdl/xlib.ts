// What SDL2 does not tell of an X11 display, or gets wrong there, through the Xlib that it has loaded.
import koffi from 'koffi';
import { scaleInResources } from '../native-window.ts';
import { type Pointer, type Sdl, pointerAt, sdlError } from './library.ts';

/** More than `SDL_SysWMinfo`, which holds a version, a subsystem and then the `Display *` and the window. */
const INFO_SIZE = 128;
const DISPLAY_OFFSET = 8;
const [BAD_WINDOW, BAD_DRAWABLE] = [3, 9];
const REPLACE = 0;

const xlib = koffi.load('libX11.so.6');
const IO_HANDLER = koffi.pointer(koffi.proto('int', ['void *']));
const ERROR_HANDLER = koffi.pointer(koffi.proto('int', ['void *', 'void *']));
/** The start of `XErrorEvent`. */
const ERROR = koffi.struct({ type: 'int', display: 'void *', resource: 'unsigned long', serial: 'unsigned long', code: 'uint8_t' });
const internAtom = xlib.func('unsigned long XInternAtom(void *, const char *, int)');
const changeProperty = xlib.func('int XChangeProperty(void *, unsigned long, unsigned long, unsigned long, int, int, const void *, int)');

/** The connection that SDL reads its events from. */
export class XlibDisplay {
  readonly scale: number;
  private readonly display: Pointer;
  private readonly readable: ReturnType<typeof koffi.node.poll>;
  private readonly handlers: { readonly lost: Pointer; readonly error: Pointer };
  /** By SDL's handles. */
  private readonly windows = new Map<Pointer, { readonly id: number; destroyed(): void }>();

  /** `lost` is called from within SDL, which must not be called again. */
  constructor(private readonly sdl: Sdl, window: Pointer, listener: { readable(): void; lost(): void }) {
    const display = (this.display = pointerAt(this.infoOf(window), DISPLAY_OFFSET));
    this.scale = scaleInResources((xlib.func('const char *XResourceManagerString(void *)')(display) as string | null) ?? '');
    this.readable = koffi.node.poll(xlib.func('int XConnectionNumber(void *)')(display) as number, () => listener.readable());
    this.handlers = {
      lost: koffi.register(() => (listener.lost(), 0), IO_HANDLER) as Pointer,
      error: koffi.register((_display: Pointer, error: Pointer) => (this.noteError(error), 0), ERROR_HANDLER) as Pointer,
    };
    // Left alone, Xlib ends the process when a request fails or the display goes, and no clean-up runs.
    xlib.func('void *XSetErrorHandler(void *)')(this.handlers.error);
    try {
      xlib.func('void XSetIOErrorExitHandler(void *, void *, void *)')(display, this.handlers.lost, null);
      xlib.func('void *XSetIOErrorHandler(void *)')(this.handlers.lost);
    } catch {
      // Before version 1.7 it cannot be kept from the latter.
    }
  }

  /** `destroyed` is called from within SDL, if another program has destroyed the window. */
  watch(window: Pointer, destroyed: () => void): void {
    const id = koffi.decode(this.infoOf(window), DISPLAY_OFFSET + koffi.sizeof('void *'), 'unsigned long') as number;
    this.windows.set(window, { id, destroyed });
  }

  forget(window: Pointer): void {
    this.windows.delete(window);
  }

  /** SDL sets no title that the C locale, which Node keeps, cannot write. The next poll sends this. */
  setTitle(window: Pointer, title: string): void {
    const { display } = this;
    const bytes = Buffer.from(title);
    const [type, ...names] = ['UTF8_STRING', 'WM_NAME', '_NET_WM_NAME'].map((name) => internAtom(display, name, 0) as number);
    for (const name of names) changeProperty(display, this.windows.get(window)?.id, name, type, 8, REPLACE, bytes, bytes.length);
  }

  /** SDL takes the handler of errors away before it closes the display, so those on their way must have come. */
  awaitErrors(): void {
    xlib.func('int XSync(void *, int)')(this.display, 0);
  }

  stopReading(): void {
    this.readable.close();
  }

  /** After SDL has closed the display. */
  release(): void {
    xlib.func('void *XSetErrorHandler(void *)')(null);
    xlib.func('void *XSetIOErrorHandler(void *)')(null);
    for (const handler of Object.values(this.handlers)) koffi.unregister(handler);
  }

  private infoOf(window: Pointer): Buffer {
    const info = Buffer.alloc(INFO_SIZE);
    this.sdl.GetVersion(info);
    if (!this.sdl.GetWindowWMInfo(window, info)) throw sdlError(this.sdl);
    return info;
  }

  /** Other errors are of other programs' windows, which may go at any time, or of a request that can be done without. */
  private noteError(error: Pointer): void {
    const { code, resource } = koffi.decode(error, ERROR) as { code: number; resource: number };
    if (code !== BAD_WINDOW && code !== BAD_DRAWABLE) return;
    for (const { id, destroyed } of this.windows.values()) if (id === resource) destroyed();
  }
}
