import {
  type Boundary, type Element, HTMLInputElement, HTMLTextAreaElement, type Node, type TextSelection, isActuallyDisabled,
} from '../../dom/index.ts';
import { type Change, History } from '../commands/history.ts';
import type { Span } from '../text/passage.ts';
import { EDITOR_PART, TextLines } from '../trees/text-lines.ts';
import type { Editor, Insertion } from './editor.ts';

type Field = HTMLInputElement | HTMLTextAreaElement;

const TYPED_TYPES = new Set(['text', 'search', 'url', 'tel', 'email', 'password', 'number']);
const instances = new WeakMap<Field, ControlEditor>();

export function isTextField(node: Node | null): node is Field {
  return node instanceof HTMLTextAreaElement || (node instanceof HTMLInputElement && TYPED_TYPES.has(node.type));
}

/** Edits an `input` or a `textarea`, whose inner tree must have been built. */
export class ControlEditor implements Editor {
  readonly element: Field;
  private readonly steps = new History();
  /** The text that the history leads to. */
  private editedText: string | null = null;

  private constructor(element: Field) {
    this.element = element;
  }

  static of(element: Field): ControlEditor {
    if (!instances.has(element)) instances.set(element, new ControlEditor(element));
    return instances.get(element) as ControlEditor;
  }

  get scope(): Element {
    let part = this.element.attachedShadow?.firstElementChild;
    while (part && part.pseudoName !== EDITOR_PART) part = part.nextElementSibling;
    return part as Element;
  }

  /** A value that a program has set cannot be undone. */
  get history(): History {
    if (this.editedText !== this.element.shownText) this.steps.clear();
    return this.steps;
  }

  get isReadOnly(): boolean {
    return this.element.readOnly || isActuallyDisabled(this.element);
  }

  get isSecret(): boolean {
    return this.element.type === 'password';
  }

  get anchor(): Boundary {
    const { start, end, isBackward } = this.element.textSelection;
    return this.lines.boundaryAt(isBackward ? end : start);
  }

  get focus(): Boundary {
    const { start, end, isBackward } = this.element.textSelection;
    return this.lines.boundaryAt(isBackward ? start : end);
  }

  get selectedText(): string {
    const { shownText, textSelection: { start, end } } = this.element;
    return this.isSecret ? '•'.repeat([...shownText.slice(start, end)].length) : shownText.slice(start, end);
  }

  offsetOf(boundary: Boundary): number {
    return this.lines.offsetOf(boundary);
  }

  select(anchor: Boundary, focus = anchor): void {
    const [from, to] = [this.offsetOf(anchor), this.offsetOf(focus)];
    this.element.selectText(Math.min(from, to), Math.max(from, to), to < from);
  }

  insert(span: Span, { text, isProvisional }: Insertion): Change | null {
    const [start, end] = [this.offsetOf(span.start), this.offsetOf(span.end)];
    const accepted = isProvisional ? this.withLineRules(text) : this.withinLimits(this.withLineRules(text), end - start);
    // A key that the field refuses does not take the selected text with it.
    if (accepted === '' && (start === end || (text !== '' && this.element.type === 'number'))) return null;
    const { shownText, textSelection: before } = this.element;
    const removed = this.lines.slice(start, end);
    const after = { start: start + accepted.length, end: start + accepted.length, isBackward: false };
    if (this.editedText !== shownText) this.steps.clear();
    this.swap(start, removed, accepted, after);
    return { undo: () => this.swap(start, accepted, removed, before), redo: () => this.swap(start, removed, accepted, after) };
  }

  delete(span: Span): Change | null {
    return this.insert(span, { text: '' });
  }

  breakLine(span: Span): Change | null {
    return this.element instanceof HTMLTextAreaElement ? this.insert(span, { text: '\n' }) : null;
  }

  private get lines(): TextLines {
    const lines = TextLines.of(this.scope);
    lines.show(this.element.shownText);
    return lines;
  }

  private swap(start: number, from: string, to: string, selection: TextSelection): boolean {
    const { element, lines } = this;
    lines.splice(start, start + from.length, to);
    element.setTypedText((this.editedText = lines.text));
    element.selectText(selection.start, selection.end, selection.isBackward);
    return true;
  }

  private withLineRules(text: string): string {
    const lines = text.replace(/\r\n?/g, '\n');
    return this.element instanceof HTMLTextAreaElement ? lines : lines.replace(/(?<!\n)\n+$/, '').replaceAll('\n', ' ');
  }

  private withinLimits(text: string, replacedLength: number): string {
    const { type, maxLength, shownText } = this.element;
    if (type === 'number') return text.normalize('NFKC').replace(/[^\d.eE+-]/g, '');
    const room = Math.max(0, maxLength - shownText.length + replacedLength);
    return maxLength < 0 || text.length <= room ? text : text.slice(0, room).replace(/[\ud800-\udbff]$/, '');
  }
}
