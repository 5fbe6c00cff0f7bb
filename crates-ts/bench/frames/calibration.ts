const ENTRIES = 2000;
const pixels = new Uint32Array(16 * ENTRIES);

/** The milliseconds of fixed work that is like a frame's, and uses none of the engine: small objects, a map, and a loop over pixels. */
export function timeCalibration(): number {
  const start = performance.now();
  const boxes = new Map<number, { readonly top: number; readonly height: number }>();
  for (let index = 0; index < ENTRIES; index++) {
    const above = boxes.get(index - 1);
    boxes.set(index, { top: above ? above.top + above.height : 0, height: 17 + (index % 7) / 64 });
  }
  const seed = boxes.get(ENTRIES - 1)?.top ?? 0;
  for (let index = 0; index < pixels.length; index++) pixels[index] = Math.imul(pixels[index] ^ seed, 31) + index;
  return performance.now() - start;
}
