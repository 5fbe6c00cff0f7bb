import { RinchError } from '../../diagnostics/index.ts';
import { EMPTY_RECT, type Point, type Rect, type Size, isEmptyRect, rect, unionRects } from '../../geometry/index.ts';
import type { MouseButton } from '../../page/index.ts';
import type { Pixels } from '../../raster/index.ts';
import { cursorShape } from '../cursors.ts';
import { type NativeWindow, WHEEL_NOTCH, type WindowEvent, type WindowRequest, scaleInResources, toDeviceSize } from '../native-window.ts';
import { MOST_REQUEST_BYTES, XConnection, type XEvent, x11 } from './connection.ts';
import { X11Clipboard, toLatin1 } from './x11-clipboard.ts';
import { X11Keyboard } from './x11-keyboard.ts';

const EVENTS = [
  'KeyPress', 'KeyRelease', 'ButtonPress', 'ButtonRelease', 'EnterWindow', 'LeaveWindow', 'PointerMotion', 'Exposure', 'StructureNotify',
  'FocusChange', 'PropertyChange',
];
const BUTTONS: readonly (MouseButton | undefined)[] = [undefined, 'left', 'middle', 'right'];
const WHEEL_BUTTONS = new Map<number, Point>([
  [4, { x: 0, y: -WHEEL_NOTCH }], [5, { x: 0, y: WHEEL_NOTCH }], [6, { x: -WHEEL_NOTCH, y: 0 }], [7, { x: WHEEL_NOTCH, y: 0 }],
]);
const NORTH_WEST_GRAVITY = 1;
const Z_PIXMAP = 2;
const GRAB_MODES = [1, 2];
/** The `detail` of a change of focus that only follows the pointer. */
const BY_POINTER = 5;
const [BLACK, WHITE] = [{ R: 0, G: 0, B: 0 }, { R: 0xffff, G: 0xffff, B: 0xffff }];

export async function openX11Window(request: WindowRequest): Promise<NativeWindow> {
  const connection = await XConnection.open();
  const { depth, setup, root, atoms } = connection;
  if ((depth !== 24 && depth !== 32) || setup.image_byte_order !== 0) {
    connection.close();
    throw new RinchError('no-window', `the screen must have 24 bits of little-endian colour, and has ${depth}`);
  }
  const resources = await connection.getProperty(root, atoms.RESOURCE_MANAGER);
  return new X11Window(connection, request, request.scale ?? scaleInResources(resources?.data.toString() ?? ''));
}

/** The rows of an area as the server takes them: blue first. */
function toImage({ width, data }: Pixels, area: Rect): Buffer {
  const source = new Int32Array(data.buffer);
  const image = new Int32Array(area.width * area.height);
  for (let y = 0, to = 0; y < area.height; y++) {
    const start = (area.y + y) * width + area.x;
    for (let from = start; from < start + area.width; from++) {
      const pixel = source[from];
      image[to++] = 0xff000000 | ((pixel & 0xff) << 16) | (pixel & 0xff00) | ((pixel >> 16) & 0xff);
    }
  }
  return Buffer.from(image.buffer);
}

/** Each window has a connection of its own. */
class X11Window implements NativeWindow {
  size: Size;
  listener: (event: WindowEvent) => void = () => {};
  private readonly id: number;
  private readonly context: number;
  private readonly clipboard: X11Clipboard;
  private readonly keyboard = new X11Keyboard();
  private readonly cursors = new Map<string, number>();
  /** Events wait here while the keyboard's mapping is fetched. */
  private handled: Promise<void>;
  /** What was not presented because the server was still busy with an earlier frame. */
  private skipped: Rect = EMPTY_RECT;
  private isShown = false;

  constructor(private readonly connection: XConnection, wanted: Size, readonly scale: number) {
    const { width, height } = (this.size = toDeviceSize(wanted, scale));
    const { atoms, root } = connection;
    const id = (this.id = connection.newId());
    const eventMask = EVENTS.reduce((mask, name) => mask | x11.eventMask[name], 0);
    connection.send('CreateWindow', id, root, 0, 0, width, height, 0, 0, 0, 0, { eventMask, bitGravity: NORTH_WEST_GRAVITY });
    connection.send('CreateGC', (this.context = connection.newId()), id, {});
    connection.setAtoms(id, atoms.WM_PROTOCOLS, [atoms.WM_DELETE_WINDOW]);
    connection.setBytes(id, atoms.WM_CLASS, atoms.STRING, Buffer.from('rinch\0Rinch\0'));
    this.clipboard = new X11Clipboard(connection, id);
    this.handled = this.fetchMapping();
    connection.onEvent = (event) => this.receive(event);
    connection.onDrain = () => this.presentSkipped();
    void connection.ended.then(() => this.listener({ type: 'close' }));
  }

