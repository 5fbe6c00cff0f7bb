export * from './clamp.ts';
export * from './matrix.ts';
export * from './rect.ts';
export * from './rgba.ts';
