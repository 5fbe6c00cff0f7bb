import type { HTMLInputElement, KeyboardEvent } from '../../../dom/index.ts';
import { Scope } from '../../reactive/scope.ts';
import type { Signal } from '../../reactive/signals.ts';
import { build } from '../../view/build.ts';
import { h } from '../../view/view.ts';
import { holdsFocus } from '../slots.ts';
import { type GridColumn, HEADER_ROW, cellText } from './column.ts';
import type { GridModel } from './grid-model.ts';
import type { GridRow } from './grid-row.ts';
import type { GridWindow } from './grid-window.ts';
import type { RowPlace } from './row-tree.ts';

interface Edit<Row> {
  readonly input: HTMLInputElement;
  readonly scope: Scope;
  readonly row: GridRow<Row>;
  readonly column: GridColumn<Row>;
  /** As the field first held it: a field has no line breaks, and looking into a cell must not take them out. */
  readonly original: string;
}

/** The text field that lies over the active cell while it is edited. */
export class CellEditor<Row> {
  private edit: Edit<Row> | null = null;

  constructor(private readonly model: GridModel<Row>, private readonly window: GridWindow<Row>, private readonly notice: Signal<string>) {
    window.onColumnsChange = () => this.commit();
  }

  /** Says whether the active cell can be edited. Its text starts out selected, so typing replaces it. */
  open(): boolean {
    const { model: { active, columns }, window } = this;
    if (this.edit) return true;
    if (!active || active.row === HEADER_ROW || !columns.at(active.column).edit) return false;
    window.reveal(active);
    window.sync.run();
    const [row, cell, column] = [window.rowAt(active.row), window.cellAt(active), columns.at(active.column)];
    if (!row || !cell) return false;

    const scope = new Scope(cell.scope);
    const input = scope.run(() => build(h('input', {
      class: 'rinch-grid-editor',
      'aria-label': column.title,
      value: cellText(column, (row.place as RowPlace<Row>).row),
      onKeyDown: (event) => this.pressKey(event),
      onBlur: () => this.commit(),
    }), cell.element, null)) as HTMLInputElement;
    this.edit = { input, scope, row, column, original: input.value };
    scope.onCleanup(() => this.removeField(input));
    window.keepsActiveCell = true;
    input.focus({ preventScroll: true });
    input.select();
    return true;
  }

  /** Says whether editing is over. A refused text stays in its field, with the reason shown. */
  commit(): boolean {
    if (!this.edit) return true;
    const { input, scope, row, column, original } = this.edit;
    if (input.value !== original) {
      try {
        column.edit?.((row.place as RowPlace<Row>).row, input.value);
      } catch (error) {
        input.setAttribute('aria-invalid', 'true');
        this.notice.set(error instanceof Error ? error.message : String(error));
        return false;
      }
      row.reread();
    }
    scope.dispose();
    return true;
  }

  /** Takes the user back to a text that was refused. */
  refocus(): void {
    this.edit?.input.focus({ preventScroll: true });
    this.window.reveal(this.model.active);
  }

  private removeField(input: HTMLInputElement): void {
    const { window } = this;
    this.edit = null;
    this.notice.set('');
    window.keepsActiveCell = false;
    if (holdsFocus(input)) window.scroller.focus({ preventScroll: true });
    input.remove();
    window.sync.request();
  }

  private pressKey(event: KeyboardEvent): void {
    const { model, window } = this;
    const { key, shiftKey, isComposing } = event;
    if (isComposing || !['Enter', 'Tab', 'Escape'].includes(key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (key === 'Escape') return this.edit?.scope.dispose();
    model.catchUp();
    if (!this.commit() || !model.active) return;
    const { row, column } = model.active;
    const step = shiftKey ? -1 : 1;
    model.moveTo(key === 'Enter' ? { row: Math.max(0, row + step), column } : { row, column: column + step });
    window.reveal(model.active);
  }
}