  show(): void {
    if (!this.isShown) this.connection.send('MapWindow', this.id);
    this.isShown = true;
  }

  resize({ width, height }: Size): void {
    this.connection.send('ResizeWindow', this.id, width, height);
  }

  present(surface: Pixels, areas: readonly Rect[]): void {
    const { connection, id, context } = this;
    if (connection.isBehind) {
      this.skipped = areas.reduce((all, area) => unionRects(all, area), this.skipped);
      return;
    }
    for (const { x, y, width, height } of areas) {
      const mostRows = Math.floor(MOST_REQUEST_BYTES / (width * 4));
      for (let top = y; top < y + height; top += mostRows) {
        const strip = rect(x, top, width, Math.min(mostRows, y + height - top));
        connection.send('PutImage', Z_PIXMAP, id, context, width, strip.height, x, top, 0, connection.depth, toImage(surface, strip));
      }
    }
  }

  setTitle(title: string): void {
    const { connection, connection: { atoms }, id } = this;
    connection.setBytes(id, atoms.WM_NAME, atoms.STRING, toLatin1(title));
    connection.setBytes(id, atoms['_NET_WM_NAME'], atoms.UTF8_STRING, Buffer.from(title));
  }

  setCursor(cursor: string): void {
    if (!this.cursors.has(cursor)) this.cursors.set(cursor, this.createCursor(cursor));
    this.connection.send('ChangeWindowAttributes', this.id, { cursor: this.cursors.get(cursor) });
  }

  /** The core protocol has no input methods. */
  setCaret(): void {}

  readClipboard(): Promise<string | null> {
    return this.clipboard.read();
  }

  writeClipboard(text: string): void {
    this.clipboard.write(text);
  }

  close(): void {
    this.connection.close();
  }

  /** In the cursor font each shape is followed by its mask. A space of another font shows nothing. */
  private createCursor(keyword: string): number {
    const { connection } = this;
    const [font, cursor] = [connection.newId(), connection.newId()];
    const { glyph } = cursorShape(keyword);
    connection.send('OpenFont', font, keyword === 'none' ? 'fixed' : 'cursor');
    connection.send('CreateGlyphCursor', cursor, font, font, ...(keyword === 'none' ? [32, 32] : [glyph, glyph + 1]), BLACK, WHITE);
    return cursor;
  }

  private presentSkipped(): void {
    const { skipped: area } = this;
    this.skipped = EMPTY_RECT;
    if (!isEmptyRect(area)) this.listener({ type: 'expose', area });
  }

  private async fetchMapping(): Promise<void> {
    const { min_keycode: first, max_keycode: last } = this.connection.setup;
    const rows = await this.connection.ask('GetKeyboardMapping', first, last - first + 1);
    if (rows) this.keyboard.mapping = new Map(rows.map((row, at) => [first + at, row]));
  }

  private receive(event: XEvent): void {
    this.clipboard.handle(event);
    this.handled = this.handled.then(async () => {
      if (event.name === 'MappingNotify') await this.fetchMapping();
      for (const each of this.read(event)) this.listener(each);
    });
  }

  private read(event: XEvent): WindowEvent[] {
    const { name, x, y, width, height } = event;
    const { atoms } = this.connection;
    switch (name) {
      case 'KeyPress':
      case 'KeyRelease': return this.keyboard.read(event.keycode, event.buttons, name === 'KeyPress');
      case 'ButtonPress':
      case 'ButtonRelease': return readButton(event);
      case 'EnterNotify':
      case 'MotionNotify': return [{ type: 'move', point: { x, y } }];
      case 'LeaveNotify': return [{ type: 'leave' }];
      case 'Expose': return [{ type: 'expose', area: rect(x, y, width, height) }];
      case 'MapNotify':
      case 'UnmapNotify': return [{ type: 'visibility', isVisible: name === 'MapNotify' }];
      case 'FocusIn':
      case 'FocusOut': return GRAB_MODES.includes(event.mode) || event.detail === BY_POINTER ? [] : [{ type: 'focus', hasFocus: name === 'FocusIn' }];
      case 'ConfigureNotify':
        if (width === this.size.width && height === this.size.height) return [];
        this.size = { width, height };
        return [{ type: 'resize' }];
      case 'ClientMessage': return event.message_type === atoms.WM_PROTOCOLS && event.data[0] === atoms.WM_DELETE_WINDOW ? [{ type: 'close' }] : [];
      case 'DestroyNotify': return [{ type: 'close' }];
      default: return [];
    }
  }
}

function readButton({ name, keycode, x, y, time }: XEvent): WindowEvent[] {
  const [button, delta, isDown] = [BUTTONS[keycode], WHEEL_BUTTONS.get(keycode), name === 'ButtonPress'];
  if (button) return [{ type: 'button', point: { x, y }, button, isDown, time }];
  return delta && isDown ? [{ type: 'wheel', delta }] : [];
}
