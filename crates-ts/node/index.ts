export * from './api.ts';
export { fileError } from './file-errors.ts';
export { FileRoot } from './file-root.ts';
export { UNNAMED_DOCUMENT } from './node-host.ts';
export { DEFAULT_MAX_BYTES, DEFAULT_TIMEOUT } from './network/guarded-fetch.ts';
export { checkOptions } from './options.ts';
export { toPng } from './to-png.ts';
export { writeWholeFile } from './whole-file.ts';
export { printToStandardError } from './standard-error.ts';
