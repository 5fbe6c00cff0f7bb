import { FRAME_INTERVAL, FrameLoop } from '../../crates-ts/page/index.ts';

/** Real time, as far as a loop can tell. It passes only in `pass()`. */
class PretendTime {
  time = 0;
  tasks = new Set();

  now() {
    return this.time;
  }

  schedule(callback, delay) {
    const task = { callback, at: this.time + delay };
    this.tasks.add(task);
    return () => this.tasks.delete(task);
  }

  pass(milliseconds) {
    const end = this.time + milliseconds;
    for (;;) {
      const [task] = [...this.tasks].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!task) break;
      this.tasks.delete(task);
      this.time = Math.max(this.time, task.at);
      task.callback();
    }
    this.time = end;
  }
}

/**
 * Drives a page as a window's loop does, from its first frame on.
 * `pass(ms)` gives the frames that ran in that time; `frame()` gives the next, and throws if there is not exactly one.
 */
export function drive(page) {
  const time = new PretendTime();
  const loop = new FrameLoop(page, time);
  const pass = (milliseconds) => {
    const frames = [];
    let seen = page.perf.lastFrame();
    const stop = loop.onSettled(() => {
      if (seen !== page.perf.lastFrame()) frames.push((seen = page.perf.lastFrame()));
    });
    time.pass(milliseconds);
    stop();
    return frames;
  };
  const frame = () => {
    const frames = pass(FRAME_INTERVAL * 0.999);
    if (frames.length !== 1) throw new Error(`the loop ran ${frames.length} frames, not 1`);
    time.time += FRAME_INTERVAL * 0.002;
    return frames[0];
  };
  pass(0);
  time.time += FRAME_INTERVAL * 1.001;
  return { loop, time, pass, frame };
}
