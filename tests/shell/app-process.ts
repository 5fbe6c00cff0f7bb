import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { folderWith } from '../platform/scratch.ts';

/** Waits for what another process does. The limit only ends a test that hangs. */
export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 25 });

/** Node in a process of its own, which has no display unless `env` gives one. */
export function startNode(args, env, cwd) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(?:RINCH_|DISPLAY$|WAYLAND_DISPLAY$)/.test(name));
  const child = spawn(process.execPath, args, { cwd, env: { ...Object.fromEntries(inherited), NO_COLOR: '1', ...env } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  const ended = once(child, 'close').then(([status]) => status);
  onTestFinished(() => (child.kill('SIGKILL'), ended));
  return {
    child,
    ended,
    output,
    lines: () => output.stdout.split('\n').slice(0, -1),
    /** The counts of each `[PERF]` line. */
    frames: () => (output.stderr.match(/^\[PERF\].*\n/gm) ?? []).map((line) => ({
      present: Number(/present ([\d.]+)ms/.exec(line)[1]),
      ...Object.fromEntries([...line.matchAll(/(\w+)=(\d+)/g)].map(([, name, count]) => [name, Number(count)])),
    })),
  };
}

/** Runs a script that has the package's exports and `log` at hand. */
export function startApp(bundleFolder, script, env = {}) {
  const from = (entry) => JSON.stringify(pathToFileURL(join(bundleFolder, entry)));
  const folder = folderWith({
    'app.mjs': `import { openPage } from ${from('index.js')};
      import { h, onCleanup, signal, usePage } from ${from('ui.js')};
      import { run } from ${from('shell.js')};
      const { log } = console;
      ${script}`,
  });
  return startNode(['app.mjs'], { RINCH_PERF: '1', ...env }, folder);
}
