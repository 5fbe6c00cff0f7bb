import { type Boundary, type Document, type Node, editingHostOf } from '../../dom/index.ts';
import {
  type Caret, ControlEditor, type Editor, RichEditor, type SelectionHolder, type Span, type TypingFormats, type View, caretPlaceOf,
  caretRectOf, inViewport, isTextField, spanOf, spotAt, stopAt,
} from '../../editing/index.ts';
import type { Pipeline } from '../pipeline.ts';
import { reveal } from '../scrolling/reveal.ts';

/** What is remembered about the selection until it next moves. */
export class CaretMemory {
  /** See `Caret`. */
  isUpstream = false;
  /** Where a run of moves up and down began. */
  goalX: number | null = null;
  /** The next typing joins the last step of the history. */
  isTyping = false;
  formats: TypingFormats = new Map();
}

export const spanIn = ({ anchor, focus }: SelectionHolder): Span => spanOf(anchor, focus);

/** Finds what the selection is in, for the parts of the page that move, edit or draw it. */
export class TextContext {
  readonly pipeline: Pipeline;
  readonly document: Document;
  readonly view: View;
  memory = new CaretMemory();

  constructor(pipeline: Pipeline) {
    this.pipeline = this.view = pipeline;
    this.document = pipeline.document;
  }

  /** The focused field, or else the editing host that holds the selection. It reads no styles. */
  get editor(): Editor | null {
    const { focusedElement } = this.document;
    if (isTextField(focusedElement)) return ControlEditor.of(focusedElement);
    const { anchor, focus } = this.document.getSelection();
    const host = anchor?.node.isConnected ? editingHostOf(anchor.node) : null;
    return host && focus && editingHostOf(focus.node) === host ? new RichEditor(host, () => this.pipeline.updateStyle()) : null;
  }

  /** The editor that keys go to. */
  get focusedEditor(): Editor | null {
    const { editor, document: { focusedElement } } = this;
    if (!editor || !focusedElement) return null;
    return focusedElement === editor.element || editingHostOf(focusedElement) === editor.element ? editor : null;
  }

  /** With styles brought up to date. Null when nothing is selected. */
  currentHolder(): SelectionHolder | null {
    const selection = this.document.getSelection();
    const { editor } = this;
    const { anchor, focus } = selection;
    if (editor || anchor) this.pipeline.updateStyle();
    if (editor || !anchor?.node.isConnected || !focus) return editor;
    return { scope: anchor.node.treeScope as Node, anchor, focus, select: (from, to) => selection.select(from, to) };
  }

  caretOf({ focus, scope }: SelectionHolder): Caret {
    const { passage, index } = stopAt(focus, scope);
    return { passage, index, isUpstream: this.memory.isUpstream };
  }

  /** As `holder.select`, but the caret's memory starts anew even if no boundary moves. */
  select(holder: Pick<SelectionHolder, 'select'>, anchor: Boundary, focus: Boundary, isUpstream = false): void {
    holder.select(anchor, focus);
    this.memory = new CaretMemory();
    this.memory.isUpstream = isUpstream;
  }

  /** Scrolls as little as shows the moving end of the selection. */
  revealFocus(): void {
    const { pipeline, view } = this;
    const holder = this.currentHolder();
    if (!holder) return;
    pipeline.update();
    const caret = this.caretOf(holder);
    const place = caretPlaceOf(caret, caret.isUpstream, view);
    if (!place) return;
    const spot = spotAt(place.path, view);
    reveal(spot, inViewport(spot, caretRectOf(place, pipeline.environment.scale)), 'nearest', 'nearest', pipeline.layout);
  }
}
