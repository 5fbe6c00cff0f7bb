import { AssertionError } from 'node:assert';
import { relative } from 'node:path';
import { RinchError } from '../diagnostics/index.ts';
import { COUNTER_NAMES, type FrameStats, WORK_COUNTER_NAMES, type WorkCounterName } from '../perf/index.ts';
import { baselinePath, type Counts, readBaseline, writeBaseline } from './baseline-file.ts';
import { checkIsFrame, withExplanation, workOf } from './frames.ts';
import { currentTestRun, isSet, settleBaseline, type TestRun } from './test-run.ts';

/** A counter that is left out is expected to be zero. */
export type ExpectedFrame = { readonly [Name in WorkCounterName]?: number };

const ALL_NAMES = new Set<string>(COUNTER_NAMES);
const TIME_NAMES = new Set<string>(COUNTER_NAMES.filter((name) => !(WORK_COUNTER_NAMES as readonly string[]).includes(name)));

/**
 * Asserts a whole frame: each counter exactly, any not listed zero, times left out.
 * `expected` is the counts themselves, or a name such as `list/hover` for the file `baselines/list/hover.json`.
 */
export function expectFrame(frame: FrameStats, expected: ExpectedFrame | string): void {
  checkIsFrame(frame, 'expectFrame');
  const message = compareFrame(frame, expected, currentTestRun());
  if (message !== null) throw new AssertionError({ message, stackStartFn: expectFrame });
}

/** Null if the frame is as expected. */
export function compareFrame(frame: FrameStats, expected: ExpectedFrame | string, run: TestRun): string | null {
  const counts = workOf(frame);
  if (isSet(process.env.PERF_BASELINE_PRINT)) {
    const title = [run.testName, typeof expected === 'string' && `(${expected})`].filter(Boolean).join(' ');
    // Not through `console`, which some reporters hide for tests that pass.
    process.stdout.write(`[BASELINE] ${title}\n${pasteable(counts)}\n`);
  }
  const message = typeof expected === 'string' ? compareWithFile(counts, expected, run) : compareInline(counts, expected);
  return message && withExplanation(message, frame);
}

function pasteable(counts: Counts): string {
  const lines = Object.entries(counts).map(([name, count]) => `  ${name}: ${count},\n`);
  return lines.length > 0 ? `{\n${lines.join('')}}` : '{}';
}

/** Null if nothing moved. A counter that a baseline has and this release has not counts as zero. */
function describeMoves(counts: Counts, baseline: Counts, title: string): string | null {
  const names = [...new Set([...WORK_COUNTER_NAMES, ...Object.keys(baseline)])].filter((name) => !TIME_NAMES.has(name));
  const moved = names.filter((name) => (counts[name] ?? 0) !== (baseline[name] ?? 0));
  if (moved.length === 0) return null;
  const lines = moved.map((name) => `  ${name}: ${counts[name] ?? 0} (baseline ${baseline[name] ?? 0})`);
  return [`the frame differs from ${title}:`, ...lines, 'The frame:', pasteable(counts)].join('\n');
}

function compareInline(counts: Counts, expected: Counts): string | null {
  if (typeof expected !== 'object' || expected === null) throw new TypeError('expectFrame needs the counts, or the name of a baseline');
  const unknown = Object.keys(expected).find((name) => !ALL_NAMES.has(name));
  if (unknown !== undefined) throw new RinchError('unknown-counter', `there is no counter ${unknown}`);
  return describeMoves(counts, expected, 'its baseline');
}

function compareWithFile(counts: Counts, name: string, run: TestRun): string | null {
  const path = baselinePath(name, run.folder);
  const shownPath = relative('.', path);
  const baseline = readBaseline(path);
  const difference = baseline
    ? describeMoves(counts, baseline.counters, shownPath)
    : `there is no baseline ${shownPath}.\nThe frame:\n${pasteable(counts)}`;
  const note = baseline?.note ? `\nIts note: ${baseline.note}` : '';
  return settleBaseline(run, path, name, difference && difference + note, () => writeBaseline(path, counts, baseline));
}
