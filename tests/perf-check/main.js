// npm run perf:check [-- [--update] [SCENE…]]
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Argument, program } from 'commander';
import { ALLOCATION_FLAGS } from './allocation.js';
import { SCENES } from './scenes.js';
import { SIZES, checkStructure } from './structure.js';

const HEADROOM = 1.1;
const PROJECT = resolve(import.meta.dirname, '../..');
const RUNTIME = `Node ${process.versions.node.split('.')[0]} on ${process.arch}`;

program
  .name('npm run perf:check --')
  .addArgument(new Argument('[scenes...]', 'the scenes to check (default: all)').choices(Object.keys(SCENES)))
  .option('--update', 'record the bytes that are allocated now, from which the ceilings follow')
  .parse();
const { update } = program.opts();
if (update && !['', '0', 'false'].includes(process.env.CI ?? '')) program.error('error: --update writes nothing where CI is set');

function checkAllocation(name) {
  const worker = resolve(import.meta.dirname, 'allocation-worker.js');
  const bytes = Number(execFileSync(process.execPath, [...ALLOCATION_FLAGS, worker, name], { encoding: 'utf8', stdio: 'pipe' }));
  const path = resolve(PROJECT, `baselines/allocation/${name}.json`);
  if (update) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `${JSON.stringify({ version: 1, note: `Measured with ${RUNTIME}.`, counters: { bytes_allocated: bytes } }, null, 2)}\n`);
  }
  if (!existsSync(path)) throw new Error('no ceiling is recorded: run npm run perf:check -- --update');
  const { note, counters: { bytes_allocated: recorded } } = JSON.parse(readFileSync(path, 'utf8'));
  const ceiling = Math.floor(recorded * HEADROOM);
  const failures = bytes > 0 && bytes <= ceiling ? [] : [`${bytes} bytes allocated with ${RUNTIME}, against a ceiling of ${ceiling}. ${note}`];
  return { allocation: { bytes, recorded, ceiling }, failures };
}

async function checkScene(name) {
  const { steps, failures } = await checkStructure(SCENES[name]);
  let allocation = null;
  try {
    const checked = checkAllocation(name);
    allocation = checked.allocation;
    failures.push(...checked.failures);
  } catch (error) {
    failures.push(`the allocation was not checked: ${error.message}`);
  }
  return { passed: failures.length === 0, failures, allocation, limits: SCENES[name].limits, steps };
}

const scenes = {};
for (const name of program.args.length > 0 ? program.args : Object.keys(SCENES)) {
  const { passed, failures, allocation } = (scenes[name] = await checkScene(name));
  const bytes = allocation ? `${allocation.bytes.toLocaleString('en')} bytes, ceiling ${allocation.ceiling.toLocaleString('en')}` : '';
  console.log(`${passed ? 'ok  ' : 'FAIL'} ${name.padEnd(7)} ${bytes}`);
  for (const failure of failures) console.log(failure.replace(/^/gm, '     '));
}
const passed = Object.values(scenes).every((scene) => scene.passed);
const report = { version: 1, passed, node: process.version, sizes: SIZES, scenes };
writeFileSync(resolve(PROJECT, 'report.json'), `${JSON.stringify(report, null, 2)}\n`);
console.log('wrote report.json');
process.exitCode = passed ? 0 : 1;
