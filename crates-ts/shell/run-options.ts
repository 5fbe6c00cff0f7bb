import { inspect } from 'node:util';
import { refuseOption } from '../diagnostics/index.ts';
import { type PageOptions, checkOptions } from '../node/index.ts';
import { BACKENDS, type Backend } from './open-window.ts';

export interface WindowOptions {
  /** The window follows `document.title`, which this sets. */
  readonly title?: string;
  /** In CSS pixels: 800 by 600 by default, or the size of the page that is given. */
  readonly width?: number;
  readonly height?: number;
  /** Device pixels for each CSS pixel: `RINCH_SCALE`, or else the display's. */
  readonly scale?: number;
  /** `RINCH_BACKEND`, or else the first of these that works. */
  readonly backend?: Backend;
  /** Whether `rinch mcp` may connect to it: only under `RINCH_DEBUG=1` by default. */
  readonly debug?: boolean;
}

/** All but those of the window are as for `openPage`, and make the page that a component is mounted in. */
export interface RunOptions extends WindowOptions, Omit<PageOptions, 'pixels' | 'background'> {}

/** With the environment's defaults filled in. */
export function checkedRunOptions(options: RunOptions): RunOptions {
  if (typeof options !== 'object' || options === null) refuseOption("the second argument of run() is its options, such as { title: 'Notes' }");
  const { RINCH_BACKEND, RINCH_DEBUG, RINCH_SCALE } = process.env;
  const { title, debug = RINCH_DEBUG === '1', backend = (RINCH_BACKEND || undefined) as Backend | undefined, ...pageOptions } = options;
  if (title !== undefined && typeof title !== 'string') refuseOption(`the option "title" must be a string, not ${inspect(title)}`);
  if (typeof debug !== 'boolean') refuseOption(`the option "debug" must be true or false, not ${inspect(debug)}`);
  if (backend !== undefined && !BACKENDS.includes(backend)) {
    refuseOption(`${options.backend ? 'the option "backend"' : 'RINCH_BACKEND'} must be ${BACKENDS.join(' or ')}, not ${inspect(backend)}`);
  }
  if (RINCH_SCALE && !(Number(RINCH_SCALE) > 0)) refuseOption(`RINCH_SCALE must be a number above 0, not ${inspect(RINCH_SCALE)}`);
  for (const name of ['pixels', 'background']) if (name in options) refuseOption(`run() has no option "${name}": a window has opaque pixels`);
  checkOptions(options.file === undefined ? { ...pageOptions, html: options.html ?? '' } : pageOptions, 'run()', ['title', 'backend', 'debug']);
  return { ...options, backend, debug, scale: options.scale ?? (RINCH_SCALE ? Number(RINCH_SCALE) : undefined) };
}
