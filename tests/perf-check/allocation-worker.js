// Prints the bytes that the steps of one scene allocate. Each scene has a process of its own, so that none warms another.
import { bytesAllocatedBy } from './allocation.js';
import { SCENES, renderAll } from './scenes.js';
import { SIZES } from './structure.js';

async function bytesAt(size) {
  const { page, steps } = await SCENES[process.argv[2]].open(size);
  const bytes = bytesAllocatedBy(() => {
    for (const [act] of Object.values(steps)) {
      act(page);
      renderAll(page);
    }
  });
  page.close();
  return bytes;
}

// The first run also pays for compiling the code.
await bytesAt(SIZES[0]);
// The heap’s own accounting moves a run by steps of some 250 KB, so the least of three is taken.
const runs = [];
while (runs.length < 3) runs.push(await bytesAt(SIZES.at(-1)));
console.log(Math.min(...runs));
