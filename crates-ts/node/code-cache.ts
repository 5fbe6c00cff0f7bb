// Node 20 compiles a module anew in every process, but can keep the compiled form of a script. The build therefore turns the bulk of
// the package into scripts (.ci/cached-scripts.js), which this runs. What V8 compiled for a first frame is kept beside them.
import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cachedDataVersionTag } from 'node:v8';
import { Script, runInThisContext } from 'node:vm';
import { writeWholeFile } from './whole-file.ts';

/** The scripts that had no usable cache, by the path that it would have. */
const uncached = new Map<string, Script>();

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
  const path = `${filename}.${cachedDataVersionTag().toString(16)}.cache`;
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
