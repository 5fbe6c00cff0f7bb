export * from './display/index.ts';
