export * from './display/index.ts';
export * from './svg/index.ts';
export { paintShadowAndBackground } from './decorations/index.ts';
