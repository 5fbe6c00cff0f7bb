import { type Diagnostics, RinchError, type SourceLocation, messageOf } from '../../diagnostics/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import type { Host, Resource } from '../host.ts';
import { isDataUrl, readDataUrl } from './data-url.ts';
import { decodeFontOnce } from './decoded-fonts.ts';
import { ReadBudget } from './read-budget.ts';

/** One page's reads: it knows which are under way, and reports those that fail. */
export class Loader {
  private readonly pending = new Set<Promise<void>>();
  private readonly budget: ReadBudget;
  private isClosed = false;

  constructor(
    private readonly host: Host, private readonly perf: PerfCounters, private readonly diagnostics: Diagnostics,
    private readonly onLateLoad: () => void,
  ) {
    this.budget = new ReadBudget(diagnostics.limits, perf);
  }

  get isLoading(): boolean {
    return this.pending.size > 0;
  }

  read(url: string, source: SourceLocation | undefined, budget = this.budget): Resource | Promise<Resource> {
    if (url.startsWith('file:') && /^https?:/.test(source?.file ?? '')) {
      throw new RinchError('invalid-url', 'a remote sheet may not name a file');
    }
    if (!isDataUrl(url)) budget.countRequest();
    this.perf.add(Counter.ResourceLoads);
    const meter = budget.newMeter();
    let metered = 0;
    const meterAhead = (bytes: number): void => {
      if (this.isClosed) throw new RinchError('page-closed', 'the page is closed');
      meter(bytes);
      metered += bytes;
    };
    // A host need not know a size ahead.
    const meterRest = (resource: Resource): Resource => {
      meter(resource.bytes.length - metered);
      return resource;
    };
    const result = isDataUrl(url) ? readDataUrl(url, meterAhead) : this.host.read(url, meterAhead);
    return result instanceof Promise ? result.then(meterRest) : meterRest(result);
  }

  /** The OpenType bytes of a font file. */
  async readFont(url: string, source: SourceLocation | undefined): Promise<Uint8Array> {
    const { bytes } = await this.read(url, source);
    return decodeFontOnce(bytes, this.host.boundPackedFont, this.budget.newMeter());
  }

  /** Only the limit for one resource holds: a script is trusted, and may poll for hours without causing a frame. */
  readForScript(url: string, source: SourceLocation | undefined): Resource | Promise<Resource> {
    return this.read(url, source, new ReadBudget(this.diagnostics.limits, this.perf));
  }

  /** Calls `done` at once for a file, and later for the network. It gets null after a failure, which has been reported. */
  load(kind: string, url: string, source: SourceLocation | undefined, done: (resource: Resource | null) => void): void {
    const fail = (error: unknown): null => this.reportFailure(kind, url, source, error);
    let result: Resource | Promise<Resource> | null;
    try {
      result = this.read(url, source);
    } catch (error) {
      result = fail(error);
    }
    if (result instanceof Promise) this.track(`the ${kind} ${this.host.describeUrl(url)}`, result.catch(fail), done);
    else done(result);
  }

  /** Keeps the page loading until `work` ends. `done` is not called once the page is closed. */
  track<Result>(name: string, work: Promise<Result>, done: (result: Result) => void): void {
    const ended = work.then((result) => {
      this.pending.delete(ended);
      if (this.isClosed) return;
      this.perf.changing('load', `${name} arrived`, () => done(result));
      this.onLateLoad();
    });
    this.pending.add(ended);
  }

  reportFailure(kind: string, url: string, source: SourceLocation | undefined, error: unknown): null {
    const code = error instanceof RinchError ? error.code : 'load-failed';
    const reason = messageOf(error);
    if (this.isClosed) return null;
    // One report stands for all that a spent budget refuses.
    if (this.budget.isSpentBy(error)) this.diagnostics.report(code, `some files were not loaded: ${reason}`);
    else this.diagnostics.report(code, `could not load the ${kind} ${this.host.describeUrl(url)}: ${reason}`, source);
    return null;
  }

  async loaded(): Promise<void> {
    while (this.isLoading) await Promise.all(this.pending);
  }

  close(): void {
    this.isClosed = true;
    this.pending.clear();
  }
}
