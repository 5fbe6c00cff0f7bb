import { AssertionError } from 'node:assert';
import type { Page } from '../page/index.ts';
import { hasWork, withExplanation, workOf } from './frames.ts';
import { measure, type MeasureOptions, optionsOf } from './measure.ts';

/** Long enough for anything that ticks each second. */
const DEFAULT_DURATION = 1100;

/** Asserts that the page, once at rest and left alone, does no work at all. */
export async function expectIdle(target: Page | MeasureOptions = {}): Promise<void> {
  const { page, duration = DEFAULT_DURATION } = optionsOf(target, 'expectIdle');
  const frame = await measure(() => {}, { page, duration });
  if (!hasWork(frame)) return;
  const lines = Object.entries(workOf(frame)).map(([name, count]) => `  ${name}: ${count}`);
  const message = [`the page is not idle. Left alone for ${duration} ms, it counted:`, ...lines].join('\n');
  throw new AssertionError({ message: withExplanation(message, frame) });
}
