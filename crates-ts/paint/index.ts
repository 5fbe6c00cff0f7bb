export * from './display/index.ts';
export * from './svg/index.ts';
export * from './decorations/index.ts';
export * from './effects/index.ts';
export { findDamage } from './damage/find-damage.ts';
export { type Hit, elementOfHit, hitTest } from './hit/hit-test.ts';
export { type Scene, paintArea } from './order/display-painter.ts';
export type { ScrollAxis } from './order/scrollbars.ts';
export { Spot } from './order/spot.ts';
