import { Boundary, type Element, type Node, type Text, isText } from '../../dom/index.ts';
import { Counter } from '../../perf/index.ts';

export const EDITOR_PART = '-webkit-internal-editor';

const LINES_AND_FEEDS = /[^\n]+|\n/g;
const lengthOf = (node: Node): number => (isText(node) ? node.length : 1);
/** A slice keeps the whole of its string alive, and both the text nodes and the history would hold one for each edit. */
const ownCopy = (slice: string): string => ` ${slice}`.slice(1);
const instances = new WeakMap<Element, TextLines>();

/** A text, cut at the start of one line and at the end of that or a later one. */
interface Parts {
  readonly before: string;
  readonly lines: string;
  readonly after: string;
}

/**
 * The children of a text control's editor: a text node for each line, and a `<br>` for each line feed, so that an edit
 * touches only its own lines. One more `<br>` holds an empty last line open.
 */
export class TextLines {
  readonly editor: Element;
  text = '';
  /** The child that was last looked for, and the offset at which it starts. A search costs the lines between the two. */
  private node: Node;
  private start = 0;
  /** Around the line that was last edited. */
  private parts: Parts | null = null;

  private constructor(editor: Element) {
    this.editor = editor;
    this.node = editor.appendChild(editor.nodeDocument.createElement('br'));
  }

  static of(editor: Element): TextLines {
    if (!instances.has(editor)) instances.set(editor, new TextLines(editor));
    return instances.get(editor) as TextLines;
  }

  /** For a new text of which nothing is known. What both start and end with is kept. */
  show(text: string): void {
    const { text: old } = this;
    if (text === old) return;
    const shared = Math.min(old.length, text.length);
    let [head, tail] = [0, 0];
    while (head < shared && old[head] === text[head]) head++;
    while (head + tail < shared && old[old.length - 1 - tail] === text[text.length - 1 - tail]) tail++;
    this.splice(head, old.length - tail, text.slice(head, text.length - tail));
  }

  slice(start: number, end: number): string {
    const { before, lines } = this.partsAround(start, end);
    return lines.slice(start - before.length, end - before.length);
  }

  splice(start: number, end: number, replacement: string): void {
    const { before, lines: old, after } = this.partsAround(start, end);
    const lines = old.slice(0, start - before.length) + replacement + old.slice(end - before.length);
    const isOpenEnded = after === '' && (lines === '' || lines.endsWith('\n'));
    const stop = after === '' ? null : this.seek(before.length + old.length);
    const first = this.seek(before.length);
    const previous = first.previousSibling;
    this.rewrite(first, stop, (isOpenEnded ? `${lines}\n` : lines).match(LINES_AND_FEEDS) ?? []);
    this.text = before + lines + after;
    this.parts = lines.includes('\n') ? null : { before, lines, after };
    this.node = (previous ? previous.nextSibling : this.editor.firstChild) as Node;
  }

  boundaryAt(offset: number): Boundary {
    const node = this.seek(offset);
    if (isText(node)) return Boundary.inText(node, offset - this.start);
    return isText(node.previousSibling) ? Boundary.endOf(node.previousSibling) : Boundary.before(node);
  }

  offsetOf({ node, textOffset, childAfter }: Boundary): number {
    const target = isText(node) ? node : node === this.editor ? childAfter : node;
    if (target?.parentNode !== this.editor) return this.text.length;
    const isAhead = (this.node.compareDocumentPosition(target) & 4) !== 0;
    while (this.node !== target) this.step(isAhead);
    return this.start + textOffset;
  }

  /** To read any of `text` makes the runtime copy all of it, so typing within one line reads only `parts`. */
  private partsAround(start: number, end: number): Parts {
    const { parts, text } = this;
    if (parts && start >= parts.before.length && end <= parts.before.length + parts.lines.length) return parts;
    const lineStart = start === 0 ? 0 : text.lastIndexOf('\n', start - 1) + 1;
    const feed = text.indexOf('\n', end);
    const lineEnd = feed < 0 ? text.length : feed;
    return { before: text.slice(0, lineStart), lines: ownCopy(text.slice(lineStart, lineEnd)), after: text.slice(lineEnd) };
  }

  /** The child that holds an offset; the last one for the end of the text. */
  private seek(offset: number): Node {
    while (offset < this.start) this.step(false);
    while (offset >= this.start + lengthOf(this.node) && this.node.nextSibling) this.step(true);
    return this.node;
  }

  private step(isForward: boolean): void {
    this.editor.nodeDocument.perf.add(Counter.IndexSteps);
    const next = (isForward ? this.node.nextSibling : this.node.previousSibling) as Node;
    this.start += isForward ? lengthOf(this.node) : -lengthOf(next);
    this.node = next;
  }

  private rewrite(first: Node, stop: Node | null, parts: readonly string[]): void {
    const { editor, editor: { nodeDocument: document } } = this;
    let next: Node | null = first;
    for (const part of parts) {
      document.perf.add(Counter.ControlNodesVisited);
      const isFeed = part === '\n';
      if (next && next !== stop && isText(next) !== isFeed) {
        if (!isFeed) (next as Text).data = part;
        next = next.nextSibling;
      } else editor.insertBefore(isFeed ? document.createElement('br') : document.createTextNode(part), next);
    }
    while (next && next !== stop) {
      document.perf.add(Counter.ControlNodesVisited);
      const spare: Node = next;
      next = next.nextSibling;
      editor.removeChild(spare);
    }
  }
}
