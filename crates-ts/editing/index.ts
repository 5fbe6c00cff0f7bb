export { ControlTrees } from './trees/control-trees.ts';
export type { Gesture } from './widgets/gesture.ts';
export { Widgets } from './widgets/widgets.ts';
