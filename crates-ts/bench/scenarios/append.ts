import { listChange } from './list.ts';

export default listChange({
  prepare: ({ spare }) => spare.remove(),
  change: ({ list, spare }) => list.append(spare),
  didWork: (frame, { list, spare }) => list.lastChild === spare && frame.get('boxes_built') > 0,
});
