import { isMainThread } from 'node:worker_threads';
import { RinchError } from '../../diagnostics/index.ts';
import { type Rect, type Size, intersectRects, isEmptyRect, rect, roundOutRect, scaleRect } from '../../geometry/index.ts';
import type { Pixels } from '../../raster/index.ts';
import { cursorShape } from '../cursors.ts';
import { type NativeWindow, type WindowEvent, type WindowRequest, toDeviceSize } from '../native-window.ts';
import {
  type Pointer, type Sdl, type SdlSurface, isAtLeast, loadSdl, pointerAt, readFormat, readSurface, sdlError, takeString,
} from './library.ts';
import { SdlEvent, SdlInputReader, typeOf } from './sdl-events.ts';
import { SdlSession, type SessionWindow } from './session.ts';

const ANY_POSITION = 0x1fff0000;
const FLAGS = { hidden: 0x8, resizable: 0x20, highDensity: 0x2000 };
/** `SDL_PIXELFORMAT_XBGR8888`: red comes first in memory. Alpha is left out, as a window is opaque. */
const PAGE_FORMAT = 0x16561804;
const Change = {
  Shown: 1, Hidden: 2, Exposed: 3, Size: 6, Minimised: 7, Maximised: 8, Restored: 9, Entered: 10, Left: 11, Focused: 12, Unfocused: 13,
  Close: 14, Display: 18,
} as const;

export async function openSdlWindow(request: WindowRequest): Promise<NativeWindow> {
  // Its state is the whole process's: threads would take each other's events, and one would end it under the others.
  if (!isMainThread) throw new RinchError('no-window', 'SDL runs only on the main thread');
  const sdl = loadSdl();
  const xlib = process.env.DISPLAY ? await import('./xlib.ts').then(({ XlibDisplay }) => XlibDisplay, () => null) : null;
  return new SdlWindow(SdlSession.join(sdl, xlib), request);
}

const toInts = (areas: readonly Rect[]): Int32Array => Int32Array.from(areas.flatMap(({ x, y, width, height }) => [x, y, width, height]));

class SdlWindow implements NativeWindow, SessionWindow {
  size: Size = { width: 1, height: 1 };
  pixelRatio = 1;
  listener: (event: WindowEvent) => void = () => {};
  readonly hasWheelFractions: boolean;
  private readonly handle: Pointer;
  private readonly reader = new SdlInputReader(this);
  private cursor = 'default';
  private hasPointer = false;
  private hasFocus = false;
  private isShown = false;
  private isClosed = false;

