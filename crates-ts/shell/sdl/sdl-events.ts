// Reads the input events of SDL2 from their bytes. https://wiki.libsdl.org/SDL2/SDL_Event
import type { Point } from '../../geometry/index.ts';
import type { MouseButton } from '../../page/index.ts';
import { WHEEL_NOTCH, type WindowEvent } from '../native-window.ts';
import { keyEvents } from './sdl-keys.ts';

export const SdlEvent = {
  Window: 0x200, KeyDown: 0x300, KeyUp: 0x301, Editing: 0x302, Text: 0x303, LongEditing: 0x305,
  Motion: 0x400, ButtonDown: 0x401, ButtonUp: 0x402, Wheel: 0x403, DropFile: 0x1000, DropText: 0x1001,
} as const;

const FOCUS_GAINED = 12;
const NO_WINDOW = 0;
const TEXT_EVENTS: readonly number[] = [SdlEvent.Editing, SdlEvent.Text, SdlEvent.LongEditing];
const BUTTONS: readonly (MouseButton | undefined)[] = [undefined, 'left', 'middle', 'right'];
/** macOS reports tenths of the pixels to scroll, and other systems notches. */
const WHEEL_UNIT = process.platform === 'darwin' ? 10 : WHEEL_NOTCH;

export const typeOf = (event: Buffer): number => event.readUInt32LE(0);
const textOf = (event: Buffer): string => event.toString('utf8', 12, event.indexOf(0, 12));

const windowIdOf = (event: Buffer): number => event.readUInt32LE(8);

/** SDL gives an event to the window that has the focus or the pointer by then, which may be none. */
export class EventRouter {
  private lastFocused = NO_WINDOW;
  private lastPressed = NO_WINDOW;

  /** To be called for each event in turn. Gives the id of its window. */
  route(event: Buffer): number {
    const [type, id] = [typeOf(event), windowIdOf(event)];
    if (type === SdlEvent.Window && event[12] === FOCUS_GAINED) this.lastFocused = id;
    if (type === SdlEvent.ButtonDown) this.lastPressed = id;
    if (id !== NO_WINDOW) return id;
    // An input method commits its text in answer to the loss of the focus.
    if (TEXT_EVENTS.includes(type)) return this.lastFocused;
    return type === SdlEvent.ButtonUp ? this.lastPressed : NO_WINDOW;
  }
}

export interface EventContext {
  /** Device pixels for each of SDL's units. */
  readonly pixelRatio: number;
  /** Before SDL 2.0.18 there are none, and their place in an event holds rubbish. */
  readonly hasWheelFractions: boolean;
  /** Reads and frees the text of a `LongEditing`. */
  takeLongText(event: Buffer): string;
}

/** Keeps what must be known of earlier events. */
export class SdlInputReader {
  private readonly heldButtons = new Set<MouseButton>();
  private isComposing = false;
  /** Typed by a key that an input method passed on. SDL tells of it ahead of the composition that the key ended. */
  private passedOn = '';

  constructor(private readonly context: EventContext) {}

  /** A key goes with the text that follows it, so an event is read with its neighbours. */
  read(event: Buffer, previous: Buffer | undefined, next: Buffer | undefined): WindowEvent[] {
    const type = typeOf(event);
    switch (type) {
      case SdlEvent.KeyDown:
      case SdlEvent.KeyUp: return this.readKey(event, next);
      case SdlEvent.Text: return this.readText(textOf(event), previous !== undefined && typeOf(previous) === SdlEvent.KeyDown);
      case SdlEvent.Editing: return this.compose(textOf(event), next);
      case SdlEvent.LongEditing: return this.compose(this.context.takeLongText(event), next);
      case SdlEvent.Motion: return [{ type: 'move', point: this.pointOf(event) }];
      case SdlEvent.ButtonDown:
      case SdlEvent.ButtonUp: return this.readButton(event);
      case SdlEvent.Wheel: {
        const { hasWheelFractions } = this.context;
        const [x, y] = hasWheelFractions ? [event.readFloatLE(28), event.readFloatLE(32)] : [event.readInt32LE(16), event.readInt32LE(20)];
        return [{ type: 'wheel', delta: { x: x * WHEEL_UNIT, y: 0 - y * WHEEL_UNIT } }];
      }
      default: return [];
    }
  }

  /** For when SDL has let go of the pointer. It then tells of no release, or not of its place. */
  losePointer(): WindowEvent[] {
    const wasHeld = this.heldButtons.size > 0;
    this.heldButtons.clear();
    return wasHeld ? [{ type: 'pointer-lost' }] : [];
  }

  private readButton(event: Buffer): WindowEvent[] {
    const [button, time, isDown] = [BUTTONS[event[16]], event.readUInt32LE(4), typeOf(event) === SdlEvent.ButtonDown];
    if (!button) return [];
    if (windowIdOf(event) === NO_WINDOW) return this.losePointer();
    if (isDown) this.heldButtons.add(button);
    else this.heldButtons.delete(button);
    return [{ type: 'button', point: this.pointOf(event), button, isDown, time }];
  }

  /** While an input method composes, the keys are its own. */
  private readKey(event: Buffer, next: Buffer | undefined): WindowEvent[] {
    const isDown = typeOf(event) === SdlEvent.KeyDown;
    if (isDown && this.isComposing) return [];
    const key = { scancode: event.readInt32LE(16), symbol: event.readInt32LE(20), modifiers: event.readUInt16LE(24), isDown };
    return keyEvents(key, isDown && next && typeOf(next) === SdlEvent.Text ? textOf(next) : '');
  }

  private readText(text: string, followsKey: boolean): WindowEvent[] {
    if (followsKey && !this.isComposing) return [];
    if (followsKey && /^[ -~]$/.test(text)) {
      this.passedOn += text;
      return [];
    }
    this.isComposing = false;
    return [{ type: 'text', text }, ...this.takePassedOn()];
  }

  private takePassedOn(): WindowEvent[] {
    const { passedOn: text } = this;
    this.passedOn = '';
    return text === '' ? [] : [{ type: 'text', text }];
  }

  private compose(text: string, next: Buffer | undefined): WindowEvent[] {
    // IBus empties a composition just before it commits it, which is no cancelling.
    if (text === '' && next && typeOf(next) === SdlEvent.Text) return [];
    const wasComposing = this.isComposing;
    this.isComposing = text !== '';
    if (this.isComposing) return [{ type: 'composition', text }];
    return wasComposing ? [{ type: 'composition', text }, ...this.takePassedOn()] : [];
  }

  private pointOf(event: Buffer): Point {
    const { pixelRatio } = this.context;
    return { x: event.readInt32LE(20) * pixelRatio, y: event.readInt32LE(24) * pixelRatio };
  }
}
