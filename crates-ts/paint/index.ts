export * from './display/index.ts';
export * from './svg/index.ts';
