import { type Limits, RinchError } from '../diagnostics/index.ts';
import type { FileRoot } from '../node/index.ts';
import { type AppEntry, DebugClient, DebugRegistry, type Wait } from '../shell/index.ts';
import { type Launch, LaunchedApp } from './launched-app.ts';
import { ConnectedApp, OpenedPage, type Reply, TIME_TO_END, type Target } from './targets.ts';

/** An app that the server launched is stopped anyway, so it gets little time to answer. */
const PATIENCE_TO_CLOSE = 2000;
const MOST_APPS_NAMED = 10;

/** The page or app that a server's tools act on, and the programs that it has started. */
export class Workspace {
  private target: Target | null = null;
  /** By their marks. */
  private readonly launched = new Map<string, LaunchedApp>();
  private readonly closing = new AbortController();

  constructor(private readonly root: FileRoot, private readonly limits: Partial<Limits> | undefined) {}

  /** Null while the target is a page, or there is none. */
  get connected(): AppEntry | null {
    return this.target instanceof ConnectedApp ? this.target.entry : null;
  }

  /** The directory is checked at each use. */
  listApps(): Promise<AppEntry[]> {
    return new DebugRegistry().list();
  }

  launcherOf({ launch }: AppEntry): LaunchedApp | undefined {
    return launch === undefined ? undefined : this.launched.get(launch);
  }

  async openPage(options: Parameters<typeof OpenedPage.open>[1]): Promise<OpenedPage> {
    return this.turnTo(await OpenedPage.open(this.root, { ...options, limits: this.limits }));
  }

  async launch(launch: Omit<Launch, 'cwd'>, timeout: number, cancelled: AbortSignal): Promise<ConnectedApp> {
    this.closing.signal.throwIfAborted();
    const registry = new DebugRegistry();
    const app = await LaunchedApp.start({ ...launch, cwd: this.root.path });
    this.launched.set(app.mark, app);
    void app.ended.then(() => this.launched.delete(app.mark));
    try {
      return await this.attach(await app.listening(registry, timeout, cancelled), cancelled);
    } catch (error) {
      await app.stop();
      throw error;
    }
  }

  /** `app` is an id or a process id. Without one there must be a lone app. */
  async connect(app: string | undefined, cancelled: AbortSignal): Promise<ConnectedApp> {
    return this.attach(await this.find(app), cancelled);
  }

  /** Says whether there was anything to leave. */
  disconnect(): boolean {
    const hadTarget = this.target !== null;
    this.turnTo(null);
    return hadTarget;
  }

  /** Returns the id of what it closed. An app that was not named must be the connected one, or the only one. */
  async closeApp(app: string | undefined, cancelled: AbortSignal): Promise<string> {
    if (app === undefined && this.target instanceof OpenedPage) {
      this.disconnect();
      return 'page';
    }
    const entry = (app === undefined && this.connected) || (await this.find(app));
    const launcher = this.launcherOf(entry);
    if (entry.id === this.connected?.id) this.disconnect();
    try {
      await askToClose(entry, launcher ? { patience: PATIENCE_TO_CLOSE } : { cancelled });
      if (!launcher || (await this.listApps()).some(({ launch }) => launch === launcher.mark)) return entry.id;
      await launcher.linger(TIME_TO_END);
    } catch (error) {
      if (!launcher) throw error;
    }
    await launcher.stop();
    await this.listApps();
    return entry.id;
  }

  /** An app that has gone is reported once, so that input meant for it never reaches another unannounced. */
  async run(command: string, args: Reply, cancelled: AbortSignal): Promise<Reply> {
    const target = this.target ?? (await this.connect(undefined, cancelled));
    try {
      return await target.run(command, args, cancelled);
    } catch (error) {
      if (error instanceof RinchError && error.code === 'app-gone') this.disconnect();
      throw error;
    }
  }

  async close(): Promise<void> {
    this.closing.abort();
    this.disconnect();
    if (this.launched.size === 0) return;
    await Promise.all([...this.launched.values()].map((app) => app.stop()));
    // That clears the entries which they left.
    await this.listApps();
  }

  private async find(app: string | undefined): Promise<AppEntry> {
    const running = await this.listApps();
    const found = running.filter(({ id, pid }) => app === undefined || app === id || app === String(pid));
    if (found.length === 1) return found[0];
    if (running.length === 0) {
      throw new RinchError('no-target', 'no app is running: use open_page or launch_app, or start an app with RINCH_DEBUG=1');
    }
    const names = running.slice(0, MOST_APPS_NAMED).map(({ id, title }) => `${id} (${title.slice(0, 60)})`).join(', ');
    const fault = found.length === 0 ? 'that app is not running' : 'several apps are running';
    throw new RinchError('no-target', `${fault}: call connect with one of ${names}`);
  }

  private async attach(entry: AppEntry, cancelled: AbortSignal): Promise<ConnectedApp> {
    const client = await DebugClient.attach(new DebugRegistry(), entry, { cancelled });
    return this.turnTo(new ConnectedApp(entry, client, this.launcherOf(entry)));
  }

  private turnTo<Next extends Target | null>(next: Next): Next {
    this.target?.release();
    this.target = next;
    return next;
  }
}

/** An app answers by hanging up. */
async function askToClose(entry: AppEntry, wait: Wait): Promise<void> {
  let client: DebugClient | undefined;
  try {
    client = await DebugClient.attach(new DebugRegistry(), entry, wait);
    await client.request('close', {}, wait);
  } catch (error) {
    if (!(error instanceof RinchError) || error.code !== 'app-gone') throw error;
  } finally {
    client?.close();
  }
}
