import { CompositionEvent, type Element, fireEvent } from '../../dom/index.ts';
import { type Editor, type Span, spanBetween, stopAt } from '../../editing/index.ts';
import type { EditActions } from './edit-actions.ts';
import { type TextContext, spanIn } from './text-context.ts';

const withPlainSpaces = (text: string): string => text.replaceAll('\u00a0', ' ');

/** The text that an input method is still working on. It always stands just before the caret. */
export class Composition {
  /** Null while there is none. */
  element: Element | null = null;
  private text = '';
  private readonly context: TextContext;
  private readonly actions: EditActions;

  constructor(context: TextContext, actions: EditActions) {
    this.context = context;
    this.actions = actions;
  }

  /** Null if the caret or the text has since been changed from outside. Styles must be up to date. */
  spanIn(editor: Editor): Span | null {
    if (editor.element !== this.element || !editor.anchor.equals(editor.focus)) return null;
    const caret = stopAt(editor.focus, editor.scope);
    const { passage } = caret;
    const index = caret.index - this.text.length;
    const isThere = index >= 0 && withPlainSpaces(passage.text.slice(index, caret.index)) === withPlainSpaces(this.text);
    return isThere ? spanBetween({ passage, index }, caret) : null;
  }

  update(text: string): void {
    this.finishIfLost();
    const { editor } = this.actions;
    if (!editor) return;
    if (!this.element) {
      this.element = editor.element;
      this.text = '';
      this.fire('compositionstart', String(this.context.document.getSelection()));
    }
    this.write(text.replace(/[\r\n]+/g, ' '), true);
  }

  /** Says whether there was a composition. An empty text cancels it. */
  commit(text: string): boolean {
    this.finishIfLost();
    if (!this.element) return false;
    this.write(text, false);
    this.finish();
    return true;
  }

  /** Leaves the text as it stands. */
  finish(): void {
    const { element } = this;
    this.element = null;
    this.fire('compositionend', this.text, element);
  }

  private finishIfLost(): void {
    if (!this.element || this.text === '') return;
    this.context.pipeline.updateStyle();
    const { editor } = this.actions;
    if (!editor || !this.spanIn(editor)) this.finish();
  }

  private write(text: string, isProvisional: boolean): void {
    const { context } = this;
    this.fire('compositionupdate', text);
    this.actions.perform({
      inputType: 'insertCompositionText',
      data: text,
      isComposing: true,
      isTyping: true,
      target: (editor) => this.spanIn(editor) ?? spanIn(editor),
      apply: (editor, span, next) => {
        this.text = text;
        const change = text === '' ? null : editor.insert(span, { text, isProvisional, formats: context.memory.formats });
        return change ?? (!span.start.equals(span.end) && editor.delete(span, next.formats));
      },
    });
  }

  private fire(type: string, data: string, target = this.element): void {
    const view = this.context.document.defaultView;
    if (target) fireEvent(target, new CompositionEvent(type, { bubbles: true, cancelable: true, composed: true, view, data }));
  }
}
