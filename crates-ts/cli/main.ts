#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { messageOf } from '../diagnostics/index.ts';
import { fileError } from '../node/index.ts';
import { layoutCommand } from './layout-command.ts';
import { mcpCommand } from './mcp-command.ts';
import { openCommand } from './open-command.ts';
import { perfCommand } from './perf/command.ts';
import { profileCommand } from './profile-command.ts';
import { renderCommand } from './render-command.ts';
import { Reporter } from './reporter.ts';

const { description, version } = createRequire(import.meta.url)('rinch-ts/package.json') as { description: string; version: string };
const reporter = new Reporter(false);

// A reader that has seen enough, as `head` has, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') reporter.error(fileError(error, 'cannot write to standard output').message);
  process.exit();
});
// With nobody to tell, the work still goes on.
process.stderr.on('error', () => {});

try {
  const program = new Command('rinch').description(description).version(version);
  const commands = [renderCommand(), layoutCommand(), profileCommand(), perfCommand(), openCommand(), mcpCommand(version)];
  for (const command of commands) program.addCommand(command);
  await program.parseAsync();
} catch (error) {
  reporter.error(messageOf(error));
}
