// https://www.w3.org/WAI/ARIA/apg/patterns/grid/ and https://www.w3.org/WAI/ARIA/apg/patterns/treegrid/
import type { KeyboardEvent } from '../../../dom/index.ts';
import { type CellAddress, HEADER_ROW } from './column.ts';
import type { GridActions } from './grid-actions.ts';

const RESIZE_STEP = 10;

/** With Control, a key goes all the way. */
function destinationOf(key: string, isFar: boolean, { row, column }: CellAddress, rowsInPage: number): CellAddress | null {
  const step = isFar ? Infinity : 1;
  const topRow = Math.min(row, 0);
  switch (key) {
    case 'ArrowUp': return { row: isFar ? topRow : row - 1, column };
    case 'ArrowDown': return { row: row + step, column };
    case 'ArrowLeft': return { row, column: column - step };
    case 'ArrowRight': return { row, column: column + step };
    case 'PageUp': return { row: Math.max(topRow, row - rowsInPage), column };
    case 'PageDown': return { row: row + rowsInPage, column };
    case 'Home': return { row: isFar ? 0 : row, column: 0 };
    case 'End': return { row: isFar ? Infinity : row, column: Infinity };
    default: return null;
  }
}

/** In the first column, Right opens a row and Left closes it or goes to its parent. Says whether the key was used. */
function pressTreeKey<Row>(actions: GridActions<Row>, key: string, { row, column }: CellAddress): boolean {
  const { rows, columns } = actions.model;
  if (column !== 0 || row === HEADER_ROW || (key !== 'ArrowLeft' && key !== 'ArrowRight')) return false;
  const place = rows.at(row);
  const isExpanded = rows.isExpanded(place);
  if (isExpanded === (key === 'ArrowLeft')) actions.toggle(row);
  else if (key === 'ArrowLeft' && place.branch.parent) actions.select({ row: rows.indexOf(place.branch.parent), column });
  else if (isExpanded && columns.length === 1) actions.select({ row: row + 1, column });
  else return false;
  return true;
}

/** Says whether the key was used. */
export function pressGridKey<Row>(actions: GridActions<Row>, { key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const { model: { active, corner, columns }, window, editor } = actions;
  if (!active || !corner) return false;
  const isCommand = (ctrlKey || metaKey) && !altKey;
  const isHeader = active.row === HEADER_ROW;
  if (key !== ' ' && [...key].length === 1 && !isCommand && ctrlKey === altKey) {
    // The character goes on to the field.
    editor.open();
    return false;
  }
  if (altKey) return false;
  if (!shiftKey && !isCommand && pressTreeKey(actions, key, active)) return true;

  // In one column, Home and End have only rows to go to.
  const isFar = isCommand || (columns.length === 1 && (key === 'Home' || key === 'End'));
  const destination = destinationOf(key, isFar, shiftKey ? corner : active, window.rowsInPage);
  if (isHeader && shiftKey && (key === 'ArrowLeft' || key === 'ArrowRight')) {
    actions.resize(active.column, columns.widthOf(active.column) + (key === 'ArrowLeft' ? -RESIZE_STEP : RESIZE_STEP));
  } else if (destination && shiftKey) actions.extend(destination);
  else if (destination) actions.select(destination);
  else if (isCommand && key.toLowerCase() === 'a') actions.selectAll();
  else if (key === 'Enter' || key === ' ') actions.activate();
  else if (key === 'Escape' && (corner.row !== active.row || corner.column !== active.column)) actions.select(active);
  else return key === 'F2' && editor.open();
  return true;
}
