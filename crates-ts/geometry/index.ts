export * from './clamp.ts';
export * from './matrix.ts';
export * from './rect.ts';
export * from './rgba.ts';
export { firstIndexWhere, sameNumbers } from './numbers.ts';
