import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

export async function collectGarbage() {
  for (let round = 0; round < 2; round++) {
    // A WeakRef keeps its target until the task ends.
    await new Promise((resolve) => setTimeout(resolve));
    collect();
  }
}

export async function isCollected(reference) {
  await collectGarbage();
  return reference.deref() === undefined;
}
