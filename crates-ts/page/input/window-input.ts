import type { Point } from '../../geometry/index.ts';
import type { FrameLoop } from '../frame-loop.ts';
import type { Key } from './key-layout.ts';

const MULTI_CLICK_TIME = 500;
/** In CSS pixels. */
const MULTI_CLICK_REACH = 4;

export type MouseButton = 'left' | 'middle' | 'right';

/** Points are in the window's own pixels. */
export type WindowInputEvent =
  | { readonly type: 'focus'; readonly hasFocus: boolean }
  | { readonly type: 'move'; readonly point: Point }
  | { readonly type: 'leave' }
  | { readonly type: 'button'; readonly point: Point; readonly button: MouseButton; readonly isDown: boolean; readonly time: number }
  /** In CSS pixels. */
  | { readonly type: 'wheel'; readonly delta: Point }
  | { readonly type: 'key'; readonly key: Key; readonly isDown: boolean }
  /** Text that came with no key of its own, as from an input method. */
  | { readonly type: 'text'; readonly text: string }
  | { readonly type: 'composition'; readonly text: string };

type ButtonEvent = Extract<WindowInputEvent, { type: 'button' }>;

/** Turns the input of a window or a canvas into that of a page's mouse and keyboard. */
export class WindowInput {
  private readonly heldKeys = new Map<string, Key>();
  private readonly heldButtons = new Map<MouseButton, number>();
  private lastPress: { readonly event: ButtonEvent; readonly count: number } | null = null;
  /** Where the page has, or will have, the pointer. */
  private point: Point | null = null;

  /** `window.scale` is the window's pixels for each CSS pixel. */
  constructor(private readonly loop: FrameLoop, private readonly window: { readonly scale: number }) {}

  /** Whether the page may read the clipboard in answer to this. */
  mayPaste(event: WindowInputEvent): boolean {
    if (event.type === 'focus') return event.hasFocus;
    if (event.type !== 'key' || !event.isDown) return false;
    const held = [...this.heldKeys.values()].map(({ key }) => key);
    const { key } = event.key;
    return key === 'Insert' ? held.includes('Shift') : key.toLowerCase() === 'v' && (held.includes('Control') || held.includes('Meta'));
  }

  /** The keys that are down for one name, such as `Shift`. */
  keysHeldAs(name: string): Key[] {
    return [...this.heldKeys.values()].filter(({ key }) => key === name);
  }

  handle(event: WindowInputEvent): void {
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

  /** To be called within the loop's `dispatch`. Says whether the page used the key. */
  key(key: Key, isDown: boolean): boolean {
    const { keyboard } = this.loop.page;
    const held = this.heldKeys.get(key.code);
    if (isDown) {
      this.heldKeys.set(key.code, key);
      return keyboard.down(key);
    }
    this.heldKeys.delete(key.code);
    if (held) keyboard.up(held);
    return false;
  }

  /** The system has taken the pointer for itself, so the releases will not come. They happen off the page. */
  releaseButtons(): void {
    const { loop, loop: { page: { mouse } } } = this;
    this.point = null;
    loop.dispatch(() => mouse.leave());
    for (const [button, clickCount] of this.heldButtons) loop.dispatch(() => mouse.up({ button, clickCount }));
    this.heldButtons.clear();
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

  /** The keys that are down when the focus leaves are released in another window. */
  private focus(hasFocus: boolean): void {
    if (!hasFocus) for (const key of this.heldKeys.values()) this.key(key, false);
    this.loop.page.setFocused(hasFocus);
  }
}
