import { RinchError } from '../../diagnostics/index.ts';
import type { Page } from '../../page/index.ts';

let current: Scope | null = null;

/** A lifetime. Disposing it ends the effects, the clean-ups and the scopes that were made in it. */
export class Scope {
  readonly parent: Scope | null;
  /** The page that its work is charged to. Null outside any mounted component. */
  readonly page: Page | null;
  isDisposed = false;
  /** For the scope of an effect: runs the effect now if it is out of date. */
  catchUp: (() => void) | null = null;
  contexts: Map<object, unknown> | null = null;
  private children: Set<Scope> | null = null;
  private cleanups: (() => void)[] | null = null;

  constructor(parent: Scope | null, page = parent?.page ?? null) {
    this.parent = parent;
    this.page = page;
    if (parent) (parent.children ??= new Set()).add(this);
  }

  static get current(): Scope | null {
    return current;
  }

  run<Result>(work: () => Result): Result {
    const outer = current;
    current = this;
    try {
      return work();
    } finally {
      current = outer;
    }
  }

  onCleanup(cleanup: () => void): void {
    if (this.isDisposed) cleanup();
    else (this.cleanups ??= []).push(cleanup);
  }

  /** Ends all that was made in it, newest first, and stays usable. */
  clear(): void {
    const { children, cleanups } = this;
    this.children = this.cleanups = null;
    for (const child of [...(children ?? [])].reverse()) child.dispose();
    for (const cleanup of cleanups?.reverse() ?? []) this.guard(cleanup);
  }

  dispose(): void {
    if (this.isDisposed) return;
    this.isDisposed = true;
    this.parent?.children?.delete(this);
    this.clear();
  }

  /** In a page, what `work` throws is reported as a listener's error is, so that the rest of the page still updates. */
  guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!this.page) throw error;
      this.page.document.services.reportError(error);
    }
  }
}

export function currentScope(caller: string): Scope {
  if (current) return current;
  throw new RinchError('no-scope', `${caller} must be called while a component or an effect runs, and not from a handler or after an await`);
}

/** Runs when the component is removed, or before the effect runs again. */
export function onCleanup(cleanup: () => void): void {
  currentScope('onCleanup()').onCleanup(cleanup);
}

/** The page that the running component is mounted in. */
export function usePage(): Page {
  const { page } = currentScope('usePage()');
  if (!page) throw new RinchError('no-scope', 'usePage() must be called in a mounted component');
  return page;
}
