import {
  Boundary, type CaretPosition, DOMRect, type Document, type EditingServices, type Element, Event, HTMLInputElement, type KeyboardEvent,
  type Node, TextControl, editingHostOf, fireEvent, fireIfHeard, focusElement,
} from '../../dom/index.ts';
import {
  ControlEditor, boundaryOf, caretPlaceOf, firstStopOf, inViewport, isTextField, rangeRects, spotAt, stopAt,
} from '../../editing/index.ts';
import type { Point } from '../../geometry/index.ts';
import { type Hit, elementOfHit } from '../../paint/index.ts';
import type { ElementBoxes } from '../element-boxes.ts';
import type { FrameStep } from '../frame-step.ts';
import { MODIFIER_KEYS } from '../input/held-keys.ts';
import type { TextActions } from '../input/text-actions.ts';
import type { Pipeline } from '../pipeline.ts';
import { Clipboard, selectedText } from './clipboard.ts';
import { Commands } from './commands.ts';
import { Composition } from './composition.ts';
import { DIRECTIONS, UNITS, moveSelection } from './movement.ts';
import { PointerSelection, fieldAround, findPlace, scopeOf } from './pointer-selection.ts';
import { SelectionOverlay } from './selection-overlay.ts';
import { CaretMemory, TextContext } from './text-context.ts';

/** Selection and editing, as input, the DOM and the frame loop see them. */
export class Editing implements TextActions, FrameStep {
  readonly clipboard = new Clipboard();
  readonly overlay: SelectionOverlay;
  readonly context: TextContext;
  private readonly boxes: ElementBoxes;
  private readonly keys: Commands;
  private readonly scripts: Commands;
  private readonly composition: Composition;
  private readonly pointer: PointerSelection;
  /** Where `selectionchange` has yet to fire. */
  private readonly changed = new Set<Document | TextControl>();
  private isMovingFocus = false;

  constructor(pipeline: Pipeline, boxes: ElementBoxes, now: () => number) {
    const context = (this.context = new TextContext(pipeline));
    this.boxes = boxes;
    this.keys = new Commands(context, this.clipboard, false);
    this.scripts = new Commands(context, this.clipboard, true);
    this.composition = new Composition(context, this.keys.actions);
    this.pointer = new PointerSelection(context);
    this.overlay = new SelectionOverlay(context, this.composition, now);
  }

  get dueAt(): number {
    return this.changed.size > 0 || this.pointer.isWaiting ? -Infinity : this.overlay.nextBlinkAt;
  }

  get services(): EditingServices {
    const { context, scripts } = this;
    return {
      rangeRects: (start, end) => {
        context.pipeline.forceUpdate();
        return rangeRects(start, end, context.view);
      },
      caretPositionAt: (x, y) => this.caretPositionAt({ x, y }),
      selectedText: () => selectedText(context),
      selectionChanged: (target) => {
        if (target instanceof TextControl && !isTextField(target)) return;
        this.changed.add(target);
        context.pipeline.waker.wake();
        if (target === context.document || target === context.document.focusedElement) context.memory = new CaretMemory();
      },
      selectionPlaced: () => this.followSelectionWithFocus(),
      modifySelection: (alter, givenDirection, givenUnit) => {
        const holder = context.currentHolder();
        const [direction, unit] = [DIRECTIONS.find((each) => each === givenDirection), UNITS.find((each) => each === givenUnit)];
        if (alter !== 'move' && alter !== 'extend') return;
        if (holder && direction && unit) moveSelection(context, holder, direction, unit, alter === 'extend');
      },
      execCommand: (name, value) => {
        if (!scripts.supports(name)) context.pipeline.diagnostics.report('unsupported-command', `execCommand("${name}") is not supported`);
        return scripts.run(name, value);
      },
      commandStatus: (name) => scripts.statusOf(name),
    };
  }

