// `npm run bench` runs every benchmark, and `npm run bench -- NAME…` those that are named.
import { cpus } from 'node:os';
import { benchChanges } from './changes.ts';
import { benchStartUp } from './start-up.ts';

const BENCHMARKS = new Map([['changes', benchChanges], ['start-up', benchStartUp]]);

const names = process.argv.length > 2 ? process.argv.slice(2) : [...BENCHMARKS.keys()];
const unknown = names.find((name) => !BENCHMARKS.has(name));
if (unknown !== undefined) {
  console.error(`there is no benchmark "${unknown}": there are ${[...BENCHMARKS.keys()].join(', ')}`);
  process.exit(1);
}
console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}`);
for (const name of names) {
  console.log(`\n${name}`);
  await BENCHMARKS.get(name)?.();
}
