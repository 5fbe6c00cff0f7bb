import { type FrameLoop, type Key, type WindowInput, describeKey, keyNamed } from '../page/index.ts';
import { receivePaste } from './clipboard.ts';
import { contentPlacement } from './display.ts';

const MODIFIERS = { Shift: 'shiftKey', Control: 'ctrlKey', Alt: 'altKey', Meta: 'metaKey' } as const;
/** The `keyCode` of a key that an input method has taken. */
const TAKEN_BY_INPUT_METHOD = 229;
/** What a phone's keyboard asks for in place of pressing these keys. */
const KEYS_OF_EDITS: Record<string, string> = {
  deleteContentBackward: 'Backspace', deleteContentForward: 'Delete', insertLineBreak: 'Enter', insertParagraph: 'Enter',
};
const INPUT_MODES: Record<string, string> = { email: 'email', number: 'decimal', search: 'search', tel: 'tel', url: 'url' };
/** Under 16px, a phone zooms in on the field. */
const FIELD_STYLE = `all: initial; position: fixed; top: 0; left: 0; width: 1px; height: 1px; font-size: 16px; opacity: 0;
  overflow: hidden; white-space: pre; pointer-events: none`;

/** Hands the page the keyboard. Input methods and phones serve only real fields, so an unseen one beside the canvas has the focus. */
export class KeyInput {
  private readonly field = document.createElement('textarea');
  /** A key that pastes waits for the browser's `paste` event, which alone may read the clipboard. */
  private pasteKey: Key | null = null;
  private isComposing = false;
  /** While the field loses and regains the focus only to reset an input method. */
  private isResetting = false;

  constructor(
    private readonly canvas: HTMLCanvasElement, private readonly loop: FrameLoop, private readonly input: WindowInput,
    private readonly signal: AbortSignal,
  ) {
    const { field } = this;
    field.style.cssText = FIELD_STYLE;
    for (const name of ['autocapitalize', 'autocomplete', 'autocorrect']) field.setAttribute(name, 'off');
    field.spellcheck = false;
    field.inputMode = 'none';
    field.ariaLabel = canvas.ariaLabel;
    canvas.after(field);
    signal.addEventListener('abort', () => field.remove());
    const listen = <Type extends keyof HTMLElementEventMap>(type: Type, listener: (event: HTMLElementEventMap[Type]) => void): void =>
      field.addEventListener(type, listener, { signal });
    for (const type of ['focus', 'blur'] as const) {
      listen(type, () => this.isResetting || input.handle({ type: 'focus', hasFocus: type === 'focus' }));
    }
    listen('keydown', (event) => this.keyDown(event));
    listen('keyup', (event) => this.keyUp(event));
    listen('beforeinput', (event) => this.edit(event));
    listen('paste', (event) => this.paste(event));
    listen('compositionstart', () => (this.isComposing = true));
    listen('compositionupdate', ({ data }) => input.handle({ type: 'composition', text: data }));
    listen('compositionend', ({ data }) => {
      input.handle(data === '' ? { type: 'composition', text: '' } : { type: 'text', text: data });
      this.isComposing = false;
      field.value = '';
    });
  }

  focus(): void {
    if (this.signal.aborted) return;
    if (!this.field.isConnected) this.canvas.after(this.field);
    this.followPage();
    this.field.focus({ preventScroll: true });
  }

  /** Before a press moves the caret, or the input method would write its whole word again there. */
  commitComposition(): void {
    if (!this.isComposing) return;
    this.isResetting = true;
    this.field.blur();
    this.field.focus({ preventScroll: true });
    this.isResetting = false;
  }

  /** Puts the field at the caret, for an input method's candidates, and tells a phone which keyboard to show, if any. */
  followPage(): void {
    const { field, loop: { page } } = this;
    const focused = page.document.focusedElement;
    const takesText = focused !== null && page.perf.uncounted(() => focused.matches(':read-write'));
    const mode = takesText ? (focused.getAttribute('inputmode') ?? INPUT_MODES[focused.getAttribute('type') ?? ''] ?? 'text') : 'none';
    if (field.inputMode !== mode) field.inputMode = mode;
    const { caretPixels: caret, window: { devicePixelRatio: scale } } = page;
    if (!caret) return;
    const { x, y, zoomX, zoomY } = contentPlacement(this.canvas);
    field.style.translate = `${x + (caret.x / scale) * zoomX}px ${y + (caret.y / scale) * zoomY}px`;
    field.style.height = `${(caret.height / scale) * zoomY}px`;
  }

  /** A modifier may have gone down, or up, while the focus was elsewhere. */
  syncModifiers(event: KeyboardEvent | MouseEvent): void {
    const { input } = this;
    for (const [name, flag] of Object.entries(MODIFIERS)) {
      const held = input.keysHeldAs(name);
      const isDown = event[flag];
      if (isDown === held.length > 0 || (event instanceof KeyboardEvent && event.key === name)) continue;
      for (const key of isDown ? [keyNamed(name)] : held) input.handle({ type: 'key', key, isDown });
    }
  }

  /** A key that the page does not use stays the browser's: it reloads, tabs out, or types through `beforeinput` as with AltGr. */
  private keyDown(event: KeyboardEvent): void {
    if (event.isComposing || event.keyCode === TAKEN_BY_INPUT_METHOD || event.key === 'Dead') return;
    this.syncModifiers(event);
    const key = keyOf(event);
    this.pasteKey = this.input.mayPaste({ type: 'key', key, isDown: true }) ? key : null;
    if (this.pasteKey) return;
    this.loop.dispatch(() => {
      if (this.input.key(key, true)) event.preventDefault();
    });
  }

  private keyUp(event: KeyboardEvent): void {
    this.pasteKey = null;
    this.input.handle({ type: 'key', key: keyOf(event), isDown: false });
  }

  private edit(event: InputEvent): void {
    if (event.isComposing || event.inputType.includes('Composition')) return;
    event.preventDefault();
    const { loop, input } = this;
    const key = KEYS_OF_EDITS[event.inputType];
    if (key) loop.dispatch(() => loop.page.keyboard.press(key));
    else if (event.data) input.handle({ type: 'text', text: event.data });
  }

  private paste(event: ClipboardEvent): void {
    const { loop, loop: { page }, pasteKey: key } = this;
    event.preventDefault();
    this.pasteKey = null;
    if (event.clipboardData) receivePaste(page, event.clipboardData);
    if (key) this.input.handle({ type: 'key', key, isDown: true });
    else loop.dispatch(() => page.keyboard.press('Control+v'));
  }
}

function keyOf({ code, key, ctrlKey, metaKey }: KeyboardEvent): Key {
  return describeKey(code, key, ctrlKey || metaKey);
}
