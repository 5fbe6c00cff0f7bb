export * from './diagnostics.ts';
export * from './error.ts';
