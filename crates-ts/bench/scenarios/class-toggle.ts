import { listChange } from './list.ts';

export default listChange({
  change: ({ shown }) => shown.classList.toggle('selected'),
  didWork: (frame) => frame.get('elements_cascaded') > 0 && frame.get('repainted_px') > 0,
});
