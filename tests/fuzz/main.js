// `npm run fuzz`: the generated tests, for much longer and with a new seed.
import { randomInt } from 'node:crypto';
import { resolve } from 'node:path';
import { program } from 'commander';
import { startVitest } from 'vitest/node';

const wholeNumber = (text) => (/^[1-9]\d*$/.test(text) ? text : program.error(`error: ${text} is not a whole number above 0`));

program
  .name('fuzz')
  .argument('[filters...]', 'parts of the paths of the tests to run', ['tests/fuzz', 'tests/fresh', 'tests/explain/random'])
  .option('--seed <number>', 'repeats an earlier run', wholeNumber, String(randomInt(1, 2 ** 31)))
  .option('--scale <times>', 'how many times as many cases as in `npm test`', wholeNumber, '30')
  .option('--pages <folder>', 'real pages to change at random; it is their root', 'apps')
  .parse();

const { seed, scale, pages } = program.opts();
console.log(`--seed ${seed} --scale ${scale}`);
Object.assign(process.env, { FUZZ_SEED: seed, FUZZ_SCALE: scale, FUZZ_PAGES: resolve(pages) });
await startVitest('test', program.processedArgs[0], { run: true, reporters: ['verbose'], testTimeout: 120_000 * scale });
