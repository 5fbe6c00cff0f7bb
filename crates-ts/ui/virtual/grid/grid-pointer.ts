import type { Element, MouseEvent, PointerEvent } from '../../../dom/index.ts';
import { drag } from '../../components/drag.ts';
import type { ElementProps } from '../../view/element-props.ts';
import { type CellAddress, HEADER_ROW } from './column.ts';
import type { GridActions } from './grid-actions.ts';

const CONTROLS = 'a[href], button, input, select, textarea, label, [contenteditable]';

/** What a press is on. */
interface Press {
  readonly part: 'cell' | 'toggle' | 'header' | 'resizer';
  readonly address: CellAddress;
  readonly x: number;
  readonly y: number;
}

function pressOf<Row>({ window, model }: GridActions<Row>, { target, clientX: x, clientY: y }: MouseEvent): Press | null {
  const element = target as Element;
  const cell = element.closest('.rinch-grid-cell');
  if (!cell || cell.contains(element.closest(CONTROLS))) return null;
  const row = Number(cell.parentElement?.getAttribute('aria-rowindex')) - 1 + model.firstRow;
  const address = { row, column: Number(cell.getAttribute('aria-colindex')) - 1 };
  if (window.cellAt(address)?.element !== cell || row >= model.rows.length || address.column >= model.columns.length) return null;
  if (row === HEADER_ROW) return { part: element.matches('.rinch-grid-resizer') ? 'resizer' : 'header', address, x, y };
  return { part: element.matches('.rinch-grid-toggle') ? 'toggle' : 'cell', address, x, y };
}

/** The pointer's handlers for the whole grid. Cells come and go during a drag, so it is the grid that captures the pointer. */
export function gridPointerProps<Row>(actions: GridActions<Row>): ElementProps<'div'> {
  const { model, window, editor } = actions;
  let press: Press | null = null;
  let startWidth = 0;

  const handlers = drag({
    onMove({ dx, dy }) {
      model.catchUp();
      if (press?.part === 'resizer') actions.resize(press.address.column, startWidth + dx);
      else if (press?.part === 'cell') actions.extend(dx === 0 && dy === 0 ? press.address : window.addressAt(press.x + dx, press.y + dy));
    },
    onEnd({ dx, dy, isCancelled }) {
      const isClick = !isCancelled && Math.hypot(dx, dy) < model.setup.headerHeight / 2;
      if (press?.part === 'header' && isClick) actions.sortBy(press.address.column);
    },
  });

  const onPointerDown = (event: PointerEvent): void => {
    model.catchUp();
    press = event.button === 0 ? pressOf(actions, event) : null;
    if (!press) return;
    if (!editor.commit()) {
      press = null;
      return editor.refocus();
    }
    const { part, address } = press;
    if (part === 'resizer') startWidth = model.columns.widthOf(address.column);
    else if (part === 'cell' && event.shiftKey) actions.extend(address);
    else if (part !== 'header') actions.select(address);
    if (part === 'toggle') actions.toggle(address.row);
    handlers.onPointerDown(event);
  };

  return {
    onPointerDown,
    onPointerMove: handlers.onPointerMove,
    onPointerUp: handlers.onPointerUp,
    onLostPointerCapture: handlers.onLostPointerCapture,
    onMouseDown(event) {
      handlers.onMouseDown(event);
      // The focus stays with a text that was refused.
      if (pressOf(actions, event)) event.preventDefault();
    },
    onDblClick() {
      if (press?.part === 'cell') actions.activate();
    },
  };
}
