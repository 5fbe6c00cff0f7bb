import type { TimeSource } from '../page/index.ts';

const LONGEST_TIMEOUT = 2 ** 31 - 1;

/** Its timers keep no process alive: a window does that, or `HeadlessLife`. */
export const REAL_TIME: TimeSource = {
  now: () => performance.now(),
  schedule(callback, delay) {
    if (delay === 0) {
      const immediate = setImmediate(callback);
      return () => clearImmediate(immediate);
    }
    const timeout = setTimeout(callback, Math.min(Math.ceil(delay), LONGEST_TIMEOUT)).unref();
    return () => clearTimeout(timeout);
  },
};
