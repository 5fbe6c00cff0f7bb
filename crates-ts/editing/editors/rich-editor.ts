import { type Boundary, type Element, type Selection, contentEditableOf, isCharacterData, isHtmlElement } from '../../dom/index.ts';
import { type Alignment, BLOCK_FORMATS, alignBlocks, formatBlocks, itemAround, toggleList } from '../commands/blocks.ts';
import { cellOf, deleteSolidBlock, deleteSpan, settle } from '../commands/deletion.ts';
import { Edit } from '../commands/edit.ts';
import { FORMATS, type Format, hasFormat, setFormat, setLink, textsIn } from '../commands/formats.ts';
import { type Change, History, replay } from '../commands/history.ts';
import { insertLineBreak, insertParagraph, insertText } from '../commands/insertion.ts';
import type { Span } from '../text/passage.ts';
import { blockOf, keepsLineFeeds, styleAround } from '../text/roles.ts';
import { boundaryOf, stopAt } from '../text/stop.ts';
import type { Editor, Insertion, TypingFormats } from './editor.ts';

/** What a toolbar shows of the line that a boundary is in. A name is empty where there is no such element. */
export interface BlockState {
  readonly block: string;
  readonly list: string;
  readonly alignment: string;
}

const histories = new WeakMap<Element, History>();

/** Edits a `contenteditable` element, which must hold the document's selection. */
export class RichEditor implements Editor {
  readonly element: Element;
  readonly scope: Element;
  readonly isReadOnly = false;
  private readonly selection: Selection;
  private readonly updateStyle: () => void;

  constructor(host: Element, updateStyle: () => void) {
    this.element = this.scope = host;
    this.selection = host.nodeDocument.getSelection();
    this.updateStyle = updateStyle;
  }

  get history(): History {
    if (!histories.has(this.element)) histories.set(this.element, new History());
    return histories.get(this.element) as History;
  }

  get isPlainText(): boolean {
    return contentEditableOf(this.element) === 'plaintext-only';
  }

  get anchor(): Boundary {
    return this.selection.anchor as Boundary;
  }

  get focus(): Boundary {
    return this.selection.focus as Boundary;
  }

  select(anchor: Boundary, focus = anchor): void {
    this.selection.select(anchor, focus);
  }

  insert(span: Span, { text, formats }: Insertion): Change | null {
    const breaks = this.isPlainText || keepsLineFeeds(span.start.node) ? insertLineBreak : insertParagraph;
    return this.perform(span, (edit) => {
      text.split(/\r\n?|\n/).forEach((line, index) => {
        if (index > 0) breaks(edit);
        if (line === '') return;
        insertText(edit, line);
        if (formats?.size) formatTyped(edit, line.length, formats);
      });
    });
  }

  delete(span: Span, formats: TypingFormats): Change | null {
    const wasCaret = this.selection.isCollapsed;
    return this.perform(span, (edit) => {
      if (span.start.equals(span.end)) return this.leaveEmptyItem(edit);
      if (wasCaret && (cellOf(span.start.node, this.scope) !== cellOf(span.end.node, this.scope) || deleteSolidBlock(edit))) {
        return edit.collapseTo(this.focus);
      }
      const [first] = textsIn(span, this.scope);
      const had = first ? [...FORMATS.values()].map((format) => [format, hasFormat(first, format)] as const) : [];
      settle(edit);
      deleteSpan(edit);
      const { node } = boundaryOf(edit.stopAt(edit.start));
      for (const [format, isOn] of had) if (isOn && !hasFormat(node, format)) formats.set(format, true);
    });
  }

  breakLine(span: Span, isParagraph: boolean): Change | null {
    return this.perform(span, isParagraph && !this.isPlainText ? insertParagraph : insertLineBreak);
  }

  /** Whether all of a span has a format, or only some. A caret has that of the text before it. */
  stateOf(span: Span, format: Format): boolean | 'mixed' {
    const texts = span.start.equals(span.end) ? [] : textsIn(span, this.scope);
    if (texts.length === 0) return hasFormat(boundaryOf(stopAt(span.start, this.scope)).node, format);
    const count = texts.filter((text) => hasFormat(text, format)).length;
    return count === texts.length || (count > 0 && 'mixed');
  }

  setFormats(span: Span, formats: TypingFormats): Change | null {
    const work = (edit: Edit): void => formats.forEach((isOn, format) => setFormat(edit, format, isOn));
    return this.perform(span, work, true);
  }

  setLink(span: Span, address: string | null): Change | null {
    return this.perform(span, (edit) => setLink(edit, address), true);
  }

  formatBlocks(span: Span, localName: string): Change | null {
    return this.perform(span, (edit) => formatBlocks(edit, localName), true);
  }

  toggleList(span: Span, localName: 'ul' | 'ol'): Change | null {
    return this.perform(span, (edit) => toggleList(edit, localName), true);
  }

  alignBlocks(span: Span, alignment: Alignment): Change | null {
    return this.perform(span, (edit) => alignBlocks(edit, alignment), true);
  }

  blockStateAt(boundary: Boundary): BlockState {
    const { node } = stopAt(boundary, this.scope).passage.start;
    const block = blockOf(node, this.scope);
    const isFormat = block !== this.scope && BLOCK_FORMATS.has(block.localName);
    const { textAlign = 'start', direction } = styleAround(block)?.text ?? {};
    const side = (textAlign === 'end') === (direction === 'rtl') ? 'left' : 'right';
    return {
      block: isFormat ? block.localName : '',
      list: itemAround(node, this.scope)?.parentElement?.localName ?? '',
      alignment: textAlign === 'start' || textAlign === 'end' ? side : textAlign.replace('-webkit-', ''),
    };
  }

  /** With nothing to delete, Backspace still ends a list. */
  private leaveEmptyItem(edit: Edit): void {
    const { passage } = edit.stopAt(edit.start);
    const block = blockOf(passage.start.node, this.scope);
    if (passage.text === '' && block !== this.scope && isHtmlElement(block, 'li') && !block.contains(passage.next()?.start.node ?? null)) {
      insertParagraph(edit);
    }
  }

  private perform(span: Span, work: (edit: Edit) => void, keepsSpan = false): Change | null {
    const before = [this.anchor, this.focus];
    const isBackward = this.selection.direction === 'backward';
    const edit = new Edit(this.scope, span, this.updateStyle);
    work(edit);
    const { changes, start, end } = edit;
    if (changes.length === 0) return null;
    const after = !keepsSpan ? [boundaryOf(edit.stopAt(start))] : isBackward ? [end, start] : [start, end];
    const restore = (ends: Boundary[]): true => {
      if (ends.every((boundary) => this.stillHolds(boundary))) this.select(ends[0], ends[1]);
      return true;
    };
    restore(after);
    return { undo: () => replay(changes, true) && restore(before), redo: () => replay(changes, false) && restore(after) };
  }

  private stillHolds({ node, childBefore, textOffset }: Boundary): boolean {
    const exists = isCharacterData(node) ? textOffset <= node.length : !childBefore || childBefore.parentNode === node;
    return exists && this.scope.contains(node);
  }
}

function formatTyped(edit: Edit, length: number, formats: TypingFormats): void {
  const { passage, index } = edit.stopAt(edit.start);
  edit.start = passage.downstream(Math.max(0, index - length));
  for (const [format, isOn] of formats) {
    edit.updateStyle();
    if (hasFormat(edit.start.node, format) !== isOn) setFormat(edit, format, isOn);
  }
  edit.collapseTo(edit.end);
}
