import { mean, probit, quantile } from 'simple-statistics';
import type { Estimate, Percentiles } from './report.ts';

export function percentilesOf(samples: number[]): Percentiles {
  const [p50, p95, p99] = quantile(samples, [0.5, 0.95, 0.99]);
  return { mean: mean(samples), p50, p95, p99 };
}

/** By order statistics, which assume nothing of the distribution: how many samples lie below the true median is binomial. */
export function estimateMedian(samples: number[]): Estimate {
  const reach = Math.min(0.5, probit(0.975) / (2 * Math.sqrt(samples.length)));
  const [low, median, high] = quantile(samples, [0.5 - reach, 0.5, 0.5 + reach]);
  return { low, median, high };
}
