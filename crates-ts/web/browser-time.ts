import { FRAME_INTERVAL, type TimeSource } from '../page/index.ts';

const LONGEST_TIMEOUT = 2 ** 31 - 1;
/** A hidden tab has no animation frames, and the page's timers must still run. */
const LONGEST_WAIT_FOR_FRAME = 100;
/** An animation frame that comes this little before what is due serves for it. */
const EARLINESS = FRAME_INTERVAL / 4;

/** What is due soon comes with one of the browser's animation frames, so that motion keeps step with the display. */
export const BROWSER_TIME: TimeSource = {
  now: () => performance.now(),
  schedule(callback, delay) {
    const dueAt = performance.now() + delay;
    const isSoon = delay <= 2 * FRAME_INTERVAL;
    let frame = isSoon ? requestAnimationFrame(runIfDue) : 0;
    const timeout = setTimeout(run, isSoon && delay > 0 ? LONGEST_WAIT_FOR_FRAME : Math.min(Math.ceil(delay), LONGEST_TIMEOUT));
    function cancel(): void {
      clearTimeout(timeout);
      cancelAnimationFrame(frame);
    }
    function run(): void {
      cancel();
      callback();
    }
    function runIfDue(): void {
      if (performance.now() >= dueAt - EARLINESS) run();
      else frame = requestAnimationFrame(runIfDue);
    }
    return cancel;
  },
};