  constructor(private readonly session: SdlSession, private readonly request: WindowRequest) {
    const { sdl } = session;
    this.hasWheelFractions = isAtLeast(sdl, 0, 18);
    const { width, height } = toDeviceSize(request, 1);
    const handle = sdl.CreateWindow('', ANY_POSITION, ANY_POSITION, width, height, FLAGS.hidden | FLAGS.resizable | FLAGS.highDensity);
    if (!handle) {
      const error = sdlError(sdl);
      session.remove(null);
      throw error;
    }
    this.handle = handle;
    try {
      session.add(handle, this);
      this.measure();
      const wanted = toDeviceSize(request, this.scale);
      if (wanted.width !== this.size.width || wanted.height !== this.size.height) this.resize(wanted);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  get scale(): number {
    return this.request.scale ?? this.pixelRatio * this.session.desktopScale;
  }

  show(): void {
    if (!this.isShown) this.sdl?.ShowWindow(this.handle);
    this.isShown = true;
  }

  resize(size: Size): void {
    const { width, height } = toDeviceSize(size, 1 / this.pixelRatio);
    this.sdl?.SetWindowSize(this.handle, width, height);
    this.measure();
  }

  present({ width, data }: Pixels, areas: readonly Rect[]): void {
    const { sdl } = this;
    if (!sdl) return;
    const target = this.surface(sdl);
    const format = readFormat(target);
    const bytesPerPixel = format & 0xff;
    // The window may have changed its size since it last said so.
    const clipped = areas.map((area) => intersectRects(area, rect(0, 0, target.width, target.height))).filter((area) => !isEmptyRect(area));
    for (const area of clipped) {
      const from = data.subarray((area.y * width + area.x) * 4);
      const to = target.pixels + BigInt(area.y * target.pitch + area.x * bytesPerPixel);
      if (sdl.ConvertPixels(area.width, area.height, PAGE_FORMAT, from, width * 4, format, to, target.pitch) !== 0) throw sdlError(sdl);
    }
    if (clipped.length > 0) sdl.UpdateWindowSurfaceRects(this.handle, toInts(clipped), clipped.length);
  }

  setTitle(title: string): void {
    const { sdl, session: { display } } = this;
    if (sdl && display) display.setTitle(this.handle, title);
    else sdl?.SetWindowTitle(this.handle, title);
  }

  /** SDL has one cursor for all its windows. */
  setCursor(cursor: string): void {
    this.cursor = cursor;
    const { sdl } = this;
    if (!sdl || !this.hasPointer) return;
    const shape = this.session.systemCursor(cursorShape(cursor).sdl);
    if (shape) sdl.SetCursor(shape);
    sdl.ShowCursor(cursor === 'none' ? 0 : 1);
  }

  setCaret(area: Rect): void {
    this.sdl?.SetTextInputRect(toInts([roundOutRect(scaleRect(area, 1 / this.pixelRatio))]));
  }

  async readClipboard(): Promise<string | null> {
    const { display, x11Clipboard } = this.session;
    return display ? x11Clipboard.read().catch(() => this.sdlClipboard()) : this.sdlClipboard();
  }

  writeClipboard(text: string): void {
    const { sdl, session: { display, x11Clipboard } } = this;
    if (sdl && display) x11Clipboard.write(text).catch(() => this.sdl?.SetClipboardText(text));
    else sdl?.SetClipboardText(text);
  }

  close(): void {
    this.sdl?.DestroyWindow(this.handle);
    this.isClosed = true;
    this.session.display?.forget(this.handle);
    this.session.remove(this);
  }

  requestClose(): void {
    this.listener({ type: 'close' });
  }

  receive(events: readonly Buffer[]): void {
    for (const [at, event] of events.entries()) {
      const read = typeOf(event) === SdlEvent.Window ? this.readChange(event[12]) : this.reader.read(event, events[at - 1], events[at + 1]);
      for (const each of read) this.listener(each);
    }
  }

  takeLongText(event: Buffer): string {
    return takeString(this.session.sdl, pointerAt(event, process.arch === 'ia32' || process.arch === 'arm' ? 12 : 16));
  }

  /** Null once the window or the display is gone. Any call may leave events behind. */
  private get sdl(): Sdl | null {
    if (this.isClosed || SdlSession.isDisplayLost) return null;
    this.session.pollSoon();
    return this.session.sdl;
  }

  private sdlClipboard(): string | null {
    const { sdl } = this;
    return (sdl && takeString(sdl, sdl.GetClipboardText())) || null;
  }

  private surface(sdl: Sdl): SdlSurface {
    const surface = sdl.GetWindowSurface(this.handle);
    if (!surface) throw sdlError(sdl);
    return readSurface(surface);
  }

  private measure(): void {
    const { sdl } = this;
    if (!sdl) return;
    const { width, height } = this.surface(sdl);
    const units = new Int32Array(2);
    sdl.GetWindowSize(this.handle, units, units.subarray(1));
    this.size = { width, height };
    this.pixelRatio = width / units[0];
  }

  /** SDL holds on to the pointer only for a window that has the focus. */
  private endUnfocusedDrag(): WindowEvent[] {
    return this.hasFocus ? [] : this.reader.losePointer();
  }

  private readChange(change: number): WindowEvent[] {
    const exposeAll = (): WindowEvent => ({ type: 'expose', area: rect(0, 0, this.size.width, this.size.height) });
    switch (change) {
      case Change.Size:
      case Change.Display:
        this.measure();
        return [{ type: 'resize' }, exposeAll()];
      case Change.Exposed: return [exposeAll()];
      case Change.Shown:
      case Change.Maximised:
      case Change.Restored: return [{ type: 'visibility', isVisible: true }];
      case Change.Hidden:
      case Change.Minimised: return [{ type: 'visibility', isVisible: false }];
      case Change.Focused:
      case Change.Unfocused:
        this.hasFocus = change === Change.Focused;
        return [...this.endUnfocusedDrag(), { type: 'focus', hasFocus: this.hasFocus }];
      case Change.Entered:
      case Change.Left:
        this.hasPointer = change === Change.Entered;
        this.setCursor(this.cursor);
        return this.hasPointer ? [] : [...this.endUnfocusedDrag(), { type: 'leave' }];
      case Change.Close: return [{ type: 'close' }];
      default: return [];
    }
  }
}
