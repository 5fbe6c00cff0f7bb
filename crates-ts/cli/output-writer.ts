import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileError, writeWholeFile } from '../node/index.ts';
import { STANDARD_STREAM } from './job.ts';
import { statOf } from './output-paths.ts';

/** The same for every name and link of one file; null if there is none. */
function identityOf(path: string): string | null {
  if (!statOf(path)) return null;
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev}:${ino}`;
}

/**
 * Writes each picture whole, and never over a file that any page read or over another picture.
 * A later page may yet read a file that already exists, so replacing one waits until the last page is done.
 */
export class OutputWriter {
  written = 0;
  private readonly inputs = new Set<string | null>();
  private readonly outputs = new Set<string | null>();
  private readonly held: { readonly path: string; readonly stagedPath: string }[] = [];
  private stagingFolder: string | null = null;

  constructor(private readonly onError: (message: string) => void) {}

  protect(paths: readonly string[]): void {
    for (const path of paths) this.inputs.add(identityOf(path));
  }

  /** `isFinal` says that every page has been read. */
  write(path: string, png: Uint8Array, isFinal: boolean): void {
    this.attempt(path, () => (!isFinal && statOf(path) ? this.hold(path, png) : this.writeNow(path, png)));
  }

  finish(): void {
    for (const { path, stagedPath } of this.held) this.attempt(path, () => this.writeNow(path, readFileSync(stagedPath)));
  }

  private attempt(path: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      this.onError(fileError(error, `cannot write ${path}`).message);
    }
  }

  private hold(path: string, png: Uint8Array): void {
    if (this.stagingFolder === null) {
      const folder = (this.stagingFolder = mkdtempSync(join(tmpdir(), 'rinch-')));
      process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
    }
    const stagedPath = join(this.stagingFolder, String(this.held.length));
    writeFileSync(stagedPath, png);
    this.held.push({ path, stagedPath });
  }

  private writeNow(path: string, png: Uint8Array): void {
    if (path === STANDARD_STREAM || path === '/dev/stdout') process.stdout.write(png);
    else this.replaceFile(path, png);
    this.written++;
  }

  private replaceFile(path: string, png: Uint8Array): void {
    const identity = statOf(path)?.isFile() ? identityOf(path) : null;
    if (identity !== null && this.inputs.has(identity)) throw new Error('it is an input, which a page read');
    if (identity !== null && this.outputs.has(identity)) throw new Error('it is the same file as another output');
    if (!statOf(dirname(path))) mkdirSync(dirname(path), { recursive: true });
    writeWholeFile(path, png);
    this.outputs.add(identityOf(path));
  }
}
