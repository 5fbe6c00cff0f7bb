import { listChange } from './list.ts';

export default listChange({
  prepare: ({ spare }) => spare.remove(),
  change: ({ shown, spare }) => shown.before(spare),
  didWork: (frame) => frame.get('boxes_built') > 0 && frame.get('repainted_px') > 0,
});
