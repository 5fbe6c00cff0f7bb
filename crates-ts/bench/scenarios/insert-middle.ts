import { listChange } from './list.ts';

export default listChange({
  prepare: ({ spare }) => spare.remove(),
  change: ({ middle, spare }) => middle.before(spare),
  didWork: (frame, { middle, spare }) => middle.previousSibling === spare && frame.get('boxes_built') > 0,
});
