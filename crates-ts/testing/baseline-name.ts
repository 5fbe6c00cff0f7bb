import { createHash } from 'node:crypto';
import { relative, sep } from 'node:path';
import { RinchError } from '../diagnostics/index.ts';
import { projectOf } from './baseline-file.ts';
import type { TestRun } from './test-run.ts';

/** In characters, of which one can take four of a file name's 255 bytes. */
const LONGEST_SLUG = 56;
const DEVICE_NAME = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;

const usesByFileRun = new WeakMap<object, Map<string, number>>();

/** Where more than case and spacing would be lost, a hash keeps "a < b" apart from "a = b". */
function slugOf(text: string): string {
  const lowered = text.normalize().toLowerCase();
  const whole = (lowered.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? []).join('-');
  const slug = [...whole].slice(0, LONGEST_SLUG).join('');
  if (slug !== '' && slug === lowered.replaceAll(' ', '-') && !DEVICE_NAME.test(slug)) return slug;
  return [slug.replace(/-$/, ''), createHash('sha256').update(text.normalize()).digest('hex').slice(0, 6)].filter(Boolean).join('-');
}

/** `src/list/orders/ships-one` for "orders > ships one" in src/list.test.tsx. The test's second baseline of a kind ends in `.2`. */
export function nameFromTest({ testName, testPath, folder, fileRun, attempt }: TestRun, kind: string): string {
  if (testName === undefined || testPath === undefined) throw new RinchError('invalid-baseline', 'outside a test, a baseline needs a name');
  const file = relative(projectOf(folder), testPath).replace(/(?:\.(?:test|spec))?\.\w+$/, '').split(sep);
  const name = [...file.map((part) => (/^\w[\w.-]*$/.test(part) ? part : slugOf(part))), ...testName.split(' > ').map(slugOf)].join('/');
  const uses = usesByFileRun.get(fileRun) ?? new Map<string, number>();
  const key = `${kind} ${attempt} ${name}`;
  const use = (uses.get(key) ?? 0) + 1;
  usesByFileRun.set(fileRun, uses.set(key, use));
  return use === 1 ? name : `${name}.${use}`;
}
