import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import pixelmatch from 'pixelmatch';
import type { PNG as Picture } from 'pngjs';
import { RinchError, refuseOption } from '../diagnostics/index.ts';
import type { Element } from '../dom/index.ts';
import { fileError, writeWholeFile } from '../node/index.ts';
import type { Page, PngOptions } from '../page/index.ts';
import { baselinePath, projectOf } from './baseline-file.ts';
import { isPage } from './measure.ts';
import { whileMeasuring } from './measuring.ts';
import { bringToRest } from './resting.ts';
import { environmentDriver } from './test-page.ts';
import { settleBaseline, type TestRun } from './test-run.ts';

export interface ScreenshotOptions extends PngOptions {
  /** How far apart two colours may be and still count as one, from 0, the default, to 1. */
  readonly threshold?: number;
  /** How many pixels may differ: none by default. */
  readonly maxDiffPixels?: number;
}

interface Mismatch {
  readonly summary: string;
  readonly picture?: Uint8Array;
}

/** Null if `subject`, a page or an element of the environment's page, looks as `baselines/NAME.png` does. */
export async function compareScreenshot(subject: unknown, name: string, options: ScreenshotOptions, run: TestRun): Promise<string | null> {
  const { threshold = 0, maxDiffPixels = 0, fullPage, selector, ...unknown } = options;
  const [unknownOption] = Object.keys(unknown);
  if (unknownOption) refuseOption(`toMatchScreenshot has no option "${unknownOption}"`);
  if (!(threshold >= 0 && threshold <= 1 && maxDiffPixels >= 0)) refuseOption('threshold must be from 0 to 1, and maxDiffPixels from 0 up');
  const path = baselinePath(name, run.folder, '.png');
  const png = await takeScreenshot(subject, { fullPage, selector });
  const mismatch = existsSync(path) ? await compareWithFile(png, path, threshold, maxDiffPixels) : { summary: 'does not exist' };
  const difference = mismatch && `the screenshot ${relative('.', path)} ${mismatch.summary}.`;
  const failure = settleBaseline(run, path, name, difference, () => writePicture(path, png));

  const lines = [failure];
  for (const [kind, picture] of [['actual', png], ['diff', mismatch?.picture]] as const) {
    const output = join(projectOf(run.folder), 'test-results', `${name}.${kind}.png`);
    if (failure && picture) {
      writePicture(output, picture);
      lines.push(`  ${kind}: ${relative('.', output)}`);
    } else rmSync(output, { force: true });
  }
  return failure && lines.join('\n');
}

function takeScreenshot(subject: unknown, options: PngOptions): Promise<Uint8Array> {
  const page: Page | undefined = isPage(subject) ? subject : environmentDriver()?.page;
  const element = subject as Element | null;
  if (!page || (page !== subject && (element?.nodeType !== 1 || element.ownerDocument !== page.document))) {
    throw new TypeError("toMatchScreenshot needs a page, or an element of the Vitest environment's page");
  }
  if (page !== subject && (options.fullPage || options.selector)) {
    refuseOption('fullPage and selector are for the screenshot of a page, and this is of an element');
  }
  return whileMeasuring(page, async () => {
    await bringToRest(page);
    return page.png(page === subject ? options : { selector: element as Element });
  });
}

async function compareWithFile(png: Uint8Array, path: string, threshold: number, maxDiffPixels: number): Promise<Mismatch | null> {
  const { PNG } = await import('pngjs');
  const actual = PNG.sync.read(Buffer.from(png));
  let expected: Picture;
  try {
    expected = PNG.sync.read(readFileSync(path));
  } catch (cause) {
    throw new RinchError('invalid-baseline', fileError(cause, `cannot read the screenshot ${path} as a PNG`).message, { cause });
  }
  const size = { width: Math.max(actual.width, expected.width), height: Math.max(actual.height, expected.height) };
  const [before, after] = [expected, actual].map((picture) => {
    const padded = new PNG({ ...size, fill: true });
    PNG.bitblt(picture, padded, 0, 0, picture.width, picture.height, 0, 0);
    return padded.data;
  });
  const diff = new PNG(size);
  const count = pixelmatch(before, after, diff.data, size.width, size.height, { threshold, includeAA: true });
  const isResized = actual.width !== expected.width || actual.height !== expected.height;
  if (!isResized && count <= maxDiffPixels) return null;
  const summary = isResized
    ? `is ${expected.width}x${expected.height}, and this one ${actual.width}x${actual.height}`
    : `differs in ${count} of ${size.width * size.height} pixels`;
  return { summary, picture: PNG.sync.write(diff) };
}

function writePicture(path: string, png: Uint8Array): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeWholeFile(path, png);
  } catch (cause) {
    throw fileError(cause, `cannot write ${path}`);
  }
}
