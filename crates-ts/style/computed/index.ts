export * from './computed-style.ts';
export * from './inherited-groups.ts';
export * from './reset-groups.ts';
export * from './values.ts';
