// Reads the input events of SDL2 from their bytes. https://wiki.libsdl.org/SDL2/SDL_Event
import type { Point } from '../../geometry/index.ts';
import type { MouseButton } from '../../page/index.ts';
import { WHEEL_NOTCH, type WindowEvent } from '../native-window.ts';
import { keyEvents } from './sdl-keys.ts';

export const SdlEvent = {
  Window: 0x200, KeyDown: 0x300, KeyUp: 0x301, Editing: 0x302, Text: 0x303, LongEditing: 0x305,
  Motion: 0x400, ButtonDown: 0x401, ButtonUp: 0x402, Wheel: 0x403,
} as const;

const BUTTONS: readonly (MouseButton | undefined)[] = [undefined, 'left', 'middle', 'right'];
/** macOS reports tenths of the pixels to scroll, and other systems notches. */
const WHEEL_UNIT = process.platform === 'darwin' ? 10 : WHEEL_NOTCH;

export const typeOf = (event: Buffer): number => event.readUInt32LE(0);
const textOf = (event: Buffer): string => event.toString('utf8', 12, event.indexOf(0, 12));

export interface EventContext {
  /** Device pixels for each of SDL's units. */
  readonly pixelRatio: number;
  /** Reads and frees the text of a `LongEditing`. */
  takeLongText(event: Buffer): string;
}

/** Keeps what must be known of earlier events. */
export class SdlInputReader {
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
      case SdlEvent.ButtonUp: {
        const [button, time] = [BUTTONS[event[16]], event.readUInt32LE(4)];
        return button ? [{ type: 'button', point: this.pointOf(event), button, isDown: type === SdlEvent.ButtonDown, time }] : [];
      }
      case SdlEvent.Wheel: {
        // Fractions came with SDL 2.0.18.
        const [x, y] = [event.readFloatLE(28) || event.readInt32LE(16), event.readFloatLE(32) || event.readInt32LE(20)];
        return [{ type: 'wheel', delta: { x: x * WHEEL_UNIT, y: 0 - y * WHEEL_UNIT } }];
      }
      default: return [];
    }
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
