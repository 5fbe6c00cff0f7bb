// RINCH_TRACE=FILE: the latest frames of all pages, written when the last page closes, or else when the process exits.
import { format, parse, resolve } from 'node:path';
import { isMainThread, threadId } from 'node:worker_threads';
import type { Page } from '../page/index.ts';
import { TraceRing } from '../perf/index.ts';
import { fileError } from './file-errors.ts';
import { printToStandardError } from './standard-error.ts';
import { writeWholeFile } from './whole-file.ts';

/** A minute of animation. */
const MOST_FRAMES = 3600;
const FILE = process.env.RINCH_TRACE ? fileOfThread(resolve(process.env.RINCH_TRACE)) : null;

const ring = new TraceRing(MOST_FRAMES);
let openPages = 0;

/** Each thread has a ring of its own, and must not write over another's. */
function fileOfThread(path: string): string {
  const { dir, name, ext } = parse(path);
  return isMainThread ? path : format({ dir, name: `${name}.${threadId}`, ext });
}

function write(): void {
  try {
    if (FILE) writeWholeFile(FILE, JSON.stringify(ring));
  } catch (error) {
    printToStandardError(`rinch: ${fileError(error, `cannot write RINCH_TRACE to ${FILE}`).message}`);
  }
}

export function traceIfAsked(page: Page): void {
  if (!FILE) return;
  const stop = ring.record(page.perf.timeline);
  if (openPages++ === 0) process.on('exit', write);
  page.onClose(() => {
    page.perf.timeline.endWithoutFrame();
    stop();
    if (--openPages > 0) return;
    process.off('exit', write);
    write();
  });
}
