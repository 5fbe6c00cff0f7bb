import {
  Boundary, type Element, Event, type Node, type Range, editingHostOf, fireEvent, flatAncestors, isActuallyDisabled, isShadowRoot,
} from '../../dom/index.ts';
import {
  ControlEditor, type Found, type SelectionHolder, type Span, boundaryOf, endOf, foundAt, isTextField, nearestIn, pathOfElement,
  spanBetween, spotAt, startOf, stopAt, userSelectOf, wordAround,
} from '../../editing/index.ts';
import { type Point, mapPoint } from '../../geometry/index.ts';
import { isWidgetElement } from '../../layout/index.ts';
import { type Hit, type Spot, elementOfHit } from '../../paint/index.ts';
import type { TextContext } from './text-context.ts';

interface Drag {
  /** The field or the editing host that it began in. */
  readonly editor: Element | null;
  readonly clickCount: number;
  /** What the press selected, as a range so that it follows changes. */
  readonly origin: Range;
}

export function fieldAround(element: Element | null): Element | null {
  const scope = element?.treeScope ?? null;
  const host = isShadowRoot(scope) && scope.isInternal ? scope.host : element;
  return isTextField(host) ? host : null;
}

/** The place nearest to a point, in the box that was hit, or in `within`. It uses the present layout, which may be newer than the hit. */
export function findPlace({ pipeline, view }: TextContext, hit: Hit | null, point: Point, within: Element | null): Found | null {
  pipeline.update();
  const isInside = !within || within.contains(hit && elementOfHit(hit));
  for (let spot: Spot | null = isInside ? (hit?.spot ?? null) : null; spot; spot = spot.parent) {
    const { type, box } = spot.fragment;
    const [path] = type === 'box' ? pipeline.layout.locate(box) : [];
    const found = path && nearestIn(spotAt(path, view), point, within);
    if (found) return found;
  }
  const path = within ? pathOfElement(within, view) : [{ fragment: pipeline.layout.root, x: 0, y: 0 }];
  const block = path?.slice(0, path.findLastIndex(({ fragment }) => fragment.type === 'box') + 1);
  return (block && nearestIn(spotAt(block, view), point, within)) ?? (within && foundAt(Boundary.startOf(within)));
}

/** Selection with the pointer: a press, a drag, and the words and paragraphs of double and triple clicks. */
export class PointerSelection {
  private readonly context: TextContext;
  private drag: Drag | null = null;
  /** A move that waits for the next layout, so that many moves in one frame cost one. */
  private pending: { readonly hit: Hit | null; readonly point: Point } | null = null;

  constructor(context: TextContext) {
    this.context = context;
  }

  get isWaiting(): boolean {
    return this.pending !== null;
  }

  press(hit: Hit, clickCount: number, extend: boolean): void {
    const { context } = this;
    const { spot: { frame, x, y }, local } = hit;
    const element = elementOfHit(hit) ?? context.document.documentElement;
    const field = fieldAround(element);
    this.release();
    context.pipeline.updateStyle();
    if (!element?.isConnected || !startsSelection(element, field)) return;
    let editor = field ?? editingHostOf(element);
    const point = mapPoint(frame.plane.toViewport, x + local.x, y + local.y);
    const found = findPlace(context, hit, point, scopeOf(editor));
    if (!found) return;
    // A press beside an editor does not enter it.
    const beside = editor ? null : editingHostOf(found.boundary.node);
    const place = beside ? foundAt(found.isUpstream ? Boundary.after(beside) : Boundary.before(beside)) : found;
    const { node } = place.boundary;
    if (!fireEvent(field ?? node, new Event('selectstart', { bubbles: true, cancelable: true })) || !isIntact(place.boundary)) return;
    const current = extend ? context.currentHolder() : null;
    const isExtensible = current !== null && (!field || context.editor?.element === field);
    if (isExtensible) editor = context.editor?.element ?? null;
    const origin = isExtensible ? { start: current.anchor, end: current.anchor } : this.unitAround(place, editor, clickCount);
    const range = context.document.createRange();
    range.setBoundaries(origin.start, origin.end);
    this.drag = { editor, clickCount, origin: range };
    if (isExtensible) this.extendTo(hit, point);
    else context.select(this.holderOf(editor), origin.start, origin.end, place.isUpstream || clickCount > 1);
  }

