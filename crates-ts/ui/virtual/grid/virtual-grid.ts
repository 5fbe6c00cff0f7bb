import { RinchError } from '../../../diagnostics/index.ts';
import type { ClipboardEvent, Event, HTMLElement, KeyboardEvent } from '../../../dom/index.ts';
import { type Bound, bound, withClass } from '../../components/props.ts';
import { onCleanup, usePage } from '../../reactive/scope.ts';
import { type Reactive, read, signal } from '../../reactive/signals.ts';
import { useStyles } from '../../theme/styles.ts';
import { bindProps } from '../../view/bind-props.ts';
import type { ClassValue, StyleValue } from '../../view/element-props.ts';
import { type Child, h } from '../../view/view.ts';
import { type Alignment, checkAlignment } from '../alignment.ts';
import { Feed } from '../feed.ts';
import { type Sequence, checkIndex, checkedSequence, checkedSize } from '../sequence.ts';
import { CellEditor } from './cell-editor.ts';
import type { CellAddress, GridColumn, GridSort } from './column.ts';
import { GridActions } from './grid-actions.ts';
import { pressGridKey } from './grid-keys.ts';
import { GridModel, type GridSetup } from './grid-model.ts';
import { gridPointerProps } from './grid-pointer.ts';
import { GridWindow } from './grid-window.ts';
import { GRID_STYLES } from './styles.ts';

/** Rows are numbered as they are shown. What these change shows in the next frame. */
export interface VirtualGridHandle<Row> {
  /** The element that scrolls and has the focus. */
  readonly element: HTMLElement;
  rowAt(row: number): Row;
  scrollToCell(row: number, column: number, align?: Alignment): void;
  /** Makes the cell the active one, as a click does. */
  selectCell(row: number, column: number): void;
  setExpanded(row: number, isExpanded: boolean): void;
}

export interface VirtualGridProps<Row> {
  readonly rows: Reactive<Sequence<Row>>;
  readonly columns: Reactive<Sequence<GridColumn<Row>>>;
  /** Tells a row from its siblings when `rows` changes; by default, its identity does. */
  readonly key?: (row: Row) => unknown;
  /** Makes the grid a tree. It is asked again when `rows` changes. */
  readonly subRows?: (row: Row) => Sequence<Row> | null | undefined;
  readonly rowHeight?: number;
  /** For a column without a width of its own. */
  readonly columnWidth?: number;
  /** How many columns stay at the left edge. */
  readonly pinnedColumns?: number;
  readonly header?: boolean;
  readonly sort?: Bound<GridSort | null>;
  readonly onSort?: (sort: GridSort | null) => unknown;
  /** The user has gone to a cell. */
  readonly onSelect?: (row: Row, address: CellAddress) => unknown;
  /** Enter or a double click, where that neither edits nor opens anything. */
  readonly onActivate?: (row: Row, address: CellAddress) => unknown;
  readonly ref?: (handle: VirtualGridHandle<Row>) => unknown;
  readonly 'aria-label'?: Reactive<string>;
  readonly 'aria-labelledby'?: string;
  readonly id?: string;
  readonly class?: ClassValue;
  readonly style?: StyleValue;
}

function setupOf<Row>(props: VirtualGridProps<Row>): GridSetup<Row> {
  const { key = (row) => row, subRows, rowHeight = 30, columnWidth = 140, pinnedColumns = 0, header = true } = props;
  if (!Number.isInteger(pinnedColumns) || pinnedColumns < 0) {
    throw new RinchError('invalid-view', `pinnedColumns must be a number of columns, not ${JSON.stringify(pinnedColumns)}`);
  }
  return {
    keyOf: key,
    subRowsOf: subRows,
    rowHeight: checkedSize('rowHeight', rowHeight),
    headerHeight: header ? rowHeight : 0,
    columnWidth: checkedSize('columnWidth', columnWidth),
    pinnedColumns,
  };
}

