#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { messageOf } from '../diagnostics/index.ts';
import { fileError } from '../node/index.ts';
import { Reporter } from './reporter.ts';

const { description, version } = createRequire(import.meta.url)('rinch-ts/package.json') as { description: string; version: string };
const reporter = new Reporter(false);
const COMMANDS = new Map<string, () => Promise<Command>>([
  ['render', async () => (await import('./render-command.ts')).renderCommand()],
  ['layout', async () => (await import('./layout-command.ts')).layoutCommand()],
  ['profile', async () => (await import('./profile-command.ts')).profileCommand()],
  ['perf', async () => (await import('./perf/command.ts')).perfCommand()],
  ['open', async () => (await import('./open-command.ts')).openCommand()],
  ['mcp', async () => (await import('./mcp-command.ts')).mcpCommand(version)],
]);

// A reader that has seen enough, as `head` has, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') reporter.error(fileError(error, 'cannot write to standard output').message);
  process.exit();
});
// With nobody to tell, the work still goes on.
process.stderr.on('error', () => {});

try {
  const program = new Command('rinch').description(description).version(version);
  // Only help and a mistyped name need them all.
  const named = COMMANDS.get(process.argv[2]);
  for (const load of named ? [named] : COMMANDS.values()) program.addCommand(await load());
  await program.parseAsync();
} catch (error) {
  reporter.error(messageOf(error));
}
