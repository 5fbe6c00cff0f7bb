// All that the job which counts hands to the job which comments. A pull request's code writes it, so it is data of a fixed shape, never Markdown.
import { z } from 'zod';
import { BENCHMARKS } from '../instructions/counts.ts';

const NAME = z.string().max(500);
const NAMED_COUNTS = z.object({ name: NAME, counts: z.record(NAME, z.number()) });

const BASELINE_CHANGES = z.object({
  base: z.object({ ref: NAME, commit: z.string().regex(/^[0-9a-f]{40,64}$/) }),
  kept: z.array(z.object({
    oldName: NAME,
    name: NAME,
    moves: z.array(z.object({ counter: NAME, old: z.number(), next: z.number() })).readonly(),
  })).readonly(),
  added: z.array(NAMED_COUNTS).readonly(),
  removed: z.array(NAMED_COUNTS).readonly(),
});

const COUNTING = z.discriminatedUnion('outcome', [
  z.object({ outcome: z.enum(['docs-only', 'head-failed', 'base-failed']) }),
  z.object({
    outcome: z.literal('counted'),
    /** Whose scenarios the base ran. */
    scenarios: z.enum(['head', 'own', 'none']),
    base: BENCHMARKS,
    head: BENCHMARKS.min(1),
    /** Files whose edit makes the two sides' scenarios differ. */
    edited: z.array(NAME).max(100),
  }),
]);

/** `baselines` is null if they could not be read. */
export const EVIDENCE = z.object({ counting: COUNTING, baselines: BASELINE_CHANGES.nullable() });

export type Counting = z.infer<typeof COUNTING>;
export type Evidence = z.infer<typeof EVIDENCE>;
