import { listChange } from './list.ts';

export default listChange({
  prepare: ({ list, spare }) => list.append(spare),
  change: ({ spare }) => spare.remove(),
  didWork: (frame, { spare }) => !spare.isConnected && frame.get('boxes_laid_out') > 0,
});
