export * from './api.ts';
export { BACKENDS } from './open-window.ts';
export { showFile } from './show-file.ts';
