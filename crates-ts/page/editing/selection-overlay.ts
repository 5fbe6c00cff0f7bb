import { type Node, commonAncestor, flatParent, isElement } from '../../dom/index.ts';
import {
  ControlEditor, type Editor, Highlighter, type Span, boundaryOf, caretPlaceOf, caretRectOf, pathOfElement, stopAt, styleAround,
} from '../../editing/index.ts';
import { type Rect, alphaOf } from '../../geometry/index.ts';
import { type Fragment, type FragmentPath, fragmentAt } from '../../layout/index.ts';
import { Marks, Spot } from '../../paint/index.ts';
import { usedColor } from '../../style/index.ts';
import type { Overlay } from '../renderer.ts';
import type { Composition } from './composition.ts';
import { type TextContext, spanIn } from './text-context.ts';

const BLINK_INTERVAL = 500;

const sameState = (a: readonly unknown[], b: readonly unknown[]): boolean => a.length === b.length && a.every((each, at) => each === b[at]);

/** Draws the selection, the caret and the line under a composition, and says when they need a frame. */
export class SelectionOverlay implements Overlay {
  /** Those of the last paint. */
  marks = new Marks();
  /** Where the caret last showed, in device pixels. Null while it is not in view. */
  caretPixels: Rect | null = null;
  /** When the caret last moved. It shows from then, and blinks. */
  blinkStart = 0;
  blinks = true;
  private readonly context: TextContext;
  private readonly composition: Composition;
  private readonly now: () => number;
  /** Null while nothing is highlighted, for it holds nodes. */
  private highlighter: Highlighter | null = null;
  private timedState: readonly unknown[] = [];
  private paintedState: readonly unknown[] = [];
  /** The blink that was last painted. Null if the caret was not in view. */
  private paintedBlink: number | null = null;

  constructor(context: TextContext, composition: Composition, now: () => number) {
    this.context = context;
    this.composition = composition;
    this.now = now;
  }

  get needsPaint(): boolean {
    return !sameState(this.state, this.paintedState) || this.nextBlinkAt <= this.now();
  }

  get nextBlinkAt(): number {
    if (this.paintedBlink === null || (!this.blinks && this.paintedBlink % 2 === 0)) return Infinity;
    return this.blinks ? this.blinkStart + (this.paintedBlink + 1) * BLINK_INTERVAL : -Infinity;
  }

  restartBlinkIfMoved(): void {
    const { state } = this;
    if (!sameState(state, this.timedState)) this.blinkStart = this.now();
    this.timedState = state;
  }

  takeDamage(): readonly Rect[] {
    const { layout } = this.context.pipeline;
    const old = this.marks;
    this.restartBlinkIfMoved();
    this.paintedState = this.timedState;
    const { marks, isCaretInView } = this.find(layout.root, layout.root.borderRect);
    this.marks = marks;
    this.paintedBlink = isCaretInView ? this.blink : null;
    if (!isCaretInView || this.blink % 2 === 0) this.caretPixels = isCaretInView ? marks.lastPixels : null;
    return marks.damageSince(old, layout.lastScrolled !== null);
  }

  /** For a picture that is drawn aside, from a copy of the viewport's fragment. */
  marksIn(root: Fragment, visible: Rect): Marks {
    return this.find(root, visible).marks;
  }

  private get blink(): number {
    return this.blinks ? Math.floor((this.now() - this.blinkStart) / BLINK_INTERVAL) : 0;
  }

  /** All but the fragments that decides what is drawn. Empty when that is nothing. */
  private get state(): readonly unknown[] {
    const { focusedEditor: editor, document, memory, pipeline } = this.context;
    if (!editor && document.getSelection().isCollapsed) return [];
    const offsets = editor instanceof ControlEditor ? editor.element.textSelection : null;
    const { element: composing } = this.composition;
    return [memory, editor?.element, editor?.isReadOnly, offsets, composing, pipeline.selectionStyleVersion, document.hasFocus()];
  }

  private find(root: Fragment, visible: Rect): { marks: Marks; isCaretInView: boolean } {
    const { context } = this;
    const marks = new Marks();
    const { highlighter } = this;
    this.highlighter = null;
    const holder = this.state.length > 0 ? context.currentHolder() : null;
    if (!holder) return { marks, isCaretInView: false };
    const walk = { context: context.view.paintContext, snapsToPixels: true };
    const spotAt = (path: FragmentPath): Spot => Spot.at([{ fragment: root, x: 0, y: 0 }, ...path.slice(1)], walk, visible);
    const highlight = (span: Span, lastNode: Node | null): void => {
      this.highlighter = highlighter ?? new Highlighter();
      this.highlighter.highlight(spotAt(this.blockAround(span)), span, lastNode, marks);
    };
    const span = spanIn(holder);
    if (!span.start.equals(span.end)) {
      highlight(span, boundaryOf(stopAt(span.end, holder.scope)).node);
      return { marks, isCaretInView: false };
    }
    const editor = context.focusedEditor;
    if (!editor || editor.isReadOnly || !context.document.hasFocus()) return { marks, isCaretInView: false };
    const composed = this.composition.spanIn(editor);
    if (composed) highlight(composed, null);
    const target = this.blink % 2 === 0 ? marks : new Marks();
    return { marks, isCaretInView: this.markCaret(editor, spotAt, target) };
  }

  private markCaret(editor: Editor, spotAt: (path: FragmentPath) => Spot, marks: Marks): boolean {
    const { context } = this;
    const caret = context.caretOf(editor);
    const style = styleAround(boundaryOf(caret).node);
    const place = style?.ink.visibility === 'visible' ? caretPlaceOf(caret, caret.isUpstream, context.view) : null;
    if (!style || !place) return false;
    const { caretColor, color: textColor } = style.ink;
    const color = caretColor === 'auto' ? textColor.rgba : usedColor(caretColor, style);
    const area = caretRectOf(place, context.pipeline.environment.scale);
    return alphaOf(color) > 0 && marks.add(spotAt(place.path), area, { color, textColor: null, isBehind: false });
  }

  /** The way to a box that holds all that a span shows. What is in the top layer lies outside the root's box. */
  private blockAround({ start, end }: Span): FragmentPath {
    const { view, document } = this.context;
    const common = document.topLayer.length > 0 && !this.context.focusedEditor ? null : commonAncestor(start.node, end.node);
    for (let node = common; node; node = flatParent(node)) {
      const path = isElement(node) ? pathOfElement(node, view) : null;
      if (path && fragmentAt(path).type === 'box' && fragmentAt(path).box.element === node) return path;
    }
    return [];
  }
}
