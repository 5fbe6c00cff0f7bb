export * from './diagnostics.ts';
export * from './error.ts';
export * from './limits.ts';
