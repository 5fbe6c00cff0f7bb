import { AssertionError } from 'node:assert';
import { dirname, relative } from 'node:path';
import { RinchError } from '../diagnostics/index.ts';
import { COUNTER_NAMES, type FrameStats, WORK_COUNTER_NAMES, type WorkCounterName } from '../perf/index.ts';
import { baselinePath, type Counts, readBaseline, writeBaseline } from './baseline-file.ts';
import { currentTestRun, isSet, type TestRun } from './test-run.ts';

/** A counter that is left out is expected to be zero. */
export type ExpectedFrame = { readonly [Name in WorkCounterName]?: number };

const ALL_NAMES = new Set<string>(COUNTER_NAMES);
const TIME_NAMES = new Set<string>(COUNTER_NAMES.filter((name) => !(WORK_COUNTER_NAMES as readonly string[]).includes(name)));

/** The baselines that each run of a test file has settled. A second frame under one name must agree with the first. */
const settledPaths = new WeakMap<object, Set<string>>();

/**
 * Asserts a whole frame: each counter exactly, any not listed zero, times left out.
 * `expected` is the counts themselves, or a name such as `list/hover` for the file `baselines/list/hover.json`.
 */
export function expectFrame(frame: FrameStats, expected: ExpectedFrame | string): void {
  if (typeof frame?.summaryLine !== 'function') throw new TypeError('expectFrame needs a frame, such as page.render() returns');
  const counts = Object.fromEntries(WORK_COUNTER_NAMES.map((name) => [name, frame.get(name)] as const).filter(([, count]) => count !== 0));
  const run = currentTestRun();
  if (isSet(process.env.PERF_BASELINE_PRINT)) {
    const title = [run.testName, typeof expected === 'string' && `(${expected})`].filter(Boolean).join(' ');
    // Not through `console`, which some reporters hide for tests that pass.
    process.stdout.write(`[BASELINE] ${title}\n${pasteable(counts)}\n`);
  }
  const message = typeof expected === 'string' ? compareWithFile(counts, expected, run) : compareInline(counts, expected);
  if (message !== null) throw new AssertionError({ message, stackStartFn: expectFrame });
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
  const path = baselinePath(name, run.testPath ? dirname(run.testPath) : process.cwd());
  const shownPath = relative('.', path);
  const baseline = readBaseline(path);
  const difference = baseline
    ? describeMoves(counts, baseline.counters, shownPath)
    : `there is no baseline ${shownPath}.\nThe frame:\n${pasteable(counts)}`;
  const settled = settledPaths.get(run.fileRun) ?? new Set<string>();
  const wasSettled = settled.has(path);
  if (run.updates || difference === null) settledPaths.set(run.fileRun, settled.add(path));
  if (difference === null) return null;
  if (wasSettled) return `${difference}\nAn earlier frame of this test file has the name "${name}" too, and other counts.`;
  if (!run.updates) {
    const note = baseline?.note ? `\nIts note: ${baseline.note}` : '';
    return `${difference}${note}\nIf this frame is right, \`vitest -u\` writes it (but never where CI is set).`;
  }
  writeBaseline(path, counts, baseline);
  return null;
}
