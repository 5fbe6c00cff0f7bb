import type { Point } from '../geometry/index.ts';
import type { FrameLoop, MouseButton, WindowInput } from '../page/index.ts';
import { contentPlacement } from './display.ts';
import type { KeyInput } from './key-input.ts';

/** By `MouseEvent.button`, each with its bit of `buttons`. */
const BUTTONS: readonly (readonly [MouseButton, number])[] = [['left', 1], ['middle', 4], ['right', 2]];
/** The CSS pixels of a wheel that counts in lines. */
const LINE = 40;

/** Hands a canvas's mouse, pen, wheel and first finger to the page. */
export class PointerInput {
  /** The browser's id of the finger that the page has. */
  private finger: number | null = null;

  constructor(
    private readonly canvas: HTMLCanvasElement, private readonly loop: FrameLoop, private readonly input: WindowInput,
    private readonly keys: KeyInput, signal: AbortSignal,
  ) {
    canvas.addEventListener('pointerdown', () => keys.commitComposition(), { signal });
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'pointerleave'] as const) {
      canvas.addEventListener(type, (event) => (event.pointerType === 'touch' ? this.touch(event) : this.mouse(event)), { signal });
    }
    canvas.addEventListener('wheel', (event) => this.wheel(event), { signal, passive: false });
    // The first would take the focus from the keys' field, and the second offers to save a picture.
    for (const type of ['mousedown', 'contextmenu']) canvas.addEventListener(type, (event) => event.preventDefault(), { signal });
  }

  private pointOf({ clientX, clientY }: MouseEvent): Point {
    const { x, y, zoomX, zoomY } = contentPlacement(this.canvas);
    return { x: (clientX - x) / zoomX, y: (clientY - y) / zoomY };
  }

  private mouse(event: PointerEvent): void {
    const { input, keys } = this;
    const { type, timeStamp: time } = event;
    if (type === 'pointerleave') return input.handle({ type: 'leave' });
    if (type === 'pointercancel') return input.releaseButtons();
    if (type === 'pointerdown') {
      // A drag goes on outside the canvas.
      if (event.isTrusted) this.canvas.setPointerCapture(event.pointerId);
      keys.focus();
    }
    keys.syncModifiers(event);
    const point = this.pointOf(event);
    // A second button comes as a move.
    const [button, bit = 0] = BUTTONS[event.button] ?? [];
    input.handle(button ? { type: 'button', point, button, isDown: (event.buttons & bit) !== 0, time } : { type: 'move', point });
  }

  private touch(event: PointerEvent): void {
    const { loop, loop: { page: { touchscreen } } } = this;
    const { type, pointerId, timeStamp: time } = event;
    if (type === 'pointerdown' && event.isPrimary) this.finger = pointerId;
    if (pointerId !== this.finger) return;
    const { x, y } = this.pointOf(event);
    if (type === 'pointerdown') return loop.dispatch(() => touchscreen.down(x, y, { time }));
    if (type === 'pointermove') return loop.dispatch(() => touchscreen.move(x, y, { time }));
    this.finger = null;
    if (type !== 'pointerup') return loop.dispatch(() => touchscreen.cancel());
    let wasTap = false;
    loop.dispatch(() => (wasTap = touchscreen.up({ time })));
    // A phone shows its keyboard only for focus that comes in the midst of a gesture.
    if (wasTap) this.keys.focus();
  }

  /** What the page does not use scrolls or zooms the browser's. */
  private wheel(event: WheelEvent): void {
    const { loop, loop: { page } } = this;
    const unit = [1, LINE, page.window.innerHeight][event.deltaMode];
    this.keys.syncModifiers(event);
    this.input.handle({ type: 'move', point: this.pointOf(event) });
    loop.dispatch(() => {
      if (page.mouse.wheel(event.deltaX * unit, event.deltaY * unit)) event.preventDefault();
    });
  }
}
