// The gallery from the start of its process to its first frame, beside Chromium showing the same markup; and what it costs when idle.
import { type ChildProcessWithoutNullStreams, execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { median } from 'simple-statistics';
import { findChromium } from '../peers/browser.ts';
import type { Table } from './report.ts';

const SETTLING_TIME = 3000;
const IDLE_TIME = 5000;
const MEBIBYTE = 2 ** 20;
const SIZE = '{ width: 1120, height: 760 }';

const IMPORT_GALLERY = "import { Gallery } from './apps/gallery/gallery.js';";
const PRINT_MARKUP = `${IMPORT_GALLERY} import { run } from 'rinch-ts/shell';
  const app = await run(Gallery, ${SIZE});
  console.log('<!doctype html>' + app.page.document.documentElement.outerHTML);
  app.close();`;
/** Loaded ahead of the app. It answers each line of its input with the process's use of processor and memory. */
const REPORT_USAGE = `data:text/javascript,process.stdin.on('data', () => {
  const { user, system } = process.cpuUsage();
  console.log(JSON.stringify({ at: performance.now(), cpu: (user + system) / 1000, resident: process.memoryUsage.rss() }));
});`;
/** The second frame callback comes once the first frame has been drawn. */
const SHOW_IN_CHROMIUM = `import { chromium } from 'playwright-core';
  import { text } from 'node:stream/consumers';
  const markup = await text(process.stdin);
  const start = performance.now();
  const browser = await chromium.launch({ executablePath: process.argv[1] });
  const page = await browser.newPage({ viewport: ${SIZE} });
  await page.setContent(markup);
  await page.evaluate('new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))');
  console.log(performance.now() - start);
  await browser.close();`;

interface Usage {
  readonly at: number;
  readonly cpu: number;
  readonly resident: number;
}

const nextChunk = async (stream: Readable): Promise<string> => String((await once(stream, 'data'))[0]);

/** Null if the gallery ends without a frame, as when the back end is not installed. */
async function startGallery(env: NodeJS.ProcessEnv, flags: string[] = []): Promise<{ child: ChildProcessWithoutNullStreams; time: number } | null> {
  const start = performance.now();
  const child = spawn(process.execPath, [...flags, 'apps/gallery/app.js'], { env: { ...process.env, ...env, RINCH_PERF: '1' } });
  return new Promise((resolve) => {
    child.stderr.on('data', (chunk) => String(chunk).includes('[PERF] frame 1:') && resolve({ child, time: performance.now() - start }));
    child.on('close', () => resolve(null));
  });
}

async function stop(child: ChildProcessWithoutNullStreams): Promise<void> {
  child.kill('SIGKILL');
  await once(child, 'close');
}

async function timeGallery(env: NodeJS.ProcessEnv): Promise<number> {
  const started = await startGallery(env);
  if (started) await stop(started.child);
  return started?.time ?? NaN;
}

async function measureIdle(env: NodeJS.ProcessEnv): Promise<Record<string, number>> {
  const { child } = (await startGallery(env, ['--import', REPORT_USAGE])) ?? {};
  if (!child) return {};
  const usageAfter = async (time: number): Promise<Usage> => {
    await sleep(time);
    child.stdin.write('\n');
    return JSON.parse(await nextChunk(child.stdout)) as Usage;
  };
  const before = await usageAfter(SETTLING_TIME);
  let frames = 0;
  child.stderr.on('data', (chunk) => (frames += String(chunk).split('[PERF]').length - 1));
  const after = await usageAfter(IDLE_TIME);
  await stop(child);
  const share = (100 * (after.cpu - before.cpu)) / (after.at - before.at);
  return { 'idle MiB': Math.round(after.resident / MEBIBYTE), 'idle % of a core': Number(share.toFixed(2)), 'idle frames': frames };
}

async function timeChromiumLaunch(executable: string, markup: string): Promise<{ whole: number; launch: number }> {
  const start = performance.now();
  const child = spawn(process.execPath, ['--input-type=module', '-e', SHOW_IN_CHROMIUM, executable], { stdio: ['pipe', 'pipe', 'inherit'] });
  const ended = once(child, 'close');
  child.stdin.end(markup);
  const launch = Number(await Promise.race([nextChunk(child.stdout), ended.then(() => NaN)]));
  const whole = performance.now() - start;
  await ended;
  return { whole, launch };
}

/** The ways to show the gallery here, by name: on an X server of the benchmark's own, or else headless. */
async function withDisplay(work: (ways: ReadonlyMap<string, NodeJS.ProcessEnv>) => Promise<Table>): Promise<Table> {
  if (spawnSync('Xvfb', ['-help']).error) return work(new Map([['headless, for want of Xvfb', { RINCH_HEADLESS: '1' }]]));
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x900x24', '-nolisten', 'tcp', '-noreset']);
  try {
    const DISPLAY = `:${Number(await nextChunk(server.stdout))}`;
    return await work(new Map(['sdl', 'x11'].map((name) => [name, { DISPLAY, RINCH_BACKEND: name }])));
  } finally {
    server.kill();
  }
}

export function benchStartUp({ runs }: { runs: number }): Promise<Table> {
  const executable = findChromium();
  const options = { env: { ...process.env, RINCH_HEADLESS: '1' }, encoding: 'utf8', stdio: 'pipe' } as const;
  const markup = execFileSync(process.execPath, ['--input-type=module', '-e', PRINT_MARKUP], options);
  return withDisplay(async (ways) => {
    const ours = new Map([...ways.keys()].map((name) => [name, [] as number[]]));
    const theirs: { whole: number; launch: number }[] = [];
    // They take turns, so that other load on the machine falls on all alike.
    for (let run = 0; run < runs; run++) {
      for (const [name, env] of ways) ours.get(name)?.push(await timeGallery(env));
      if (executable) theirs.push(await timeChromiumLaunch(executable, markup));
    }
    const [whole, launch] = (['whole', 'launch'] as const).map((part) => (executable ? median(theirs.map((each) => each[part])) : NaN));
    if (executable && Number.isNaN(launch)) throw new Error('Chromium did not show the gallery');
    const rows: Table['rows'] = {};
    for (const [name, env] of ways) {
      const time = median(ours.get(name) ?? []);
      if (Number.isNaN(time)) continue;
      const ratios = executable && { 'of process': Number((time / whole).toFixed(2)), 'of launch': Number((time / launch).toFixed(2)) };
      rows[`rinch, ${name}`] = { ms: Math.round(time), ...ratios, ...(await measureIdle(env)) };
    }
    if (Object.keys(rows).length === 0) throw new Error('the gallery ended without a frame');
    if (executable) Object.assign(rows, { 'Chromium, process': { ms: Math.round(whole) }, 'Chromium, launch': { ms: Math.round(launch) } });
    const notes = [
      `Median of ${runs} starts, to the first frame. "Process" counts from Node's start, as rinch does; "launch" from launch().`,
      `Chromium ${executable ? 'runs headless, through playwright-core' : 'was not found on PATH or in CHROMIUM'}.`,
      ...[...ways.keys()].filter((name) => !rows[`rinch, ${name}`]).map((name) => `The back end ${name} did not start.`),
    ];
    return { note: notes.join(' '), rows };
  });
}
