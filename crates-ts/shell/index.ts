export * from './api.ts';
export { BACKENDS } from './open-window.ts';
export { showFile } from './show-file.ts';
export { DebugClient, type Wait } from './debug-client.ts';
export { type AppEntry, DebugRegistry } from './debug-registry.ts';
