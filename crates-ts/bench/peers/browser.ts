// Chromium as a peer: with the engine's fonts, and with no network but the loopback.
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import type { Browser, LaunchOptions } from 'playwright-core';
import sirv from 'sirv';

const CHROMIUM_NAMES = ['chromium', 'chromium-browser'];

export function findChromium(): string | undefined {
  const candidates = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => CHROMIUM_NAMES.map((name) => join(folder, name)));
  return process.env.CHROMIUM || candidates.find(existsSync);
}

/** The result is undefined where there is no Chromium. */
export async function withLaunchOptions<Result>(work: (options: LaunchOptions) => Promise<Result>): Promise<Result | undefined> {
  const executablePath = findChromium();
  if (!executablePath) return undefined;
  const folder = mkdtempSync(join(tmpdir(), 'rinch-fonts-'));
  const FONTCONFIG_FILE = join(folder, 'fonts.conf');
  const [fonts, cache] = [resolve('fonts'), folder].map((path) => path.replaceAll('&', '&amp;').replaceAll('<', '&lt;'));
  writeFileSync(FONTCONFIG_FILE, `<fontconfig><dir>${fonts}</dir><cachedir>${cache}</cachedir>
    <alias><family>monospace</family><prefer><family>JetBrains Mono</family></prefer></alias></fontconfig>`);
  // An emulated GPU would only slow it down, and a smooth scroll would take many frames where ours takes one.
  const args = ['--disable-gpu', '--disable-smooth-scrolling', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
  try {
    return await work({ executablePath, args, env: { ...process.env, FONTCONFIG_FILE } });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function withChromium<Result>(work: (browser: Browser) => Promise<Result>): Promise<Result | undefined> {
  return withLaunchOptions(async (options) => {
    const browser = await (await import('playwright-core')).chromium.launch(options);
    return work(browser).finally(() => browser.close());
  });
}

/** Serves a folder, so that `/x.css` means in Chromium what it does under `root`. Nothing that it serves may be cached. */
export async function withSite<Result>(root: string, work: (origin: string) => Promise<Result>): Promise<Result> {
  const server = createServer(sirv(root, { setHeaders: (response) => response.setHeader('Cache-Control', 'no-store') }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    return await work(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  } finally {
    server.close().closeAllConnections();
  }
}
