import { z } from 'zod';
import { RinchError } from '../../diagnostics/index.ts';
import type { Driver } from '../driver.ts';
import type { Command, CommandContext } from './command.ts';
import { ElementRefs } from './elements.ts';
import { INPUT_COMMANDS } from './input-commands.ts';
import { PAGE_COMMANDS } from './page-commands.ts';
import { PERF_COMMANDS } from './perf-commands.ts';
import { STYLE_COMMANDS } from './style-commands.ts';
import { TREE_COMMANDS } from './tree-commands.ts';

export { VIEWPORT_LENGTH } from './input-commands.ts';
export { OFFSET, PAGING, clip, pageOf } from './paging.ts';

export const COMMANDS: ReadonlyMap<string, Command> = new Map(
  Object.entries({ ...PERF_COMMANDS, ...INPUT_COMMANDS, ...PAGE_COMMANDS, ...TREE_COMMANDS, ...STYLE_COMMANDS }),
);

/** Runs commands on one page for its clients. */
export class PageSession {
  private readonly context: CommandContext;
  private clients = 0;
  private wasExplaining = false;

  constructor(driver: Driver) {
    this.context = { page: driver.page, driver, refs: new ElementRefs() };
  }

  /** While a client is attached the caret stands still, or each blink would be a frame in what it measures. */
  async attach(): Promise<void> {
    const { page, driver } = this.context;
    if (this.clients++ > 0) return;
    this.wasExplaining = page.isExplaining;
    driver.setWatched(true);
    await driver.act(() => page.inspector.setCaretBlinks(false));
  }

  /** The last client leaves the page running as the first found it. */
  async detach(): Promise<void> {
    const { page, driver } = this.context;
    if (--this.clients > 0) return;
    page.explain(this.wasExplaining);
    driver.holdClock(false);
    driver.setWatched(false);
    await driver.act(() => page.inspector.setCaretBlinks(true));
  }

  async run(name: string, args: unknown): Promise<Record<string, unknown>> {
    const command = COMMANDS.get(name);
    if (!command) throw new RinchError('unknown-command', `there is no command ${name}: use one version of rinch-ts for app and server`);
    const parsed = command.input.safeParse(args);
    if (!parsed.success) throw new RinchError('invalid-argument', z.prettifyError(parsed.error));
    return command.run(this.context, parsed.data);
  }
}