  move(hit: Hit | null, point: Point): void {
    if (!this.drag) return;
    this.pending = { hit, point };
    if (!this.context.pipeline.needsUpdate) this.flush();
  }

  flush(): void {
    const { pending } = this;
    this.pending = null;
    if (pending) this.extendTo(pending.hit, pending.point);
  }

  release(): void {
    this.flush();
    this.drag?.origin.release();
    this.drag = null;
  }

  private extendTo(hit: Hit | null, point: Point): void {
    const { context, drag } = this;
    context.pipeline.updateStyle();
    if (!drag || !drag.origin.start.node.isConnected || (drag.editor && !scopeOf(drag.editor)?.contains(drag.origin.start.node))) return;
    const { editor, clickCount, origin } = drag;
    const found = findPlace(context, hit, point, scopeOf(editor));
    const place = found && inTreeOf(origin.start.node, found);
    if (!place) return;
    const { start, end } = this.unitAround(place, editor, clickCount);
    const isBackward = start.compare(origin.start) < 0;
    const focus = isBackward ? start : end.compare(origin.end) > 0 ? end : origin.end;
    context.select(this.holderOf(editor), isBackward ? origin.end : origin.start, focus, place.isUpstream);
    if (editor) context.revealFocus();
  }

  private holderOf(editor: Element | null): Pick<SelectionHolder, 'select'> {
    return isTextField(editor) ? ControlEditor.of(editor) : this.context.document.getSelection();
  }

  private unitAround({ boundary, isPointBefore }: Found, editor: Element | null, clickCount: number): Span {
    this.context.pipeline.updateStyle();
    const { value, element } = userSelectOf(boundary.node);
    if (value === 'all' && element) return { start: Boundary.startOf(element), end: Boundary.endOf(element) };
    const stop = stopAt(boundary, scopeOf(editor) ?? (boundary.node.treeScope as Node));
    const { passage, index } = stop;
    if (clickCount === 1) return editor ? { start: boundaryOf(stop), end: boundaryOf(stop) } : { start: boundary, end: boundary };
    if (clickCount > 2 || (isTextField(editor) && ControlEditor.of(editor).isSecret)) return spanBetween(startOf(passage), endOf(passage));
    return spanBetween(...wordAround({ passage, index: isPointBefore ? Math.max(0, index - 1) : index }));
  }
}

export const scopeOf = (editor: Element | null): Element | null => (isTextField(editor) ? ControlEditor.of(editor).scope : editor);

/** A press on a button leaves the selection alone, which is what a toolbar relies on. */
function startsSelection(element: Element, field: Element | null): boolean {
  if (field) return !isActuallyDisabled(field) && !element.pseudoName?.endsWith('button');
  const isInControl = [...flatAncestors(element)].some((each) => isWidgetElement(each) && !editingHostOf(each));
  return !isInControl && userSelectOf(element).value !== 'none';
}

function isIntact({ node, childBefore, textOffset }: Boundary): boolean {
  return node.isConnected && textOffset <= (node.nodeValue?.length ?? 0) && (!childBefore || childBefore.parentNode === node);
}

/** A selection stays in one tree: a place in a shadow tree below it stands for the host. */
function inTreeOf(origin: Node, found: Found): Found | null {
  const { node } = found.boundary;
  const seen = node.retargetedFor(origin);
  if (seen.treeScope !== origin.treeScope) return null;
  return seen === node ? found : foundAt(found.isUpstream ? Boundary.after(seen) : Boundary.before(seen));
}
