import { ROW_HEIGHT, openList } from './list.ts';
import type { Scenario } from './scenario.ts';

/** The pointer moves within one row of a layout that it has been tested against before. */
export default {
  reach: 'one',
  async open(rows) {
    const { page, shown } = await openList(rows);
    return {
      page,
      change: (turn) => page.mouse.move(400 + (turn % 2), 5.5 * ROW_HEIGHT),
      didWork: (frame) => shown.matches(':hover') && frame.get('hit_tests') > 0,
    };
  },
} satisfies Scenario;
