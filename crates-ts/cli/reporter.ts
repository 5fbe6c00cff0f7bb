import type { MultiBar, SingleBar } from 'cli-progress';
import { type Diagnostic, formatDiagnostic } from '../node/index.ts';
import { printable } from '../perf/index.ts';

const REMEDIES = new Map([
  ['network-off', '--allow-network turns it on'],
  ['no-root', '--root gives one'],
  ['outside-root', '--root sets it'],
  ['private-address', '--allow-host allows it'],
  ['host-not-allowed', '--allow-host allows it'],
  ['too-many-bytes', '--limit changes it'],
  ['too-many-resources', '--limit changes it'],
  ['timeout', '--timeout gives it longer'],
]);

/** All that the command says on stderr. */
export class Reporter {
  private readonly seen = new Set<string>();
  private progress: { readonly screen: MultiBar; readonly bar: SingleBar } | null = null;

  constructor(private readonly isQuiet: boolean) {}

  /** A sheet that many files share is reported once. */
  diagnostics(diagnostics: readonly Diagnostic[]): void {
    for (const diagnostic of this.isQuiet ? [] : diagnostics) {
      const remedy = REMEDIES.get(diagnostic.code);
      const line = formatDiagnostic(remedy ? { ...diagnostic, message: `${diagnostic.message} (${remedy})` } : diagnostic);
      if (!this.seen.has(line)) this.print(line);
      this.seen.add(line);
    }
  }

  /** It also makes the command fail. */
  error(message: string): void {
    process.exitCode = 1;
    this.print(`rinch: ${message}`);
  }

  status(message: string): void {
    if (!this.isQuiet) this.print(message);
  }

  /** Shown on a terminal only. */
  async startProgress(total: number): Promise<void> {
    if (this.isQuiet || !process.stderr.isTTY) return;
    const { default: { MultiBar, Presets } } = await import('cli-progress');
    const format = '{bar} {value}/{total} files';
    const screen = new MultiBar({ format, clearOnComplete: true, linewrap: true, forceRedraw: true }, Presets.shades_classic);
    this.progress = { screen, bar: screen.create(total, 0) };
  }

  advance(): void {
    this.progress?.bar.increment();
  }

  endProgress(): void {
    this.progress?.screen.update();
    this.progress?.screen.stop();
    this.progress = null;
  }

  private print(line: string): void {
    if (this.progress) this.progress.screen.log(`${printable(line)}\n`);
    else process.stderr.write(`${printable(line)}\n`);
  }
}
