import { type DataTransfer, InputEvent, StaticRange, fireIfHeard } from '../../dom/index.ts';
import {
  type Change, type Editor, FORMATS, type Format, RichEditor, type Span, beforeBackspace, spanBetween,
} from '../../editing/index.ts';
import { stepFrom } from './movement.ts';
import { CaretMemory, type TextContext, spanIn } from './text-context.ts';

export type DeletionUnit = 'character' | 'word' | 'lineboundary';

const DELETION_NAMES = { character: 'Content', word: 'Word', lineboundary: 'SoftLine' };

/** One edit, as its events tell of it. https://w3c.github.io/input-events/ */
export interface Intent {
  readonly inputType: string;
  readonly data?: string;
  readonly dataTransfer?: DataTransfer;
  readonly isComposing?: boolean;
  /** It is undone together with the typing before it. */
  readonly isTyping?: boolean;
  /** What it works on, if not the selection. It is asked again after `beforeinput`, whose listeners may change anything. */
  target?(editor: Editor): Span;
  /** True stands for a change that is not to be recorded. `next` becomes the caret's memory. */
  apply(editor: Editor, span: Span, next: CaretMemory): Change | boolean | null;
}

type RichApply = (editor: RichEditor, span: Span, next: CaretMemory) => Change | boolean | null;

/** The edits that keys, the clipboard and `execCommand` ask for, with their events. Each says whether it was carried out. */
export class EditActions {
  private readonly context: TextContext;
  /** A script's edits need no focus, and fire no `beforeinput`. */
  private readonly isScript: boolean;

  constructor(context: TextContext, isScript: boolean) {
    this.context = context;
    this.isScript = isScript;
  }

  /** Null where nothing can be edited. */
  get editor(): Editor | null {
    const editor = this.isScript ? this.context.editor : this.context.focusedEditor;
    return editor && !editor.isReadOnly ? editor : null;
  }

  get richEditor(): RichEditor | null {
    const { editor } = this;
    return editor instanceof RichEditor && !editor.isPlainText ? editor : null;
  }

  insertText(text: string): boolean {
    if (text === '') return this.deleteSelection('insertText');
    const apply: Intent['apply'] = (editor, span) => editor.insert(span, { text, formats: this.context.memory.formats });
    return this.perform({ inputType: 'insertText', data: text, isTyping: true, apply });
  }

  paste(dataTransfer: DataTransfer): boolean {
    const text = dataTransfer.getData('text/plain');
    const payload = this.editor instanceof RichEditor ? { dataTransfer } : { data: text };
    const apply: Intent['apply'] = (editor, span) => text !== '' && editor.insert(span, { text });
    return this.perform({ inputType: 'insertFromPaste', ...payload, apply });
  }

  breakLine(wantsParagraph: boolean): boolean {
    const isParagraph = wantsParagraph && this.richEditor !== null;
    return this.perform({
      inputType: isParagraph ? 'insertParagraph' : 'insertLineBreak',
      isTyping: true,
      apply: (editor, span, next) => {
        next.formats = this.context.memory.formats;
        return editor.breakLine(span, isParagraph);
      },
    });
  }

  deleteSelection(inputType: string): boolean {
    return this.perform({ inputType, apply: (editor, span, next) => !span.start.equals(span.end) && editor.delete(span, next.formats) });
  }

  delete(isForward: boolean, unit: DeletionUnit): boolean {
    const { context } = this;
    const target = (editor: Editor): Span => {
      if (!editor.anchor.equals(editor.focus)) return spanIn(editor);
      const caret = context.caretOf(editor);
      const other = unit === 'character' && !isForward ? beforeBackspace(caret) : stepFrom(context, editor, caret, isForward, unit);
      return isForward ? spanBetween(caret, other) : spanBetween(other, caret);
    };
    return this.perform({
      inputType: `delete${DELETION_NAMES[unit]}${isForward ? 'Forward' : 'Backward'}`,
      isTyping: true,
      target,
      apply: (editor, span, next) => !(isForward && span.start.equals(span.end)) && editor.delete(span, next.formats),
    });
  }

  stateOf(format: Format): boolean | 'mixed' {
    const { richEditor: editor, context } = this;
    if (!editor) return false;
    context.pipeline.updateStyle();
    return context.memory.formats.get(format) ?? editor.stateOf(spanIn(editor), format);
  }

  toggle(format: Format): boolean {
    return this.setFormats(format.inputType, () => new Map([[format, this.stateOf(format) !== true]]));
  }

  removeFormats(): boolean {
    const applied = (): Format[] => [...FORMATS.values()].filter((format) => this.stateOf(format) !== false);
    return this.setFormats('formatRemove', () => new Map(applied().map((format) => [format, false])));
  }

  stepHistory(isUndo: boolean): boolean {
    if (!this.editor?.history.can(isUndo)) return false;
    return this.perform({ inputType: isUndo ? 'historyUndo' : 'historyRedo', apply: (editor) => editor.history.step(isUndo) });
  }

  perform(intent: Intent): boolean {
    const { context } = this;
    const element = this.editor?.element;
    if (!element || !(this.isScript || this.announce(intent))) return false;
    const { editor } = this;
    if (editor?.element !== element) return false;
    context.pipeline.updateStyle();
    const next = new CaretMemory();
    const joinsLastStep = context.memory.isTyping && intent.isTyping === true;
    const change = intent.apply(editor, (intent.target ?? spanIn)(editor), next);
    if (!change) return true;
    if (change !== true) editor.history.record(change, joinsLastStep);
    next.isTyping = intent.isTyping === true;
    context.memory = next;
    fireIfHeard(element, 'input', () => this.eventOf('input', intent));
    context.revealFocus();
    return true;
  }

  performRich(inputType: string, apply: RichApply, data?: string): boolean {
    const applyIfRich: Intent['apply'] = (editor, span, next) => editor instanceof RichEditor && apply(editor, span, next);
    return this.richEditor !== null && this.perform({ inputType, data, apply: applyIfRich });
  }

  /** At a caret, they are kept for what is typed next. */
  private setFormats(inputType: string, wanted: () => Map<Format, boolean>): boolean {
    const apply: RichApply = (editor, span, next) => {
      if (!span.start.equals(span.end)) return editor.setFormats(span, wanted());
      next.formats = new Map([...this.context.memory.formats, ...wanted()]);
      return true;
    };
    return this.performRich(inputType, apply);
  }

  /** False if a listener cancelled the edit. */
  private announce(intent: Intent): boolean {
    const editor = this.editor as Editor;
    return fireIfHeard(editor.element, 'beforeinput', () => this.eventOf('beforeinput', intent, this.targetRanges(editor, intent)));
  }

  private targetRanges(editor: Editor, intent: Intent): StaticRange[] {
    if (!(editor instanceof RichEditor)) return [];
    this.context.pipeline.updateStyle();
    const { start, end } = (intent.target ?? spanIn)(editor);
    return [new StaticRange({ startContainer: start.node, startOffset: start.offset, endContainer: end.node, endOffset: end.offset })];
  }

  private eventOf(type: 'beforeinput' | 'input', intent: Intent, targetRanges: StaticRange[] = []): InputEvent {
    const { inputType, data, dataTransfer, isComposing } = intent;
    const cancelable = type === 'beforeinput' && !isComposing;
    const view = this.context.document.defaultView;
    const init = { bubbles: true, composed: true, cancelable, view, inputType, data, dataTransfer, isComposing, targetRanges };
    return new InputEvent(type, init);
  }
}
