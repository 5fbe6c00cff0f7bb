import { openList } from './list.ts';
import { type Scenario, VIEWPORT } from './scenario.ts';

/** The viewport grows or shrinks by one pixel. */
export default {
  reach: 'all',
  async open(rows) {
    const { page } = await openList(rows);
    return {
      page,
      change: (turn) => page.resize(VIEWPORT.width + 1 - (turn % 2), VIEWPORT.height),
      didWork: (frame) => frame.get('boxes_laid_out') > 0 && frame.get('repaint_full_resize') === 1,
    };
  },
} satisfies Scenario;
