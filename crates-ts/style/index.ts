export * from './computed/index.ts';
export * from './properties/index.ts';
export { interpolateColors } from './values/index.ts';
export { inheritFrom } from './cascade/inspection.ts';
export { pseudoStyleOf, styleOf } from './cascade/node-style.ts';
export { StyleEngine } from './style-engine.ts';
export type * from './style-host.ts';
