import { type Diagnostics, RinchError, type SourceLocation } from '../../diagnostics/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import type { Host, Resource } from '../host.ts';
import { isDataUrl, readDataUrl } from './data-url.ts';

/** One page's reads: it knows which are under way, and reports those that fail. */
export class Loader {
  private readonly pending = new Set<Promise<void>>();
  private isClosed = false;

  constructor(
    private readonly host: Host, private readonly perf: PerfCounters, private readonly diagnostics: Diagnostics,
    private readonly onLateLoad: () => void,
  ) {}

  get isLoading(): boolean {
    return this.pending.size > 0;
  }

  read(url: string, source: SourceLocation | undefined): Resource | Promise<Resource> {
    if (url.startsWith('file:') && /^https?:/.test(source?.file ?? '')) {
      throw new RinchError('invalid-url', 'a remote sheet may not name a file');
    }
    this.perf.add(Counter.ResourceLoads);
    return isDataUrl(url) ? readDataUrl(url) : this.host.read(url);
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
    const reason = error instanceof Error ? error.message : String(error);
    if (!this.isClosed) this.diagnostics.report(code, `could not load the ${kind} ${this.host.describeUrl(url)}: ${reason}`, source);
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
