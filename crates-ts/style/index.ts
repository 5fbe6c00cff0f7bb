export * from './computed/index.ts';
export * from './properties/index.ts';
export { interpolateColors } from './values/index.ts';
export { StyleEngine, pseudoStyleOf, styleOf } from './style-engine.ts';
export type * from './style-host.ts';
