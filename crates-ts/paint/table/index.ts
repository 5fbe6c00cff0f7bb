import type { Rect } from '../../geometry/index.ts';
import type { Fragment } from '../../layout/index.ts';
import type { DisplayItem, PaintContext } from '../display/index.ts';

export function paintTablePartBackground(_fragment: Fragment, _x: number, _y: number, _context: PaintContext, _out: DisplayItem[]): void {}
export function paintCollapsedBorders(_table: Fragment, _x: number, _y: number, _context: PaintContext, _out: DisplayItem[]): void {}
export const paintsOwnBorder = (_fragment: Fragment): boolean => true;
export const hidesEmptyCell = (_fragment: Fragment): boolean => false;
export const tableInk = (fragment: Fragment): Rect => fragment.borderRect;
