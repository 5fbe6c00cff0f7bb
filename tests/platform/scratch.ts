import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { onTestFinished } from 'vitest';
import { encodePng } from '../../crates-ts/raster/index.ts';

export const PROJECT = resolve(import.meta.dirname, '../..');

/** A folder with these files, which lasts for the test. */
export function folderWith(files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'rinch-test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** A loopback server that lasts for the test. A route is a body, or a function of the response. */
export async function serve(routes) {
  const requests = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    const route = routes[url] ?? (() => response.writeHead(404).end());
    return typeof route === 'function' ? route(response) : response.end(route);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address();
  return { port, host: `127.0.0.1:${port}`, origin: `http://127.0.0.1:${port}`, requests };
}

export const redirectTo = (location) => (response) => response.writeHead(302, { location }).end();

/** Bundles into a folder of its own under build/, so that test files do not share one. */
export function bundle(name, ...tool) {
  const outdir = join(PROJECT, 'build', name);
  execFileSync(process.execPath, ['.ci/bundle.js', ...tool, '--outdir', outdir], { cwd: PROJECT });
  return outdir;
}

/** Runs a script to its end. `started` may interfere with the process. */
export function runNode(args, { cwd, env = {}, input = '', started = () => {} }) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(?:CI$|VITEST|RINCH_|PERF_|UPDATE_SNAPSHOT)/.test(name));
  const child = spawn(process.execPath, args, { cwd, env: { ...Object.fromEntries(inherited), NO_COLOR: '1', ...env } });
  const [out, err] = [[], []];
  child.stdout.on('data', (chunk) => out.push(chunk));
  child.stderr.on('data', (chunk) => err.push(chunk));
  child.stdin.end(input);
  started(child);
  return new Promise((ended) => child.on('close', (status) => {
    ended({ status, bytes: Buffer.concat(out), stdout: Buffer.concat(out).toString(), stderr: Buffer.concat(err).toString() });
  }));
}

export function solidPng(width, height, rgba = [0, 128, 0, 255]) {
  const data = Uint8Array.from({ length: width * height * 4 }, (_, index) => rgba[index % 4]);
  return encodePng({ width, height, data }, async (bytes) => deflateSync(bytes));
}

/** The size and the first pixel. */
export function describePng(bytes) {
  const { width, height, data } = PNG.sync.read(Buffer.from(bytes));
  return { width, height, corner: [...data.subarray(0, 4)] };
}
