import { openList } from './list.ts';
import type { Scenario } from './scenario.ts';

/** One notch down, then one up. */
export default {
  reach: 'one',
  async open(rows) {
    const { page, list } = await openList(rows);
    page.mouse.move(400, 300);
    return {
      page,
      change: (turn) => page.mouse.wheel(0, turn % 2 ? -100 : 100),
      didWork: (frame, turn) => list.scrollTop > 0 === (turn % 2 === 0) && frame.get('repainted_px') > 0,
    };
  },
} satisfies Scenario;
