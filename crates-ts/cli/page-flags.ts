import { type Command, Option } from 'commander';
import { type Limits, limitsWith } from '../diagnostics/index.ts';
import { DEFAULT_MAX_BYTES, DEFAULT_TIMEOUT, FileRoot, guardedFetch, type NetworkLimits } from '../node/index.ts';
import { pageMeter, readStream } from '../page/index.ts';
import { limitOption, positiveInteger, positiveNumber } from './flag-values.ts';
import { type Job, STANDARD_STREAM } from './job.ts';

/** The options of every command that opens a page. */
export interface PageFlags {
  readonly width: number;
  readonly height: number;
  readonly scale?: number;
  readonly colorScheme: 'light' | 'dark';
  readonly root?: string;
  readonly font?: string[];
  readonly systemFonts: boolean;
  readonly scripts?: boolean;
  readonly allowNetwork?: boolean;
  readonly allowHost?: string[];
  readonly timeout: number;
  readonly maxSize: number;
  readonly limit?: Partial<Limits>;
  readonly quiet?: boolean;
}

const MEGABYTE = 1_000_000;

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** A command that gives `scaleHelp` has a default scale of its own. */
export function addPageFlags(command: Command, scaleHelp?: string): Command {
  return command
    .option('--width <px>', 'the width of the viewport, in CSS pixels', positiveInteger, 800)
    .option('--height <px>', 'its height', positiveInteger, 600)
    .option('--scale <factor>', scaleHelp ?? 'device pixels for each CSS pixel', positiveNumber, scaleHelp ? undefined : 1)
    .addOption(new Option('--color-scheme <scheme>', 'what prefers-color-scheme matches').choices(['light', 'dark']).default('light'))
    .option('--root <folder>', "/x.css resolves here, and nothing outside is read (default: the current folder, or else the file's)")
    .option('--font <file>', 'add a font; may be repeated', collect)
    .option('--no-system-fonts', 'use only bundled and declared fonts, for the same result on every host')
    .option('--scripts', "run the page's scripts; this is no sandbox, so only for pages that you trust")
    .option('--allow-network', 'load remote sheets, fonts and images, from public addresses only')
    .option('--allow-host <host[:port]>', 'load from this host, even at a private address; may be repeated', collect)
    .option('--timeout <seconds>', 'the longest wait for a remote file', positiveNumber, DEFAULT_TIMEOUT / 1000)
    .option('--max-size <MB>', 'the largest remote file', positiveNumber, DEFAULT_MAX_BYTES / MEGABYTE)
    .addOption(limitOption())
    .option('-q, --quiet', 'print errors only');
}

function networkOf({ allowNetwork = false, allowHost, timeout, maxSize }: PageFlags): NetworkLimits | null {
  if (!allowNetwork && !allowHost) return null;
  return { allowPublic: allowNetwork, allowHosts: allowHost, timeout: timeout * 1000, maxBytes: Math.ceil(maxSize * MEGABYTE) };
}

/** A fault in the flags is thrown here, once, and not for each file. */
export async function jobsFor(inputs: readonly string[], flags: PageFlags): Promise<Job[]> {
  const { width, height, scale, colorScheme, font: fonts, systemFonts, scripts, limit: limits } = flags;
  const root = flags.root === undefined ? undefined : new FileRoot(flags.root).path;
  const network = networkOf(flags);
  if (network) guardedFetch(network);
  const shared = { width, height, scale, colorScheme, root, fonts, systemFonts, scripts, limits };
  const html = inputs.includes(STANDARD_STREAM) ? await readStream(process.stdin, pageMeter(limitsWith(limits))) : undefined;
  return inputs.map((input) => ({ input, network, page: input === STANDARD_STREAM ? { ...shared, html } : { ...shared, file: input } }));
}
