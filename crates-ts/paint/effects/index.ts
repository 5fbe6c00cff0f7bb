export { applyEffects, hasEffects } from './apply-effects.ts';
export { hitsClipPath } from './clip-path.ts';
export { backdropReach, filterOutsets } from './filters.ts';
export { hasMask } from './mask.ts';
