import type { Point } from '../geometry/index.ts';
import type { FrameLoop, Key } from '../page/index.ts';
import type { MouseButton, NativeWindow, WindowEvent } from './native-window.ts';

const MULTI_CLICK_TIME = 500;
/** In CSS pixels. */
const MULTI_CLICK_REACH = 4;

type ButtonEvent = Extract<WindowEvent, { type: 'button' }>;
export type InputEvent = Exclude<WindowEvent, { type: 'resize' | 'expose' | 'visibility' | 'close' }>;

/** Turns a window's input into that of a page's mouse and keyboard. */
export class WindowInput {
  private readonly heldKeys = new Map<string, Key>();
  private readonly heldButtons = new Map<MouseButton, number>();
  private lastPress: { readonly event: ButtonEvent; readonly count: number } | null = null;
  /** Where the page has, or will have, the pointer. */
  private point: Point | null = null;

  constructor(private readonly loop: FrameLoop, private readonly window: NativeWindow) {}

  /** Whether the page may read the clipboard in answer to this. */
  mayPaste(event: WindowEvent): boolean {
    if (event.type === 'focus') return event.hasFocus;
    if (event.type !== 'key' || !event.isDown) return false;
    const held = [...this.heldKeys.values()].map(({ key }) => key);
    const { key } = event.key;
    return key === 'Insert' ? held.includes('Shift') : key.toLowerCase() === 'v' && (held.includes('Control') || held.includes('Meta'));
  }

  handle(event: InputEvent): void {
    const { loop, loop: { page: { keyboard, mouse } } } = this;
    switch (event.type) {
      case 'move': return this.move(event.point);
      case 'wheel': return loop.wheel(event.delta.x, event.delta.y);
      case 'button': return this.button(event);
      case 'key': return loop.dispatch(() => this.key(event.key, event.isDown));
      case 'text': return loop.dispatch(() => keyboard.insertText(event.text));
      case 'composition': return loop.dispatch(() => keyboard.compose(event.text || null));
      case 'focus': return loop.dispatch(() => this.focus(event.hasFocus));
      case 'leave':
        // A drag goes on outside the window.
        if (this.heldButtons.size > 0) return;
        this.point = null;
        loop.dispatch(() => mouse.leave());
    }
  }

  private move(point: Point): void {
    if (point.x === this.point?.x && point.y === this.point.y) return;
    this.point = point;
    this.loop.moveMouse(point.x / this.window.scale, point.y / this.window.scale);
  }

  private button(event: ButtonEvent): void {
    const { loop, loop: { page: { mouse } } } = this;
    const { button, isDown } = event;
    const clickCount = isDown ? this.countPress(event) : this.heldButtons.get(button);
    if (clickCount === undefined) return;
    if (isDown) this.heldButtons.set(button, clickCount);
    else this.heldButtons.delete(button);
    this.move(event.point);
    loop.dispatch(() => mouse[isDown ? 'down' : 'up']({ button, clickCount }));
  }

  private countPress(event: ButtonEvent): number {
    const { event: last = null, count = 0 } = this.lastPress ?? {};
    const follows = last?.button === event.button && Math.abs(event.time - last.time) <= MULTI_CLICK_TIME
      && Math.hypot(event.point.x - last.point.x, event.point.y - last.point.y) <= MULTI_CLICK_REACH * this.window.scale;
    this.lastPress = { event, count: follows ? count + 1 : 1 };
    return this.lastPress.count;
  }

  private key(key: Key, isDown: boolean): void {
    const { keyboard } = this.loop.page;
    const held = this.heldKeys.get(key.code);
    if (isDown) {
      this.heldKeys.set(key.code, key);
      keyboard.down(key);
    } else if (held) {
      this.heldKeys.delete(key.code);
      keyboard.up(held);
    }
  }

  /** The keys that are down when the focus leaves are released in another window. */
  private focus(hasFocus: boolean): void {
    if (!hasFocus) for (const key of this.heldKeys.values()) this.key(key, false);
    this.loop.page.setFocused(hasFocus);
  }
}
