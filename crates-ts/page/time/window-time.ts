import type { Clock } from './clock.ts';
import type { FrameCallbacks } from './frame-callbacks.ts';
import type { Timers } from './timers.ts';

type SetTimer = <Arguments extends unknown[]>(callback: (...values: Arguments) => unknown, delay?: number, ...values: Arguments) => number;

/** The members of a window that follow the page's clock. None needs a `this`, because programs take them off the window. */
export interface WindowTime {
  setTimeout: SetTimer;
  setInterval: SetTimer;
  clearTimeout(id?: number): void;
  clearInterval(id?: number): void;
  requestAnimationFrame(callback: (time: number) => unknown): number;
  cancelAnimationFrame(id: number): void;
  queueMicrotask(callback: () => void): void;
  performance: { now(): number };
}

function checkCallback(callback: unknown, taker: string): void {
  if (typeof callback !== 'function') throw new TypeError(`${taker} needs a function, not ${typeof callback}`);
}

export function windowTime(clock: Clock, timers: Timers, frames: FrameCallbacks): WindowTime {
  const setter = (name: string, repeats: boolean): SetTimer => (callback, delay = 0, ...values) => {
    checkCallback(callback, name);
    return timers.set(() => callback(...values), delay, repeats);
  };
  const clear = (id?: number): void => timers.clear(Number(id));
  return {
    setTimeout: setter('setTimeout', false),
    setInterval: setter('setInterval', true),
    clearTimeout: clear,
    clearInterval: clear,
    requestAnimationFrame: (callback) => {
      checkCallback(callback, 'requestAnimationFrame');
      return frames.request(callback);
    },
    cancelAnimationFrame: (id) => frames.cancel(Number(id)),
    queueMicrotask: (callback) => queueMicrotask(callback),
    performance: { now: () => clock.now },
  };
}
