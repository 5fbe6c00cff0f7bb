import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { RinchError } from '../diagnostics/index.ts';
import { ManualDriver, type PageSession, loadCommands } from '../inspect/index.ts';
import { type FileRoot, type Page, type PageOptions, openPage } from '../node/index.ts';
import type { AppEntry, DebugClient } from '../shell/index.ts';
import type { LaunchedApp } from './launched-app.ts';

export type Reply = Record<string, unknown>;

/** How long a closed app has to end by itself. */
export const TIME_TO_END = 1000;
const LONGEST_OUTPUT = 1900;

/** What the tools act on. */
export interface Target {
  run(command: string, args: Reply, cancelled: AbortSignal): Promise<Reply>;
  /** The server has no more use for it. */
  release(): void;
}

/** A page in the server's own process. */
export class OpenedPage implements Target {
  private constructor(readonly page: Page, private readonly session: PageSession) {}

  static async open(root: FileRoot, options: Omit<PageOptions, 'root' | 'file'> & { readonly file?: string }): Promise<OpenedPage> {
    const file = options.file === undefined ? undefined : checkedFile(root, options.file);
    const [page, { PageSession }] = await Promise.all([openPage({ ...options, file, root: root.path }), loadCommands()]);
    try {
      const session = new PageSession(new ManualDriver(page));
      await session.attach();
      return new OpenedPage(page, session);
    } catch (error) {
      page.close();
      throw error;
    }
  }

  run(command: string, args: Reply): Promise<Reply> {
    return this.session.run(command, args);
  }

  release(): void {
    this.page.close();
  }
}

/** `openPage` takes any pipe that its caller names, wherever it lies. Here that is held to the root, as its sheets are. */
function checkedFile(root: FileRoot, file: string): string {
  const path = resolve(root.path, file);
  try {
    if (!statSync(root.check(path)).isFile()) throw new RinchError('not-a-file', 'it is not a regular file');
    return path;
  } catch (error) {
    if (!(error instanceof RinchError)) throw error;
    const advice = error.code === 'outside-root' ? 'Start the server with another --root, or pass html' : 'Give a path from the root';
    throw new RinchError(error.code, `cannot open ${file}: ${error.message}. ${advice}`);
  }
}

/** An app in another process. */
export class ConnectedApp implements Target {
  constructor(readonly entry: AppEntry, readonly client: DebugClient, readonly launched: LaunchedApp | undefined) {}

  async run(command: string, args: Reply, cancelled: AbortSignal): Promise<Reply> {
    const { launched } = this;
    try {
      const reply = await this.client.request(command, args, { cancelled });
      if (command !== 'get_diagnostics' || !launched?.output) return reply;
      return { ...reply, output: Buffer.from(launched.output).subarray(-LONGEST_OUTPUT).toString() };
    } catch (error) {
      if (!(error instanceof RinchError) || error.code !== 'app-gone') throw error;
      await launched?.linger(TIME_TO_END);
      const advice = 'Use launch_app or open_page, or start it again with RINCH_DEBUG=1.';
      throw new RinchError('app-gone', `the app ${this.entry.id} has closed. ${advice}${launched ? ` ${launched.report}` : ''}`);
    }
  }

  release(): void {
    this.client.close();
  }
}
