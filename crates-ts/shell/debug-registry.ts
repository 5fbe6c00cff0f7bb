import { randomBytes } from 'node:crypto';
import { lstatSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { RinchError } from '../diagnostics/index.ts';
import { fileError } from '../node/index.ts';

/** What an app that listens says of itself, in a file beside its socket. */
export interface AppEntry {
  readonly id: string;
  readonly pid: number;
  readonly title: string;
  readonly script: string;
  /** A client proves with it that it can read the directory. A named pipe has no other guard. */
  readonly token: string;
  /** The app's `RINCH_DEBUG_LAUNCH`, by which whoever started it knows it. */
  readonly launch?: string;
}

const IS_WINDOWS = process.platform === 'win32';
const ENTRY_NAME = /^(\d+-[\da-f]{8})\.json$/;
/** macOS takes no more, and a longer path would be cut short without a word. */
const LONGEST_SOCKET_PATH = 103;

/** The private directory in which a user's apps announce their sockets. */
export class DebugRegistry {
  /** It follows neither TMPDIR nor XDG_RUNTIME_DIR, which MCP clients keep from their servers. */
  readonly path = resolve(
    process.env.RINCH_DEBUG_DIR || (IS_WINDOWS ? join(homedir(), '.rinch-debug') : `/tmp/rinch-debug-${process.getuid?.()}`),
  );

  /** Makes the directory, and refuses one that anyone else could enter. */
  constructor() {
    const { path } = this;
    try {
      mkdirSync(path, { recursive: true, mode: 0o700 });
    } catch (error) {
      throw fileError(error, `cannot make ${path} for debug sockets (RINCH_DEBUG_DIR names another directory)`);
    }
    const stats = lstatSync(path);
    if (!stats.isDirectory()) this.refuse('it is a link');
    if (IS_WINDOWS) return;
    if (stats.uid !== process.getuid?.()) this.refuse('another user owns it');
    if ((stats.mode & 0o777) !== 0o700) this.refuse(`its mode is ${(stats.mode & 0o777).toString(8)}, not 700`);
  }

  newEntry(title: string): AppEntry {
    const { pid, argv, env } = process;
    const id = `${pid}-${randomBytes(4).toString('hex')}`;
    return { id, pid, title, script: argv[1] ?? '', token: randomBytes(32).toString('hex'), launch: env.RINCH_DEBUG_LAUNCH };
  }

  addressOf(id: string): string {
    if (IS_WINDOWS) return `\\\\.\\pipe\\rinch-debug-${id}`;
    const address = join(this.path, `${id}.sock`);
    if (Buffer.byteLength(address) > LONGEST_SOCKET_PATH) this.refuse("it is too long for a socket's path");
    return address;
  }

  /** Once the socket listens. */
  add(entry: AppEntry): void {
    const draft = join(this.path, `${entry.id}.draft`);
    writeFileSync(draft, JSON.stringify(entry), { mode: 0o600 });
    renameSync(draft, join(this.path, `${entry.id}.json`));
  }

  remove(id: string): void {
    for (const extension of ['json', 'sock']) rmSync(join(this.path, `${id}.${extension}`), { force: true });
  }

  /** The apps that listen. The entries of those that are gone are cleared. */
  async list(): Promise<AppEntry[]> {
    const ids = readdirSync(this.path).sort().flatMap((name) => ENTRY_NAME.exec(name)?.[1] ?? []);
    const entries = await Promise.all(ids.map(async (id) => {
      if (!(await this.isStale(id))) return this.read(id);
      this.remove(id);
      return [];
    }));
    return entries.flat();
  }

  /** The socket is asked, for a process id may have been given out again. */
  private isStale(id: string): Promise<boolean> {
    return new Promise((answer) => {
      const probe = connect(this.addressOf(id), () => {
        probe.destroy();
        answer(false);
      });
      probe.on('error', ({ code }: NodeJS.ErrnoException) => answer(code === 'ENOENT' || code === 'ECONNREFUSED'));
    });
  }

  private read(id: string): AppEntry[] {
    try {
      return [{ ...(JSON.parse(readFileSync(join(this.path, `${id}.json`), 'utf8')) as AppEntry), id }];
    } catch {
      // The app has closed meanwhile.
      return [];
    }
  }

  private refuse(reason: string): never {
    const advice = 'Set RINCH_DEBUG_DIR, for both the app and the server, to a short path of your own with the mode 700';
    throw new RinchError('unsafe-debug-directory', `cannot use ${this.path} for debug sockets: ${reason}. ${advice}`);
  }
}
