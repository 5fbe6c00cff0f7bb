export { Animation } from './animation.ts';
export { CSSAnimation } from './css-animation.ts';
export { CSSTransition } from './css-transition.ts';
export { KeyframeEffect } from './keyframe-effect.ts';
export { Influence, influenceOf, isFading, isMoving, reachOf } from './reach.ts';
export type { AnimatedTarget } from './target.ts';
export type { Timeline } from './timeline.ts';
