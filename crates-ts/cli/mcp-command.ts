import { Command } from 'commander';

export function mcpCommand(version: string): Command {
  return new Command('mcp')
    .description('serve the Model Context Protocol on stdin and stdout, so that an agent can drive and measure pages and apps')
    .option('--root <folder>', 'the only folder from which pages are read, and where apps are started', '.')
    .action(async ({ root }: { readonly root: string }) => {
      const { serveMcp } = await import('../mcp/index.ts');
      await serveMcp({ root, version });
    });
}