function checkedSort(sort: GridSort | null): GridSort | null {
  if (sort === null) return sort;
  if (Number.isInteger(sort.column) && sort.column >= 0 && ['ascending', 'descending'].includes(sort.direction)) return sort;
  throw new RinchError('invalid-view', `sort must be null, or { column: an index, direction }; not ${JSON.stringify(sort)}`);
}

/** A table, or a tree, that builds only the cells that show, along both axes. */
export function VirtualGrid<Row>(props: VirtualGridProps<Row>): Child {
  useStyles('virtual-grid', GRID_STYLES);
  const [sort, setSort] = bound(props.sort ?? null, props.onSort);
  const model = new GridModel(setupOf(props), {
    rows: new Feed(() => checkedSequence('`rows` of a VirtualGrid', read(props.rows))),
    columns: new Feed(() => checkedSequence('`columns` of a VirtualGrid', read(props.columns))),
    sort: new Feed(() => checkedSort(sort())),
  }, usePage().perf);
  const notice = signal('');

  const start = (scroller: HTMLElement): void => {
    const window = new GridWindow(scroller, model);
    const editor = new CellEditor(model, window, notice);
    const actions = new GridActions(model, window, editor, notice, { setSort, onSelect: props.onSelect, onActivate: props.onActivate });
    listenToUser(actions);
    props.ref?.(handleOf(actions));
  };

  const { headerHeight } = model.setup;
  return h('div', { id: props.id, class: withClass('rinch-grid', props.class), style: props.style },
    h('div', {
      class: 'rinch-grid-scroller',
      role: props.subRows ? 'treegrid' : 'grid',
      tabindex: 0,
      'aria-multiselectable': true,
      'aria-label': props['aria-label'],
      'aria-labelledby': props['aria-labelledby'],
      ref: start,
    },
    headerHeight > 0 && h('div', { class: 'rinch-grid-header', style: { height: `${headerHeight}px` } }),
    h('div', { class: 'rinch-grid-body', role: 'rowgroup' })),
    h('div', { class: 'rinch-grid-notice', role: 'alert', hidden: () => notice() === '' }, notice));
}

function listenToUser<Row>(actions: GridActions<Row>): void {
  const { model, window } = actions;
  const { scroller } = window;
  const document = scroller.nodeDocument;
  const enter = (): void => {
    model.catchUp();
    if (model.active) return;
    const { scrollLeft, scrollTop } = scroller;
    model.moveTo({ row: Math.ceil(scrollTop / model.setup.rowHeight), column: model.columns.indexAt(0, scrollLeft) });
    window.sync.request();
  };
  bindProps(scroller, {
    ...gridPointerProps(actions),
    onFocus: enter,
    onKeyDown(event: KeyboardEvent) {
      if (event.target !== scroller || event.defaultPrevented) return;
      enter();
      if (!actions.editor.commit()) {
        if (event.key !== 'Tab') actions.editor.refocus();
      } else if (pressGridKey(actions, event)) event.preventDefault();
    },
  });
  // The event's target is where the text selection lies, which may be anywhere.
  const copy = (event: Event): void => {
    if (document.activeElement !== scroller) return;
    model.catchUp();
    actions.copy(event as ClipboardEvent);
  };
  document.addEventListener('copy', copy);
  onCleanup(() => document.removeEventListener('copy', copy));
}

function handleOf<Row>(actions: GridActions<Row>): VirtualGridHandle<Row> {
  const { model, window, editor } = actions;
  const check = (row: number, column?: number): void => {
    model.catchUp();
    checkIndex('row', row, model.rows.length);
    if (column !== undefined) checkIndex('column', column, model.columns.length);
  };
  return {
    element: window.scroller,
    rowAt(row) {
      check(row);
      return model.rows.at(row).row;
    },
    scrollToCell(row, column, align = 'nearest') {
      check(row, column ?? NaN);
      checkAlignment(align);
      window.reveal({ row, column }, align);
    },
    selectCell(row, column) {
      check(row, column ?? NaN);
      if (editor.commit()) actions.select({ row, column });
    },
    setExpanded(row, isExpanded) {
      check(row);
      model.setExpanded(row, isExpanded);
      window.sync.request();
    },
  };
}
