import { z } from 'zod';
import { ORIGIN } from '../revisions/origin.ts';

const DURATION = z.number().nonnegative();
const PERCENTILES = z.object({ mean: DURATION, p50: DURATION, p95: DURATION, p99: DURATION });
/** A median with its 95% confidence interval. */
const ESTIMATE = z.object({ low: z.number().positive(), median: z.number().positive(), high: z.number().positive() })
  .refine(({ low, median, high }) => low <= median && median <= high, 'the median lies outside its interval');

/** One scenario at one size. Times are in milliseconds. */
const CASE = z.object({
  name: z.string(),
  rows: z.int().positive(),
  samples: z.int().positive(),
  /** `frame` is the change and all of its frame. */
  stages: z.object({ frame: PERCENTILES, style: PERCENTILES, layout: PERCENTILES, paint: PERCENTILES }),
  frame: ESTIMATE,
  /** A fixed loop, timed between the frames. */
  calibration: ESTIMATE,
  /** The mean for a frame, without zeros. */
  counters: z.record(z.string(), z.number()),
  /** Chromium's mean, for style and layout alone. */
  chromium: DURATION.optional(),
});

export const REPORT = ORIGIN.extend({
  version: z.literal(1),
  /** False until the last benchmark has ended. */
  completed: z.boolean(),
  cases: z.array(CASE),
  /** The benchmarks of whole processes, by name. */
  tables: z.record(z.string(), z.object({ note: z.string(), rows: z.record(z.string(), z.record(z.string(), z.number().nullable())) })),
});

export type Percentiles = z.infer<typeof PERCENTILES>;
export type Estimate = z.infer<typeof ESTIMATE>;
export type Case = z.infer<typeof CASE>;
export type Report = z.infer<typeof REPORT>;
export type Table = Report['tables'][string];
