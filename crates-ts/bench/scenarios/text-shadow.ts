import { openList } from './list.ts';
import type { Scenario } from './scenario.ts';

/** Masks are cached for the whole process, so this does not start again with each page. */
let blursUsed = 0;

/** A row's text gets a shadow with a blur that no cache has seen. */
export default {
  reach: 'one',
  async open(rows) {
    const { page, shown } = await openList(rows);
    return {
      page,
      change: () => shown.setAttribute('style', `text-shadow: 0 1px ${6 + blursUsed++ / 100_000}px #06c`),
      didWork: (frame) => frame.get('text_shadow_masks_rasterised') > 0,
    };
  },
} satisfies Scenario;
