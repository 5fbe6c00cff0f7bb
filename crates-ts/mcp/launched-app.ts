import { type ChildProcess, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { RinchError } from '../diagnostics/index.ts';
import type { AppEntry, DebugRegistry } from '../shell/index.ts';

const REAPER = fileURLToPath(new URL('./app-reaper.js', import.meta.url));
/** In characters. */
const KEPT_OUTPUT = 1500;
const POLL_INTERVAL = 50;

export interface Launch {
  readonly command: string;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly headless: boolean;
}

/** A program that the server has started, with all that it starts in turn. */
export class LaunchedApp {
  /** Resolves when none of its processes is left. */
  readonly ended: Promise<void>;
  private readonly reaper: ChildProcess;
  private printed = '';

  /** `mark` is in the entry of each app that it opens, through any wrapper such as npx. */
  private constructor(private readonly child: ChildProcess, readonly mark: string) {
    this.reaper = spawn(process.execPath, [REAPER, String(child.pid)], { stdio: ['pipe', 'ignore', 'ignore'], detached: true });
    this.reaper.on('error', () => child.kill('SIGKILL'));
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => (this.printed = (this.printed + text).slice(-KEPT_OUTPUT)));
    }
    child.on('exit', () => this.reaper.stdin?.destroy());
    const exitOf = (process: ChildProcess, event: string): Promise<void> => new Promise((done) => process.on(event, () => done()));
    this.ended = Promise.all([exitOf(child, 'exit'), exitOf(this.reaper, 'close')]).then(() => {});
  }

  /** No shell reads the command or its arguments. */
  static async start({ command, args, cwd, headless }: Launch): Promise<LaunchedApp> {
    const mark = randomUUID();
    const env = { ...process.env, RINCH_DEBUG: '1', RINCH_DEBUG_LAUNCH: mark, ...(headless && { RINCH_HEADLESS: '1' }) };
    const child = spawn(command, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'], detached: process.platform !== 'win32' });
    if (child.pid !== undefined) return new LaunchedApp(child, mark);
    const [{ code }] = (await once(child, 'error')) as [NodeJS.ErrnoException];
    const reason = code === 'ENOENT' ? 'there is no such program' : code === 'EACCES' ? 'it is not executable' : code;
    const advice = 'No shell is used: give the program alone, as in command: "node", args: ["app.js"]';
    throw new RinchError('launch-failed', `cannot start "${command}": ${reason}. ${advice}`);
  }

  /** The end of what it wrote to stdout and stderr. */
  get output(): string {
    return stripVTControlCharacters(this.printed).trim();
  }

  /** How it ended, if it has, and its last words. */
  get report(): string {
    const { exitCode, signalCode } = this.child;
    const end = signalCode ? `It was ended by ${signalCode}. ` : exitCode === null ? '' : `It exited with the status ${exitCode}. `;
    return end + (this.output === '' ? 'It printed nothing.' : `Its output ends:\n${this.output}`);
  }

  /** If it does not listen in time, or the wait is cancelled, it is stopped. */
  async listening(registry: DebugRegistry, timeout: number, signal: AbortSignal): Promise<AppEntry> {
    const { child } = this;
    const isRunning = (): boolean => child.exitCode === null && child.signalCode === null;
    for (const deadline = Date.now() + timeout; isRunning() && Date.now() < deadline && !signal.aborted; await sleep(POLL_INTERVAL)) {
      const entry = (await registry.list()).find(({ launch }) => launch === this.mark);
      if (entry) return entry;
    }
    const fault = isRunning() ? `did not listen within ${timeout} ms (timeout_ms), and was stopped` : 'ended before it listened';
    await this.stop();
    throw new RinchError('launch-failed', `the program ${fault}. An app must call run() of rinch-ts/shell. ${this.report}`);
  }

  /** Waits a little for it to end by itself. */
  async linger(milliseconds: number): Promise<void> {
    await Promise.race([this.ended, sleep(milliseconds, undefined, { ref: false })]);
  }

  stop(): Promise<void> {
    this.reaper.stdin?.destroy();
    return this.ended;
  }
}
