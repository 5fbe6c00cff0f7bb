import { setImmediate as nextTask } from 'node:timers/promises';

/** In bytes, by name. */
export type Heaps = Record<string, number>;

interface Memory {
  readonly buffer: ArrayBuffer;
}

/** Node's types leave it out. */
declare const WebAssembly: {
  readonly Memory: new () => Memory;
  instantiate(...args: unknown[]): Promise<{ readonly instance: { readonly exports: object } }>;
};

/** Finalizers run in a task after the collection, and what they let go needs another. */
const COLLECTIONS = 4;
const BLANK_PAGE = Buffer.alloc(2 ** 16);
const memories: Memory[] = [];

/** To be called before any page opens: the libraries do not give out their memories. */
export function watchWasmMemories(): void {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    memories.push(...Object.values(result.instance.exports).filter((value) => value instanceof WebAssembly.Memory));
    return result;
  };
}

/** A module starts with more memory than it uses, which would hide a leak. So this finds the last page that was ever written. */
function highWaterMark({ buffer }: Memory): number {
  let end = buffer.byteLength;
  while (end > 0 && BLANK_PAGE.equals(new Uint8Array(buffer, end - BLANK_PAGE.length, BLANK_PAGE.length))) end -= BLANK_PAGE.length;
  return end;
}

export async function measureHeaps(): Promise<Heaps> {
  for (let round = 0; round < COLLECTIONS; round++) {
    await nextTask();
    (gc as NodeJS.GCFunction)();
  }
  if (memories.length === 0) throw new Error('no wasm memory was found');
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return { JavaScript: heapUsed, buffers: arrayBuffers, wasm: memories.reduce((sum, memory) => sum + highWaterMark(memory), 0) };
}