  /** https://w3c.github.io/selection-api/#scheduling-selectionchange-event */
  run(): void {
    this.pointer.flush();
    if (this.composition.element?.isConnected === false) this.composition.finish();
    if (this.changed.size === 0) return;
    const targets = [...this.changed];
    this.changed.clear();
    for (const target of targets) {
      const isControl = target instanceof TextControl;
      if (isControl && target.textSelection.start < target.textSelection.end) fireEvent(target, new Event('select', { bubbles: true }));
      fireIfHeard(target, 'selectionchange', () => new Event('selectionchange', { bubbles: isControl }));
    }
  }

  pointerDown(hit: Hit, clickCount: number, extend: boolean): void {
    this.composition.finish();
    this.pointer.press(hit, clickCount, extend);
  }

  pointerDragged(hit: Hit | null, point: Point): void {
    this.pointer.move(hit, point);
  }

  pointerUp(): void {
    this.pointer.release();
  }

  pressKey(event: KeyboardEvent): boolean {
    const { key, ctrlKey, metaKey } = event;
    if (!MODIFIER_KEYS.has(key) && ([...key].length > 1 || ctrlKey || metaKey)) this.composition.finish();
    const field = this.context.document.focusedElement;
    const isHandled = this.keys.pressKey(event);
    if (key !== 'Enter' || !(field instanceof HTMLInputElement)) return isHandled;
    field.commitTypedText();
    return false;
  }

  insertText(text: string): void {
    if (!this.composition.commit(text)) this.keys.actions.insertText(text);
  }

  compose(text: string | null): void {
    if (text) this.composition.update(text);
    else this.composition.commit('');
  }

  focusChanged(from: Element | null, to: Element | null, byKeyboard: boolean): void {
    const { context } = this;
    const selection = context.document.getSelection();
    this.composition.finish();
    if (isTextField(from)) from.commitTypedText();
    if (from !== to && from?.localName === 'input' && isTextField(from)) this.rewind(ControlEditor.of(from).scope);
    if (!to?.isConnected || from === to) return;
    this.isMovingFocus = true;
    if (isTextField(to)) {
      selection.select(Boundary.before(to));
      if (byKeyboard && to.localName === 'input') to.select();
    } else if (editingHostOf(to) === to && !(to.contains(selection.anchorNode) && to.contains(selection.focusNode))) {
      context.pipeline.updateStyle();
      selection.select(boundaryOf(firstStopOf(to)));
    }
    this.isMovingFocus = false;
  }

  /** A field that loses the focus shows the start of its text again. */
  private rewind(editor: Element | undefined): void {
    const { layout } = this.context.pipeline;
    const box = editor && layout.tree.boxOf(editor);
    if (box?.rare.scroll) layout.scrollTo(box, { x: 0, y: 0 });
  }

  /** As in Chromium, an editing host takes the focus when the selection is put in it. */
  private followSelectionWithFocus(): void {
    const { anchorNode } = this.context.document.getSelection();
    const host = anchorNode && editingHostOf(anchorNode);
    if (host && !this.isMovingFocus && !host.contains(host.nodeDocument.focusedElement)) focusElement(host, { preventScroll: true });
  }

  private caretPositionAt(point: Point): CaretPosition | null {
    const { context, boxes } = this;
    context.pipeline.forceUpdate();
    const hit = boxes.hitAt(point);
    const field = fieldAround(hit && elementOfHit(hit));
    const found = hit && findPlace(context, hit, point, scopeOf(field));
    if (!found) return null;
    const { boundary, isUpstream } = found;
    const place = caretPlaceOf(stopAt(boundary, scopeOf(field) ?? (boundary.node.treeScope as Node)), isUpstream, context.view);
    const area = place && inViewport(spotAt(place.path, context.view), place.area);
    const getClientRect = (): DOMRect | null => area && new DOMRect(area.x, area.y, area.width, area.height);
    if (isTextField(field)) return { offsetNode: field, offset: ControlEditor.of(field).offsetOf(boundary), getClientRect };
    const seen = boundary.node.retargetedFor(context.document);
    const { node, offset } = seen === boundary.node ? boundary : Boundary.before(seen);
    return { offsetNode: node, offset, getClientRect };
  }
}
