import type { Element, Event, HTMLElement, KeyboardEvent, MouseEvent, PointerEvent } from '../../dom/index.ts';
import { Scope } from '../reactive/scope.ts';
import { batch } from '../reactive/signals.ts';

/** From where the drag began, in CSS pixels. */
export interface DragOffset {
  readonly dx: number;
  readonly dy: number;
}

export interface DragOptions {
  readonly onStart?: () => unknown;
  readonly onMove: (offset: DragOffset) => unknown;
  /** A cancelled drag has first moved back to where it began. */
  readonly onEnd?: (end: DragOffset & { readonly isCancelled: boolean }) => unknown;
  /** How far an arrow key moves it while it has the focus. */
  readonly step?: number;
}

export interface DragHandlers {
  onPointerDown(event: PointerEvent): void;
  onMouseDown(event: MouseEvent): void;
  onPointerMove(event: PointerEvent): void;
  onPointerUp(event: PointerEvent): void;
  onLostPointerCapture(event: PointerEvent): void;
  onKeyDown(event: KeyboardEvent): void;
}

const AT_START: DragOffset = { dx: 0, dy: 0 };
const ARROWS = new Map([['ArrowLeft', [-1, 0]], ['ArrowRight', [1, 0]], ['ArrowUp', [0, -1]], ['ArrowDown', [0, 1]]]);
const CONTROLS = 'a[href], button, input, select, textarea, label, [contenteditable]';

/** The props that make an element a handle for dragging. It captures the pointer; Escape cancels. Controls inside it work as usual. */
export function drag({ onStart, onMove, onEnd, step = 10 }: DragOptions): DragHandlers {
  let active: { readonly handle: Element; readonly press: PointerEvent } | null = null;
  const offsetOf = ({ clientX, clientY }: PointerEvent, press: PointerEvent): DragOffset =>
    ({ dx: clientX - press.clientX, dy: clientY - press.clientY });

  const release = (): void => {
    if (!active) return;
    const { handle, press } = active;
    active = null;
    handle.nodeDocument.removeEventListener('keydown', cancelOnEscape, { capture: true });
    if (handle.hasPointerCapture(press.pointerId)) handle.releasePointerCapture(press.pointerId);
  };
  const cancel = (): void => {
    if (!active) return;
    release();
    onMove(AT_START);
    onEnd?.({ ...AT_START, isCancelled: true });
  };
  const cancelOnEscape = (event: Event): void => {
    if ((event as KeyboardEvent).key !== 'Escape') return;
    event.preventDefault();
    batch(cancel);
  };
  Scope.current?.onCleanup(release);

  return {
    onPointerDown(press) {
      const handle = press.currentTarget as Element;
      const control = (press.target as Element).closest(CONTROLS);
      if (press.button !== 0 || press.defaultPrevented || (control && !control.contains(handle))) return;
      release();
      active = { handle, press };
      handle.setPointerCapture(press.pointerId);
      handle.nodeDocument.addEventListener('keydown', cancelOnEscape, { capture: true });
      onStart?.();
    },
    // The default would also start to select text.
    onMouseDown(event) {
      if (!active) return;
      event.preventDefault();
      (active.handle as HTMLElement).focus({ preventScroll: true });
    },
    onPointerMove(event) {
      if (active) onMove(offsetOf(event, active.press));
    },
    onPointerUp(event) {
      if (!active) return;
      const offset = offsetOf(event, active.press);
      release();
      onEnd?.({ ...offset, isCancelled: false });
    },
    onLostPointerCapture(event) {
      if (event.target === active?.handle) cancel();
    },
    onKeyDown(event) {
      const direction = ARROWS.get(event.key);
      if (!direction || active || event.target !== event.currentTarget || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      const offset = { dx: direction[0] * step, dy: direction[1] * step };
      onStart?.();
      onMove(offset);
      onEnd?.({ ...offset, isCancelled: false });
    },
  };
}
