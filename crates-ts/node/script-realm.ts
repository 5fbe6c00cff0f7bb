import { Console } from 'node:console';
import { createContext, runInContext } from 'node:vm';
import type { OpenRealm } from '../page/index.ts';

/** What the web has, and Node implements. */
const WEB_GLOBALS = [
  'AbortController', 'AbortSignal', 'atob', 'Blob', 'btoa', 'crypto', 'DOMException', 'File', 'Headers', 'ReadableStream', 'Request',
  'Response', 'structuredClone', 'TextDecoder', 'TextEncoder', 'URL', 'URLSearchParams',
] as const;

/** By each open realm's `Promise.prototype`. It is weak, for a page may be dropped without being closed. */
const rejectionListeners = new WeakMap<object, (reason: unknown) => void>();
let openRealms = 0;

/** Node would end the process for a page's rejected promise. For any other, it still does. */
function routeRejection(reason: unknown, promise: Promise<unknown>): void {
  for (let prototype: object | null = promise; prototype; prototype = Object.getPrototypeOf(prototype) as object | null) {
    const listener = rejectionListeners.get(prototype);
    if (listener) return listener(reason);
  }
  if (process.listenerCount('unhandledRejection') === 1) throw reason;
}

/** It keeps each page's globals apart. It is no sandbox: any object of the DOM leads a script to Node's own `Function`. */
export const openRealm: OpenRealm = (window, onRejection) => {
  const context = createContext(window);
  const own = runInContext('this', context) as typeof globalThis;
  const define = (name: string, value: unknown): unknown =>
    Object.defineProperty(window, name, { value, writable: true, configurable: true });
  for (const name of Object.getOwnPropertyNames(own)) if (!(name in window)) define(name, Reflect.get(own, name));
  for (const name of WEB_GLOBALS) define(name, globalThis[name]);
  define('globalThis', window);
  // Standard output may be carrying a picture.
  define('console', new Console(process.stderr));
  if (openRealms++ === 0) process.on('unhandledRejection', routeRejection);
  const { prototype } = own.Promise;
  rejectionListeners.set(prototype, onRejection);
  return {
    evaluate: (code, { file, line = 1 }) => runInContext(code, context, { filename: file, lineOffset: line - 1 }),
    close(): void {
      // Node tells of a rejection only after the task that made it.
      setImmediate(() => {
        rejectionListeners.delete(prototype);
        if (--openRealms === 0) process.off('unhandledRejection', routeRejection);
      }).unref();
    },
  };
};
