// Runs under Callgrind, which starts a new count at each call of getPriority(). Its argument is the filter.
import { readSync, writeSync } from 'node:fs';
import { getPriority } from 'node:os';
import { loadRasterBackend } from '../../raster/index.ts';
import { loadTextBackend } from '../../text/index.ts';
import { SCENARIOS, takeTurn } from '../scenarios/index.ts';

const ROWS = { one: 500, all: 200 };
/** Even numbers, for many changes undo the one before. */
const WARM_UP_TURNS = { one: 20, all: 4 };
const COUNTED_TURNS = { one: 6, all: 2 };

function count(work: () => void): void {
  getPriority();
  work();
  getPriority();
}

// What the engine allocates must not depend on the time, for V8 hashes addresses in its caches. Nor may the two loads race.
let ticks = 0;
performance.now = Date.now = (): number => ticks++;
await loadTextBackend();
await loadRasterBackend();

const filter = new RegExp(process.argv[2]);
const trials = [];
for (const [name, scenario] of Object.entries(SCENARIOS).filter(([each]) => filter.test(each))) {
  const { reach } = scenario;
  const trial = await scenario.open(ROWS[reach]);
  for (let turn = 0; turn < WARM_UP_TURNS[reach]; turn++) takeTurn(name, trial, turn, (work) => work());
  trials.push({ name, reach, trial });
}

// So far Callgrind has only looked on, which is many times faster. The end of the input says that it now counts.
writeSync(1, `${JSON.stringify(trials.map(({ name, reach }) => ({ name, rows: ROWS[reach], turns: COUNTED_TURNS[reach] })))}\n`);
readSync(0, Buffer.alloc(1));

count(() => {});
for (const { name, reach, trial } of trials) {
  // The young generation is then empty, and so large that no collection falls in a count.
  globalThis.gc?.({ type: 'minor' });
  for (let turn = 0; turn < COUNTED_TURNS[reach]; turn++) takeTurn(name, trial, WARM_UP_TURNS[reach] + turn, count);
}
