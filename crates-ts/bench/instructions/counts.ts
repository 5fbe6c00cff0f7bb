import { z } from 'zod';
import { ORIGIN } from '../revisions/origin.ts';

const BENCHMARK = z.object({
  /** Nothing in it can be markup. */
  name: z.string().regex(/^[a-z0-9][a-z0-9-]{0,59}$/),
  rows: z.int().positive(),
  turns: z.int().positive(),
  /** The mean for one change and its frame. */
  instructions: z.int().positive(),
});

export const BENCHMARKS = z.array(BENCHMARK).max(200)
  .refine((all) => new Set(all.map(({ name }) => name)).size === all.length, 'two benchmarks have one name');

export const COUNTS_FILE = ORIGIN.extend({ version: z.literal(1), benchmarks: BENCHMARKS.min(1) });

export type Benchmark = z.infer<typeof BENCHMARK>;
