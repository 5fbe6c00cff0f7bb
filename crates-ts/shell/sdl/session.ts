import { RinchError } from '../../diagnostics/index.ts';
import { DetachedClipboard } from './detached-clipboard.ts';
import { type Pointer, type Sdl, sdlError } from './library.ts';
import { EventRouter, SdlEvent, typeOf } from './sdl-events.ts';
import type { XlibDisplay } from './xlib.ts';

const INIT_VIDEO = 0x20;
const QUIT_EVENT = 0x100;
const EVENT_SIZE = 56;
const IGNORE = 0;
const HINTS = {
  SDL_NO_SIGNAL_HANDLERS: '1',
  SDL_QUIT_ON_LAST_WINDOW_CLOSE: '0',
  SDL_VIDEO_ALLOW_SCREENSAVER: '1',
  SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR: '0',
  SDL_MOUSE_FOCUS_CLICKTHROUGH: '1',
  SDL_WINDOWS_DPI_SCALING: '1',
  SDL_IME_SHOW_UI: '1',
  SDL_IME_SUPPORT_EXTENDED_TEXT: '1',
};
const DRIVERS_WITHOUT_DISPLAY = ['dummy', 'offscreen', 'evdev'];

/** SDL cannot wake Node, so it is asked for events: often for a while after one, and seldom otherwise. In milliseconds. */
const POLL = { busy: 4, busyFor: 500, quiet: 30, quietWithSocket: 250 };

export interface SessionWindow {
  /** The events of one poll, in SDL's own form. */
  receive(events: readonly Buffer[]): void;
  requestClose(): void;
}

/** SDL from its start to its end, shared by the windows of a process. */
export class SdlSession {
  private static current: SdlSession | null = null;
  /** Once it is, SDL may not be called. */
  static isDisplayLost = false;
  private readonly windows = new Map<number, SessionWindow>();
  private readonly cursors = new Map<number, Pointer | null>();
  private readonly event = Buffer.alloc(EVENT_SIZE);
  private readonly router = new EventRouter();
  /** Null unless SDL runs on X11 and has had a window. */
  display: XlibDisplay | null = null;
  readonly x11Clipboard = new DetachedClipboard();
  private timer: NodeJS.Timeout | undefined;
  private lastEventAt = 0;

  private constructor(readonly sdl: Sdl, private readonly xlib: typeof XlibDisplay | null) {}

  static join(sdl: Sdl, xlib: typeof XlibDisplay | null): SdlSession {
    if (SdlSession.isDisplayLost) throw new RinchError('no-window', 'the display was lost');
    if (SdlSession.current) return SdlSession.current;
    for (const [name, value] of Object.entries(HINTS)) sdl.SetHint(name, value);
    if (sdl.Init(INIT_VIDEO) !== 0) throw sdlError(sdl);
    const driver = sdl.GetCurrentVideoDriver();
    if (DRIVERS_WITHOUT_DISPLAY.includes(driver)) {
      sdl.Quit();
      throw new RinchError('no-window', 'it found no display');
    }
    // OpenGL would cost time and memory, and present all of the window in each frame.
    if (driver === 'x11') sdl.SetHint('SDL_FRAMEBUFFER_ACCELERATION', '0');
    sdl.StartTextInput();
    // Left on, windows accept drops, and each leaves a string to be freed.
    for (const type of [SdlEvent.DropFile, SdlEvent.DropText]) sdl.EventState(type, IGNORE);
    return (SdlSession.current = new SdlSession(sdl, driver === 'x11' ? xlib : null));
  }

  /** What the desktop scales by, beyond what SDL does itself. Known once there is a window. */
  get desktopScale(): number {
    return this.display?.scale ?? 1;
  }

  add(handle: Pointer, window: SessionWindow): void {
    this.windows.set(this.sdl.GetWindowID(handle), window);
    if (this.xlib) this.display ??= new this.xlib(this.sdl, handle, { readable: () => this.poll(), lost: () => this.loseDisplay() });
    this.display?.watch(handle, () => window.requestClose());
    this.pollSoon();
  }

  /** SDL ends with its last window. */
  remove(window: SessionWindow | null): void {
    for (const [id, each] of this.windows) if (each === window) this.windows.delete(id);
    if (this.windows.size > 0) return;
    SdlSession.current = null;
    clearTimeout(this.timer);
    this.display?.stopReading();
    this.x11Clipboard.close();
    if (!SdlSession.isDisplayLost) this.display?.awaitErrors();
    if (SdlSession.isDisplayLost) return;
    for (const cursor of this.cursors.values()) if (cursor) this.sdl.FreeCursor(cursor);
    this.sdl.Quit();
    this.display?.release();
  }

  systemCursor(id: number): Pointer | null {
    if (!this.cursors.has(id)) this.cursors.set(id, this.sdl.CreateSystemCursor(id));
    return this.cursors.get(id) ?? null;
  }

  /** A call that waits for the display also takes events off its socket, which then does not say so. */
  pollSoon(): void {
    this.pollIn(1);
  }

  private pollIn(delay: number): void {
    clearTimeout(this.timer);
    if (this.windows.size > 0) this.timer = setTimeout(() => this.poll(), delay);
  }

  private poll(): void {
    const events: Buffer[] = [];
    while (!SdlSession.isDisplayLost && this.sdl.PollEvent(this.event) !== 0) events.push(Buffer.from(this.event));
    if (SdlSession.isDisplayLost) return;
    const now = performance.now();
    if (events.length > 0) this.lastEventAt = now;
    this.pollIn(now - this.lastEventAt < POLL.busyFor ? POLL.busy : this.display ? POLL.quietWithSocket : POLL.quiet);
    if (events.length === 0) return;
    const isQuitting = events.some((event) => typeOf(event) === QUIT_EVENT);
    const ids = events.map((event) => this.router.route(event));
    for (const [id, window] of this.windows) {
      window.receive(events.filter((_event, at) => ids[at] === id));
      if (isQuitting) window.requestClose();
    }
  }

  private loseDisplay(): void {
    if (SdlSession.isDisplayLost) return;
    SdlSession.isDisplayLost = true;
    for (const window of this.windows.values()) window.requestClose();
  }
}
