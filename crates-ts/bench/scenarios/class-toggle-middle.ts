import { listChange } from './list.ts';

export default listChange({
  change: ({ middle }) => middle.classList.toggle('selected'),
  didWork: (frame) => frame.get('elements_cascaded') > 0,
});
