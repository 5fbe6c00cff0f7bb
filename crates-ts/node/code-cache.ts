// Node 20 compiles a module anew in every process, but can keep the compiled form of a script. The build therefore turns the bulk of
// the package into scripts (.ci/cached-scripts.js), which this runs. What V8 compiled for a first frame is kept beside them.
import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cachedDataVersionTag, setFlagsFromString } from 'node:v8';
import { Script, runInThisContext } from 'node:vm';
import { writeWholeFile } from './whole-file.ts';

/** The scripts that had no usable cache, by the path that it would have. */
const uncached = new Map<string, Script>();
/** Where the scripts are. Null if none has run with a cache, as when the package runs from its source. */
let cacheFolder: string | null = null;

/** V8 itself notices a change to a script only by its length. */
function readCache(path: string, scriptPath: string): Buffer | undefined {
  try {
    return statSync(path).mtimeMs >= statSync(scriptPath).mtimeMs ? readFileSync(path) : undefined;
  } catch {
    return undefined;
  }
}

/** The value of the script, which is ASCII. */
export function runScript(url: string): unknown {
  const filename = fileURLToPath(url);
  const source = readFileSync(filename).toString('latin1');
  // A test runner may have loaded the package in a context of its own, which `vm` would leave.
  if (runInThisContext('Object') !== Object) return new Function(`return ${source}`)();
  cacheFolder = dirname(filename);
  return runCached(source, filename, cacheFolder);
}

/** The exports of a library that is one CommonJS file. */
export function requireCached(name: string): unknown {
  const require = createRequire(import.meta.url);
  if (cacheFolder === null) return require(name);
  const filename = require.resolve(name);
  const source = `(function (module, exports, require, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
  const module = { exports: {} };
  const run = runCached(source, filename, cacheFolder) as (...scope: unknown[]) => void;
  run(module, module.exports, createRequire(filename), filename, dirname(filename));
  return module.exports;
}

/**
 * For a process that draws one page and ends. V8 would check all of CanvasKit, of which a page calls little, and would work hard
 * at optimising functions that are about to be thrown away. Compiled code is valid only under the flags that it was saved with, so a
 * run that has some to save changes none.
 */
export function tuneForOnePage(): void {
  if (cacheFolder === null || uncached.size > 0) return;
  setFlagsFromString('--wasm-lazy-validation');
  setFlagsFromString('--wasm-tiering-budget=100000000');
  setFlagsFromString('--no-turbo-inlining');
}

function runCached(source: string, filename: string, folder: string): unknown {
  const path = join(folder, `${basename(filename)}.${cachedDataVersionTag().toString(16)}.cache`);
  const cachedData = readCache(path, filename);
  const script = new Script(source, { filename, cachedData });
  if (!cachedData || script.cachedDataRejected) uncached.set(path, script);
  return script.runInThisContext();
}

function save(path: string, script: Script): void {
  try {
    accessSync(dirname(path), constants.W_OK);
    writeWholeFile(path, script.createCachedData());
  } catch {
    // A package that cannot be written to only starts more slowly.
  }
}

/** To be called after a frame, when the functions that frames need have been compiled. */
export function saveCodeCache(): void {
  for (const [path, script] of uncached) setImmediate(save, path, script);
  uncached.clear();
}
