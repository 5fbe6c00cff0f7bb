import { refuseOption } from '../../diagnostics/index.ts';
import { ClipboardEvent, DataTransfer, type EventTarget, fireEvent, isElement } from '../../dom/index.ts';
import { ControlEditor, plainTextOf } from '../../editing/index.ts';
import type { EditActions } from './edit-actions.ts';
import { type TextContext, spanIn } from './text-context.ts';

function copyOf(source: DataTransfer): DataTransfer {
  const copy = new DataTransfer();
  for (const type of source.types) copy.setData(type, source.getData(type));
  return copy;
}

function transferOf(text: string): DataTransfer {
  const transfer = new DataTransfer();
  transfer.setData('text/plain', text);
  return transfer;
}

/** A page's own clipboard. Only a window joins it to the system's. */
export class Clipboard {
  /** Hears of what the page puts on it. */
  onWrite: (() => void) | null = null;
  private held = new DataTransfer();

  /** By media type. */
  get data(): DataTransfer {
    return this.held;
  }

  set data(data: DataTransfer) {
    this.held = data;
    this.onWrite?.();
  }

  readText(): string {
    return this.data.getData('text/plain');
  }

  /** Replaces all that it holds. */
  writeText(text: string): void {
    if (typeof text !== 'string') refuseOption(`the clipboard takes a string, not ${typeof text}`);
    this.data = transferOf(text);
  }

  /** Takes the text of the system's clipboard. While that is what the page copied, its richer forms stay. */
  receive(text: string): void {
    const unified = (each: string): string => each.replaceAll('\r\n', '\n');
    if (unified(text) !== unified(this.readText())) this.held = transferOf(text);
  }
}

export function selectedText(context: TextContext): string {
  const holder = context.currentHolder();
  if (holder instanceof ControlEditor) return holder.selectedText;
  return holder && !holder.anchor.equals(holder.focus) ? plainTextOf(spanIn(holder), holder.scope) : '';
}

function targetOf({ editor, document }: TextContext): EventTarget {
  const node = editor instanceof ControlEditor ? editor.element : (document.getSelection().start?.node ?? null);
  return (isElement(node) ? node : node?.parentElement) ?? document.focusedElement ?? document.body ?? document;
}

function fireClipboardEvent(context: TextContext, type: string, clipboardData: DataTransfer): boolean {
  return fireEvent(targetOf(context), new ClipboardEvent(type, { bubbles: true, cancelable: true, composed: true, clipboardData }));
}

/** https://w3c.github.io/clipboard-apis/#clipboard-actions */
export function copy(context: TextContext, clipboard: Clipboard, cutWith: EditActions | null): boolean {
  const { editor } = context;
  if (editor instanceof ControlEditor && editor.isSecret) return false;
  const offered = new DataTransfer();
  if (!fireClipboardEvent(context, cutWith ? 'cut' : 'copy', offered)) {
    if (offered.types.length > 0) clipboard.data = copyOf(offered);
    return true;
  }
  if (cutWith && !cutWith.editor) return false;
  const text = selectedText(context);
  if (text === '') return false;
  clipboard.writeText(context.editor instanceof ControlEditor ? text : text.replaceAll('\u00a0', ' '));
  return cutWith?.deleteSelection('deleteByCut') ?? true;
}

export function paste(context: TextContext, clipboard: Clipboard, actions: EditActions): boolean {
  return !fireClipboardEvent(context, 'paste', copyOf(clipboard.data)) || actions.paste(copyOf(clipboard.data));
}
