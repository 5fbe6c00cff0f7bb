// One page, from the start of a process until it has written a PNG and ended.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { median } from 'simple-statistics';
import type { Table } from '../frames/report.ts';
import { runProgram } from '../revisions/programs.ts';
import { withLaunchOptions } from './browser.ts';
import { type PeerOptions, figure, speedUp, timeOf } from './figures.ts';
import { DESKTOP } from './real-pages.ts';

const SIZE = JSON.stringify(DESKTOP);
const IN_CHROMIUM = `import { chromium } from 'playwright-core';
  const [url, launch, path] = process.argv.slice(1);
  const { FONTCONFIG_FILE, ...options } = JSON.parse(launch);
  const browser = await chromium.launch({ ...options, env: { ...process.env, FONTCONFIG_FILE } });
  const page = await browser.newPage({ viewport: ${SIZE} });
  await page.goto(url);
  await page.screenshot({ path });
  await browser.close();`;
const IN_TAKUMI = `import { readFileSync, writeFileSync } from 'node:fs';
  import { Renderer } from '@takumi-rs/core';
  import { fromHtml } from '@takumi-rs/helpers/html';
  const { node, css } = fromHtml(readFileSync(process.argv[1], 'utf8'));
  const fonts = ['Regular', 'Bold'].map((weight) => readFileSync('fonts/Inter-' + weight + '.ttf'));
  writeFileSync(process.argv[2], await new Renderer().render(node, { ...${SIZE}, css, fonts }));`;

const script = (source: string, ...args: string[]): string[] => ['--input-type=module', '-e', source, '--', ...args];

/** Each command is Node's arguments, less the path of the PNG. They take turns, after one round that warms the disk's cache. */
async function timeCommands(commands: Record<string, string[]>, runs: number): Promise<Record<string, number>> {
  const folder = mkdtempSync(join(tmpdir(), 'rinch-bench-'));
  const times = new Map(Object.keys(commands).map((name) => [name, [] as number[]]));
  try {
    for (let run = 0; run <= runs; run++) {
      for (const [name, samples] of times) {
        const png = join(folder, `${name}-${run}.png`);
        samples.push(await timeOf(() => runProgram(process.execPath, [...commands[name], png])));
        if (statSync(png).size === 0) throw new Error(`${name} wrote an empty picture`);
      }
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return Object.fromEntries([...times].map(([name, samples]) => [name, median(samples.slice(1))]));
}

export async function benchProcessToPng({ runs, page = 'apps/report/index.html' }: PeerOptions): Promise<Table> {
  const commands = {
    rinch: ['dist/cli.js', 'render', page, '--width', String(DESKTOP.width), '--height', String(DESKTOP.height), '-o'],
    Takumi: script(IN_TAKUMI, page),
  };
  const times = await withLaunchOptions(({ env, ...options }) => {
    const launch = JSON.stringify({ ...options, FONTCONFIG_FILE: env?.FONTCONFIG_FILE });
    return timeCommands({ ...commands, Chromium: script(IN_CHROMIUM, pathToFileURL(page).href, launch) }, runs);
  });
  const { rinch, Chromium, Takumi } = times ?? (await timeCommands(commands, runs));
  return {
    note: `Milliseconds for the whole process, median of ${runs}. Chromium is started through playwright-core. Takumi is given no linked file.`,
    rows: {
      [page]: {
        rinch: figure(rinch), Chromium: figure(Chromium), Takumi: figure(Takumi),
        'speed-up on Chromium': speedUp(rinch, Chromium), 'on Takumi': speedUp(rinch, Takumi),
      },
    },
  };
}
