import { arch, cpus, platform, totalmem } from 'node:os';
import { z } from 'zod';
import { runProgram } from './programs.ts';

/** Where a report's figures come from. */
export const ORIGIN = z.object({
  machine: z.object({ processor: z.string(), cores: z.int(), memoryGiB: z.number(), system: z.string(), node: z.string() }),
  /** With "-dirty" after it if tracked files differ from it; null outside a repository. */
  commit: z.string().nullable(),
});

export type Origin = z.infer<typeof ORIGIN>;

export async function currentOrigin(): Promise<Origin> {
  const machine = {
    processor: cpus()[0]?.model ?? 'unknown',
    cores: cpus().length,
    memoryGiB: Math.round(totalmem() / 2 ** 30),
    system: `${platform()} ${arch()}`,
    node: process.version,
  };
  const described = runProgram('git', ['describe', '--always', '--dirty', '--abbrev=40', '--exclude=*']);
  return { machine, commit: await described.then((text) => text.trim(), () => null) };
}
