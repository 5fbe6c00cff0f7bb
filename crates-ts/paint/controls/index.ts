import type { Fragment } from '../../layout/index.ts';
import type { DisplayItem, PaintContext } from '../display/index.ts';

export function paintControl(_fragment: Fragment, _x: number, _y: number, _context: PaintContext, _out: DisplayItem[]): boolean {
  return false;
}
