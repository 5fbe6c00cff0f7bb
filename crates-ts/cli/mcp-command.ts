import { Command } from 'commander';
import type { Limits } from '../diagnostics/index.ts';
import { limitOption } from './flag-values.ts';

export function mcpCommand(version: string): Command {
  return new Command('mcp')
    .description('serve the Model Context Protocol on stdin and stdout, so that an agent can drive and measure pages and apps')
    .option('--root <folder>', 'the only folder from which pages are read, and where apps are started', '.')
    .addOption(limitOption())
    .action(async ({ root, limit: limits }: { readonly root: string; readonly limit?: Partial<Limits> }) => {
      const { serveMcp } = await import('../mcp/index.ts');
      await serveMcp({ root, limits, version });
    });
}
