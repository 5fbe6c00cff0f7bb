import { Command } from 'commander';
import type { Page } from '../node/index.ts';
import { printable } from '../perf/index.ts';
import { runJob } from './job.ts';
import { addPageFlags, jobsFor, type PageFlags } from './page-flags.ts';
import { Reporter } from './reporter.ts';

type LayoutNode = ReturnType<Page['dumpLayout']>;

export function layoutCommand(): Command {
  const command = new Command('layout')
    .description("print a page's boxes, with their positions and sizes in CSS pixels")
    .argument('<file>', 'an HTML, XHTML or SVG file; - reads standard input')
    .option('--json', 'print them as JSON');
  return addPageFlags(command).action(printLayout);
}

async function printLayout(file: string, flags: PageFlags & { readonly json?: boolean }): Promise<void> {
  const [job] = await jobsFor([file], flags);
  const { result, error, diagnostics } = await runJob({ ...job, page: { ...job.page, pixels: false } }, async (page) => {
    page.render();
    return page.dumpLayout();
  });
  const reporter = new Reporter(flags.quiet ?? false);
  reporter.diagnostics(diagnostics);
  if (error !== null) reporter.error(error);
  if (result) process.stdout.write(flags.json ? `${JSON.stringify(result, null, 2)}\n` : formatTree(result, ''));
}

function formatTree({ name, x, y, width, height, children }: LayoutNode, indent: string): string {
  const shown = (length: number): number => Number(length.toFixed(2));
  const line = `${indent}${printable(name)} ${shown(x)},${shown(y)} ${shown(width)}x${shown(height)}\n`;
  return line + children.map((child) => formatTree(child, `${indent}  `)).join('');
}
