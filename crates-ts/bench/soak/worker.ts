// Runs one scenario, and prints the most that each heap held during the warm-up, and after it.
// Peaks are compared, since a cache that empties itself when it is full has no level to come to.
import { setImmediate as nextTask } from 'node:timers/promises';
import { type Heaps, measureHeaps, watchWasmMemories } from './heaps.ts';
import { SCENARIOS } from './scenarios.ts';

/** A server or a window returns to its event loop, where finalizers run. */
const STEPS_IN_A_TASK = 10;
const SAMPLES = 20;

watchWasmMemories();
const { warmUp, steps, start } = SCENARIOS[process.argv[2]];
const run = await start();
const peaks: Heaps[] = [{}, {}];
for (let step = 1; step <= warmUp + steps; step++) {
  await run(step);
  if (step % STEPS_IN_A_TASK === 0) await nextTask();
  if (step % (steps / SAMPLES) !== 0) continue;
  const peak = peaks[step <= warmUp ? 0 : 1];
  for (const [name, bytes] of Object.entries(await measureHeaps())) peak[name] = Math.max(peak[name] ?? 0, bytes);
}
console.log(JSON.stringify(peaks));
