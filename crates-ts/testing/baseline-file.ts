import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { RinchError } from '../diagnostics/index.ts';
import { fileError, writeWholeFile } from '../node/index.ts';

/** Counters by name. One that is left out is zero. */
export type Counts = Readonly<Record<string, number | undefined>>;

/** A file of baselines/. Fields that a person added are kept when it is rewritten. */
export interface Baseline {
  readonly version: number;
  /** For what the counts do not say, such as known waste. */
  readonly note?: string;
  readonly counters: Counts;
}

const VERSION = 1;
/** What every file system can hold, and no step out of the folder. */
const NAME_SEGMENT = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ .,'()+=@-]*$/u;

/** The nearest folder at or above `folder` that has a package.json, or else the current directory. */
export function projectOf(folder: string): string {
  let project = folder;
  while (!existsSync(join(project, 'package.json')) && project !== dirname(project)) project = dirname(project);
  return project === dirname(project) ? process.cwd() : project;
}

/** In `baselines/`, at the top of the project that holds `folder`. */
export function baselinePath(name: string, folder: string, extension = '.json'): string {
  if (!name.split('/').every((segment) => NAME_SEGMENT.test(segment))) {
    throw new RinchError('invalid-baseline', `"${name}" cannot name a baseline: use words with "/" between them, as in "list/hover-row"`);
  }
  return join(projectOf(folder), 'baselines', name + extension);
}

/** Null if there is no such file. One that cannot be understood is an error, so that it is never overwritten. */
export function readBaseline(path: string): Baseline | null {
  return existsSync(path) ? parseBaseline(() => readFileSync(path), path) : null;
}

/** `origin` names the file in an error. */
export function parseBaseline(read: () => Uint8Array, origin: string): Baseline {
  try {
    const baseline = JSON.parse(legacyHookDecode(read())) as Partial<Baseline> | null;
    const { version, counters } = baseline ?? {};
    if (Number(version) > VERSION) throw new Error(`it is of version ${version}, which needs a later rinch-ts`);
    if (version !== VERSION || typeof counters !== 'object' || !counters) throw new Error(`it needs "version": ${VERSION} and "counters"`);
    const bad = Object.keys(counters).find((name) => typeof counters[name] !== 'number');
    if (bad !== undefined) throw new Error(`the count of "${bad}" is not a number`);
    return baseline as Baseline;
  } catch (cause) {
    throw new RinchError('invalid-baseline', fileError(cause, `cannot use the baseline ${origin}`).message, { cause });
  }
}

export function writeBaseline(path: string, counters: Counts, old: Baseline | null): void {
  const baseline: Baseline = { version: VERSION, note: '', ...(old as Partial<Baseline> | null), counters };
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeWholeFile(path, `${JSON.stringify(baseline, null, 2)}\n`);
  } catch (cause) {
    throw fileError(cause, `cannot write the baseline ${path}`);
  }
}
