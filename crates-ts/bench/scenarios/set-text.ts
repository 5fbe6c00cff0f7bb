import { listChange } from './list.ts';

export default listChange({
  change: ({ label }, turn) => (label.textContent = `Shipped ${100_000 + turn}`),
  didWork: (frame) => frame.get('words_shaped') > 0 && frame.get('repainted_px') > 0,
});
