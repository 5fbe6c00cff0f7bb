import { openList } from './list.ts';
import { type Scenario, VIEWPORT } from './scenario.ts';

/** More than a box remembers layouts for. */
const WIDTHS = 64;

/** The viewport grows by one pixel, to a width that no cache holds. */
export default {
  reach: 'all',
  async open(rows) {
    const { page } = await openList(rows);
    const widen = (pixels: number): void => page.resize(VIEWPORT.width + pixels, VIEWPORT.height);
    return {
      page,
      prepare: (turn) => widen(turn % WIDTHS),
      change: (turn) => widen((turn % WIDTHS) + 1),
      didWork: (frame) => frame.get('boxes_laid_out') >= rows && frame.get('repaint_full_resize') === 1,
    };
  },
} satisfies Scenario;
