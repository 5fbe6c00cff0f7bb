import { ROW_HEIGHT, openList } from './list.ts';
import type { Scenario } from './scenario.ts';

/** The pointer crosses from one row to the next, and both change colour. */
export default {
  reach: 'one',
  async open(rows) {
    const { page, shown } = await openList(rows, '.row:hover { background: #eef }');
    return {
      page,
      change: (turn) => page.mouse.move(400, (5.5 + (turn % 2)) * ROW_HEIGHT),
      didWork: (frame, turn) => shown.matches(':hover') === (turn % 2 === 0) && frame.get('repainted_px') > 0,
    };
  },
} satisfies Scenario;
