import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished, vi } from 'vitest';

const x11 = createRequire(import.meta.url)('x11');
const PROGRAMS = ['Xvfb', 'xdotool', 'xclip', 'setxkbmap'];
const isInstalled = (program) => spawnSync('sh', ['-c', `command -v ${program}`]).status === 0;

/** Why the tests of real windows are skipped here; null if they run. In CI they always run. */
export function reasonToSkip(backend) {
  const missing = PROGRAMS.filter((program) => !isInstalled(program));
  if (backend === 'sdl' && !spawnSync('/sbin/ldconfig', ['-p']).stdout?.includes('libSDL2-2.0.so.0')) missing.push('SDL2');
  if (missing.length === 0 || process.env.CI) return null;
  return `real windows cannot be tested without ${missing.join(', ')}: .ci/run names the packages`;
}

/** An X server of the test's own, on a free display. */
export async function startScreen() {
  const folder = mkdtempSync(join(tmpdir(), 'rinch-screen-'));
  const options = ['-displayfd', '3', '-screen', '0', '1000x800x24', '-fbdir', folder, '-nolisten', 'tcp', '-noreset', '-nocursor'];
  const server = spawn('Xvfb', options, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
  const ended = once(server, 'close');
  const stop = () => (server.kill(), ended);
  onTestFinished(() => stop().finally(() => rmSync(folder, { recursive: true, force: true })));
  const [number] = await Promise.race([once(server.stdio[3], 'data'), ended.then(() => Promise.reject(new Error('Xvfb did not start')))]);
  const env = { DISPLAY: `:${Number(number)}`, LC_ALL: 'C.UTF-8', WAYLAND_DISPLAY: undefined, XMODIFIERS: undefined };
  const run = async (program, ...values) => {
    const { stdout } = await promisify(execFile)(program, values.map(String), { env: { ...process.env, ...env }, maxBuffer: 1e8, timeout: 60_000 });
    return stdout;
  };

  /** Runs `work` on a connection of its own, until the server has done all that it asked. */
  async function withClient(work) {
    const { client, screen: [{ root }] } = await promisify(x11.createClient)({ display: env.DISPLAY, shm: false });
    const ask = (request, ...values) => promisify(client[request]).apply(client, values);
    // The package shares its table of atoms between connections, and so between servers.
    client.atoms = {};
    const result = await work({ client, root, ask });
    await promisify(client.close).call(client);
    return result;
  }

  return {
    env,
    run,
    stop,
    withClient,
    xdotool: (...values) => run('xdotool', ...values),

    /** xdotool gives up if any window goes while it walks the tree, so the search is repeated. */
    async findWindow(title) {
      const search = () => run('xdotool', 'search', '--onlyvisible', '--name', `^${title}$`);
      return Number(await vi.waitFor(search, { timeout: 30_000, interval: 25 }));
    },

    /** As `#rrggbb`, from the server's frame buffer, which is a file in the format of xwd. */
    colorAt(x, y) {
      const dump = readFileSync(join(folder, 'Xvfb_screen0'));
      const [headerSize, bytesPerRow, colors] = [0, 48, 76].map((at) => dump.readUInt32BE(at));
      return `#${dump.readUIntLE(headerSize + colors * 12 + y * bytesPerRow + x * 4, 3).toString(16).padStart(6, '0')}`;
    },

    /** What a window manager sends when the close button is pressed. */
    pressCloseButton: (window) => withClient(async ({ client, ask }) => {
      const [protocols, remove] = await Promise.all(['WM_PROTOCOLS', 'WM_DELETE_WINDOW'].map((name) => ask('InternAtom', false, name)));
      client.SendClientMessage(window, window, protocols, 32, [remove, 0, 0, 0, 0], 0);
    }),

    /** Another program takes the clipboard. */
    async offerText(text) {
      const owner = spawn('xclip', ['-quiet', '-selection', 'clipboard'], { env: { ...process.env, ...env }, stdio: ['pipe', 'ignore', 'pipe'] });
      onTestFinished(() => void owner.kill());
      owner.stdin.end(text);
      await once(owner.stderr, 'data');
    },
  };
}
