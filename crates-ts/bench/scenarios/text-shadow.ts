import { openList } from './list.ts';
import type { Scenario } from './scenario.ts';

/** A row's text gets a shadow with a blur that no cache has seen. */
export default {
  reach: 'one',
  async open(rows) {
    const { page, shown } = await openList(rows);
    return {
      page,
      change: (turn) => shown.setAttribute('style', `text-shadow: 0 1px ${6 + turn / 4096}px #06c`),
      didWork: (frame) => frame.get('text_shadow_masks_rasterised') > 0,
    };
  },
} satisfies Scenario;
