export * from './allowance.ts';
export type * from './brush.ts';
export * from './display-item.ts';
export type * from './paint-context.ts';
export * from './path-contains.ts';
export * from './path.ts';
export * from './shape.ts';
export * from './snapping.ts';
