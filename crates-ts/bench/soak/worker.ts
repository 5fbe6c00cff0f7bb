// Runs one scenario, and prints its heaps after the warm-up and at the end.
import { setImmediate as nextTask } from 'node:timers/promises';
import { type Heaps, measureHeaps, watchWasmMemories } from './heaps.ts';
import { SCENARIOS } from './scenarios.ts';

/** A server or a window returns to its event loop, where finalizers run. */
const STEPS_IN_A_TASK = 10;

watchWasmMemories();
const { warmUp, steps, start } = SCENARIOS[process.argv[2]];
const run = await start();
const heaps: Heaps[] = [];
for (let step = 1; step <= warmUp + steps; step++) {
  await run(step);
  if (step % STEPS_IN_A_TASK === 0) await nextTask();
  if (step === warmUp || step === warmUp + steps) heaps.push(await measureHeaps());
}
console.log(JSON.stringify(heaps));
