import { openList } from './list.ts';
import { type Scenario, VIEWPORT } from './scenario.ts';

/** The whole viewport is painted again, with no style or layout. */
export default {
  reach: 'all',
  async open(rows) {
    const { page } = await openList(rows);
    return {
      page,
      change: () => page.invalidate(),
      didWork: (frame) => frame.get('repainted_px') === VIEWPORT.width * VIEWPORT.height,
    };
  },
} satisfies Scenario;
