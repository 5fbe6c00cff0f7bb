import { spawn } from 'node:child_process';
import { cpSync, existsSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport, getDefaultEnvironment } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished } from 'vitest';
import { PROJECT, bundle, folderWith } from '../platform/scratch.ts';

export const PATIENTLY = { timeout: 60_000, interval: 50 };

/** A built copy of the package under build/, with the apps that the tests run. They import it by its name. */
export function buildPackage(name) {
  const folder = join(PROJECT, 'build', name);
  rmSync(folder, { recursive: true, force: true });
  bundle(join(name, 'dist'));
  for (const path of ['package.json', 'fonts', 'apps/todomvc']) cpSync(join(PROJECT, path), join(folder, path), { recursive: true });
  cpSync(join(import.meta.dirname, 'lab-app.js'), join(folder, 'lab-app.js'));
  return folder;
}

/** The test's own directory of sockets, so that it never meets an app of the person who runs it. */
export const privateEnvironment = () => ({ ...getDefaultEnvironment(), RINCH_DEBUG_DIR: join(folderWith({}), 'd'), RINCH_HEADLESS: '1' });

export const entriesIn = (env) => (existsSync(env.RINCH_DEBUG_DIR) ? readdirSync(env.RINCH_DEBUG_DIR).sort() : []);

/** `rinch mcp` under the SDK's client, which checks each result against its tool's schema. */
export async function startServer(built, { root = built, env = privateEnvironment(), flags = [] } = {}) {
  const args = [join(built, 'dist/cli.js'), 'mcp', '--root', root, ...flags];
  const transport = new StdioClientTransport({ command: process.execPath, args, env });
  const client = new Client({ name: 'test', version: '0' });
  const protocolErrors = [];
  client.onerror = (error) => protocolErrors.push(error);
  await client.connect(transport);
  onTestFinished(async () => {
    await client.close();
    expect(protocolErrors).toEqual([]);
  });
  const { tools } = await client.listTools();
  const reply = (name, args = {}) => client.callTool({ name, arguments: args }, undefined, PATIENTLY);
  return {
    client, env, tools, reply, pid: transport.pid,
    async call(name, args) {
      const { isError, content, structuredContent } = await reply(name, args);
      if (isError) throw new Error(`${name}: ${content[0].text}`);
      return structuredContent;
    },
    async failure(name, args) {
      const { isError, content } = await reply(name, args);
      expect(isError).toBe(true);
      return content[0].text;
    },
  };
}

/** Starts lab-app.js as its user would, and resolves once it has had its first frame or has ended. */
export async function startLabApp(built, env, ...args) {
  const child = spawn(process.execPath, ['lab-app.js', ...args], { cwd: built, env });
  onTestFinished(() => child.kill('SIGKILL'));
  let output = '';
  const ended = new Promise((resolve) => child.on('close', (status) => resolve({ status, output })));
  await Promise.race([ended, new Promise((ready) => {
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text).includes('ready') && ready());
  })]);
  return { child, ended };
}

/** A zombie that nothing has reaped yet is dead. */
export function isAlive(pid) {
  try {
    process.kill(pid, 0);
    return !existsSync('/proc/self') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
