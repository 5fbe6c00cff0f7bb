export { applyEffects, hasEffects } from './apply-effects.ts';
export { hitsClipPath, resolveBasicShape } from './clip-path.ts';
export { backdropReach, filterOutsets, resolveFilters } from './filters.ts';
