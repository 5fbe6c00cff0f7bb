import { ROW_HEIGHT, openList } from './list.ts';
import type { Scenario } from './scenario.ts';

/** The pointer enters the page, and is the first to be tested against a new layout. */
export default {
  reach: 'one',
  async open(rows) {
    const { page, shown, label } = await openList(rows);
    return {
      page,
      prepare(turn) {
        page.mouse.leave();
        label.textContent = turn % 2 ? 'Packed' : 'Shipped';
      },
      change: () => page.mouse.move(400, 5.5 * ROW_HEIGHT),
      didWork: (frame) => shown.matches(':hover') && frame.get('hit_tests') > 0,
    };
  },
} satisfies Scenario;
