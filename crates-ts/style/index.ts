export * from './computed/index.ts';
