import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

/** The optimising compiler holds what it works on, in other threads, so one collection proves nothing. */
const MOST_ROUNDS = 12;

/** Whether the targets of these weak references all go. */
export async function isCollected(...references) {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    // A WeakRef keeps its target until the task ends.
    await new Promise((resolve) => setTimeout(resolve, 10 * round));
    collect();
    if (references.every((reference) => reference.deref() === undefined)) return true;
  }
  return false;
}
