export { ControlTrees } from './trees/control-trees.ts';
