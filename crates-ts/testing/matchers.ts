import type { MatcherState } from 'vitest';
import { nameFromTest } from './baseline-name.ts';
import { compareFrame } from './expect-frame.ts';
import { checkIsFrame, withExplanation } from './frames.ts';
import { excessesOver, type Limits } from './limits.ts';
import { compareScreenshot, type ScreenshotOptions } from './screenshot.ts';
import { currentTestRun } from './test-run.ts';

export interface RinchMatchers {
  /** The frame's counts are exactly those of `baselines/NAME.json`. By default the name comes from the test's file and name. */
  toMatchFrameBaseline(name?: string): void;
  /** None of the named counters is over its limit. */
  toStayWithin(limits: Limits): void;
  /** The page or element looks as `baselines/NAME.png` does. By default the name comes from the test's file and name. */
  toMatchScreenshot(name?: string, options?: ScreenshotOptions): Promise<void>;
  toMatchScreenshot(options: ScreenshotOptions): Promise<void>;
}

declare module 'vitest' {
  // oxlint-disable-next-line no-unused-vars -- merged declarations must have the same type parameter
  interface Matchers<T> extends RinchMatchers {}
}

interface Verdict {
  readonly pass: boolean;
  message(): string;
}

const verdictOf = (failure: string | null): Verdict => ({ pass: failure === null, message: () => failure ?? '' });

function refuseNot({ isNot }: MatcherState, matcher: string): void {
  if (isNot) throw new TypeError(`${matcher} cannot be used with .not`);
}

/** For `expect.extend`. The plugin `rinch()` registers them. */
export const matchers = {
  toMatchFrameBaseline(this: MatcherState, frame: unknown, name?: string): Verdict {
    refuseNot(this, 'toMatchFrameBaseline');
    checkIsFrame(frame, 'toMatchFrameBaseline');
    const run = currentTestRun(this);
    return verdictOf(compareFrame(frame, name ?? nameFromTest(run, 'frame'), run));
  },

  toStayWithin(frame: unknown, limits: Limits): Verdict {
    checkIsFrame(frame, 'toStayWithin');
    const excesses = excessesOver(limits, frame);
    if (excesses.length === 0) return { pass: true, message: () => `the frame stays within ${JSON.stringify(limits)}` };
    return verdictOf(withExplanation(['the frame is over its budget:', ...excesses].join('\n'), frame));
  },

  async toMatchScreenshot(
    this: MatcherState, subject: unknown, first?: string | ScreenshotOptions, second?: ScreenshotOptions,
  ): Promise<Verdict> {
    refuseNot(this, 'toMatchScreenshot');
    const run = currentTestRun(this);
    const [name, options] = typeof first === 'string' ? [first, second] : [nameFromTest(run, 'screenshot'), first ?? second];
    return verdictOf(await compareScreenshot(subject, name, options ?? {}, run));
  },
};
