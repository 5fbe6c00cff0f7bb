/** `npm run fuzz` sets these. Without them, each run of the tests makes the same few cases. */
export const FUZZ_SEED = Number(process.env.FUZZ_SEED ?? 1);
export const FUZZ_SCALE = Number(process.env.FUZZ_SCALE ?? 1);

/** For `fc.assert`. */
export const fuzzParameters = (usualRuns) => ({ seed: FUZZ_SEED, numRuns: Math.ceil(usualRuns * FUZZ_SCALE) });
