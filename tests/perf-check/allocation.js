import { GCProfiler, getHeapStatistics } from 'node:v8';

/**
 * What `bytesAllocatedBy` needs. An optimising compiler removes allocations at moments that vary, so there is none,
 * and the young generation is so large that no collection falls in a measurement.
 */
export const ALLOCATION_FLAGS = [
  '--predictable', '--hash-seed=1', '--random-seed=1', '--no-opt', '--no-flush-bytecode', '--no-lazy-feedback-allocation',
  '--no-allocation-site-pretenuring', '--expose-gc', '--min-semi-space-size=256', '--max-semi-space-size=256',
];

const bytesInUse = () => getHeapStatistics().used_heap_size + process.memoryUsage().arrayBuffers;

/** On the JavaScript heap and in array buffers, garbage included. */
export function bytesAllocatedBy(work) {
  // The second collection finishes freeing the array buffers that the first found.
  globalThis.gc();
  globalThis.gc();
  const profiler = new GCProfiler();
  profiler.start();
  const before = bytesInUse();
  work();
  const bytes = bytesInUse() - before;
  if (profiler.stop().statistics.length > 0) throw new Error('so much was allocated that a garbage collection spoiled the count');
  return bytes;
}
