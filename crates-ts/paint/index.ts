export * from './display/index.ts';
export * from './svg/index.ts';
export * from './decorations/index.ts';
export * from './effects/index.ts';
