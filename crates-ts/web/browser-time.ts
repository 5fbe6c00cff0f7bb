import { FRAME_INTERVAL, type TimeSource } from '../page/index.ts';

const LONGEST_TIMEOUT = 2 ** 31 - 1;
/** A hidden tab has no animation frames, and the page's timers must still run. */
const LONGEST_WAIT_FOR_FRAME = 100;

/** What is due within a frame comes with the browser's next one, so that animations keep step with the display. */
export const BROWSER_TIME: TimeSource = {
  now: () => performance.now(),
  schedule(callback, delay) {
    const cancel = (): void => {
      clearTimeout(timeout);
      cancelAnimationFrame(frame);
    };
    const run = (): void => {
      cancel();
      callback();
    };
    const waitsForFrame = delay > 0 && delay <= FRAME_INTERVAL;
    const frame = delay <= FRAME_INTERVAL ? requestAnimationFrame(run) : 0;
    const timeout = setTimeout(run, waitsForFrame ? LONGEST_WAIT_FOR_FRAME : Math.min(Math.ceil(delay), LONGEST_TIMEOUT));
    return cancel;
  },
};
