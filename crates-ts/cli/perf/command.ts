import { Command } from 'commander';

export function perfCommand(): Command {
  const diff = new Command('diff')
    .description('print the frame baselines that have moved since a commit, as a Markdown table')
    .argument('[ref]', 'the branch, tag or commit that this work left (default: the main branch)')
    .action(async (ref: string | undefined) => {
      const [{ baselineChanges }, { formatChanges }] = await Promise.all([import('./changes.ts'), import('./markdown.ts')]);
      process.stdout.write(formatChanges(baselineChanges(process.cwd(), ref)));
    });
  return new Command('perf').description('work with frame baselines').addCommand(diff);
}
