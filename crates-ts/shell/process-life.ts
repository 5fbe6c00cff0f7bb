// When the apps of a process end by themselves: on a signal, and without a window when nothing is left to do.
import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** How long a program has, after a signal has closed its apps, to end by itself. */
const GRACE = 1000;

export interface Living {
  /** Milliseconds for which it must keep a process alive that has nothing else to do; null if it may be closed. */
  readonly busyFor: number | null;
  close(): void;
}

const apps = new Set<Living>();
let holding: NodeJS.Timeout | undefined;

/** A program that listens for the signal decides for itself. */
function interrupt(signal: (typeof SIGNALS)[number]): void {
  if (process.listenerCount(signal) > 1) return;
  process.exitCode = 128 + constants.signals[signal];
  setTimeout(() => process.exit(), GRACE).unref();
  for (const app of apps) app.close();
}

function beforeExit(): void {
  const waits = [...apps].map((app) => app.busyFor).filter((wait) => wait !== null);
  if (waits.length > 0) holding = setTimeout(() => {}, Math.min(GRACE, ...waits));
  else for (const app of apps) app.close();
}

/** The result is to be called when the app has closed. */
export function watchProcess(app: Living): () => void {
  const listen = (method: 'on' | 'off'): void => {
    for (const signal of SIGNALS) process[method](signal, interrupt);
    process[method]('beforeExit', beforeExit);
  };
  if (apps.size === 0) listen('on');
  apps.add(app);
  return () => {
    if (!apps.delete(app) || apps.size > 0) return;
    listen('off');
    clearTimeout(holding);
  };
}
