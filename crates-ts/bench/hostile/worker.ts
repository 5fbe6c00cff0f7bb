// Renders a small page and then one case, and prints what each took. Its arguments are the case's name and, for growth, its sizes.
import { RinchError } from '../../diagnostics/index.ts';
import { type PageOptions, openPage } from '../../node/index.ts';
import { dropStyleCaches } from '../../style/index.ts';
import { GROWTH, PAST_LIMITS } from './index.ts';

export interface Outcome {
  readonly milliseconds: number;
  /** The most that the process has had resident so far. */
  readonly peakMiB: number;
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

async function measure(options: PageOptions): Promise<Outcome> {
  dropStyleCaches();
  const start = performance.now();
  const messages = await render(options);
  return { milliseconds: performance.now() - start, peakMiB: peakMiB(), messages };
}

const [name, ...sizes] = process.argv.slice(2);
const outcomes = [await measure({ html: '<p style="border-radius: 4px; background: gold">This starts the engine.' })];
if (sizes.length === 0) outcomes.push(await measure(PAST_LIMITS[name].page()));
for (const size of sizes) outcomes.push(await measure(GROWTH[name].page(Number(size))));
console.log(JSON.stringify(outcomes));
