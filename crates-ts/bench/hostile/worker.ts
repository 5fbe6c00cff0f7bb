// Renders one case in a process of its own, and prints what that took. Its arguments are the case's name and, for growth, its size.
import { RinchError } from '../../diagnostics/index.ts';
import { type PageOptions, openPage } from '../../node/index.ts';
import { GROWTH, PAST_LIMITS } from './index.ts';

export interface Outcome {
  readonly milliseconds: number;
  /** The most that the process has had resident, and how much of that it had before the case. */
  readonly peakMiB: number;
  readonly startMiB: number;
  /** The page's diagnostics, and the error that refused it. */
  readonly messages: readonly string[];
}

const peakMiB = (): number => process.resourceUsage().maxRSS / 1024;

async function render(options: PageOptions): Promise<string[]> {
  try {
    using page = await openPage({ systemFonts: false, ...options });
    page.render();
    return page.diagnostics.map(({ message }) => message);
  } catch (error) {
    if (error instanceof RinchError) return [error.message];
    throw error;
  }
}

const [name, size] = process.argv.slice(2);
await render({ html: '<p style="border-radius: 4px; background: gold">The engine starts before the clock does.' });
const options = size === undefined ? PAST_LIMITS[name].page() : GROWTH[name].page(Number(size));
const [startMiB, start] = [peakMiB(), performance.now()];
const messages = await render(options);
console.log(JSON.stringify({ milliseconds: performance.now() - start, peakMiB: peakMiB(), startMiB, messages } satisfies Outcome));
