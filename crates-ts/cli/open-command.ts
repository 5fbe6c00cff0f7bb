import { Command, Option } from 'commander';
import { messageOf, refuseOption } from '../diagnostics/index.ts';
import { guardedFetch } from '../node/index.ts';
import { BACKENDS, type Backend, showFile } from '../shell/index.ts';
import { STANDARD_STREAM, fromCurrentDirectory } from './job.ts';
import { type PageFlags, addPageFlags, jobsFor } from './page-flags.ts';
import { Reporter } from './reporter.ts';

export function openCommand(): Command {
  const command = new Command('open')
    .description('show a page in a window, and reload it when it or a file that it reads is saved')
    .argument('<file>', 'an HTML, XHTML or SVG file')
    .addOption(new Option('--backend <name>', 'what opens the window (default: the first that works)').choices(BACKENDS));
  return addPageFlags(command, "device pixels for each CSS pixel (default: the display's)").action(open);
}

async function open(file: string, flags: PageFlags & { readonly backend?: Backend }): Promise<void> {
  if (file === STANDARD_STREAM) refuseOption('open needs a file to watch, and cannot read standard input');
  const [job] = await jobsFor([file], flags);
  const fetch = job.network ? guardedFetch(job.network) : undefined;
  const app = await showFile(file, { ...job.page, fetch, backend: flags.backend }, {
    shown(page, isReload) {
      // Each version is told of all its faults.
      const reporter = new Reporter(flags.quiet ?? false);
      if (isReload) reporter.status(`reloaded ${file}`);
      reporter.diagnostics(fromCurrentDirectory(page.diagnostics, job));
    },
    failed: (error) => new Reporter(false).status(`rinch: ${messageOf(error)}`),
  });
  await app.closed;
}
