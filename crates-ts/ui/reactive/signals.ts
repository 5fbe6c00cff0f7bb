import * as core from '@preact/signals-core';
import type { Page } from '../../page/index.ts';
import { Counter } from '../../perf/index.ts';
import { Scope } from './scope.ts';

/** Calling it gives the value, and makes the running effect or memo depend on it. */
export type Accessor<Value> = () => Value;

export interface Signal<Value> extends Accessor<Value> {
  set(value: Value): void;
  update(change: (value: Value) => Value): void;
  /** The value, without depending on it. */
  peek(): Value;
}

/** An effect or a memo, as the signals that it reads know it. The library tracks dependencies; this tracks whose work they are. */
class Reader {
  readonly page: Page | null;
  /** Those who read a memo. */
  readonly readers = new Set<Reader>();
  private sources: Set<Reader>[] = [];

  constructor(page: Page | null) {
    this.page = page;
  }

  track<Result>(work: () => Result): Result {
    this.forget();
    return readingAs(this, work);
  }

  /** Runs `work` as the result of the write that last reached this reader, for explanations. */
  answering<Result>(page: Page | null | undefined, work: () => Result): Result {
    return page?.perf.trace ? page.perf.trace.triggeredBy(this, work) : work();
  }

  read(readers: Set<Reader>): void {
    if (readers.has(this)) return;
    readers.add(this);
    this.sources.push(readers);
  }

  forget(): void {
    for (const readers of this.sources) readers.delete(this);
    this.sources = [];
  }
}

let reader: Reader | null = null;

function readingAs<Result>(next: Reader | null, work: () => Result): Result {
  const outer = reader;
  reader = next;
  try {
    return work();
  } finally {
    reader = outer;
  }
}

/** A write counts once in each page that has something which depends on it. */
function countWrite(direct: ReadonlySet<Reader>, label: string): void {
  const pages = new Set<Page>();
  const reached = new Set(direct);
  for (const { page, readers } of reached) {
    if (page) pages.add(page);
    for (const further of readers) reached.add(further);
  }
  for (const { perf } of pages) {
    perf.trace?.beginChange({ kind: 'signal', text: `${label} written` });
    perf.add(Counter.SignalNotifies);
    if (perf.trace) for (const each of reached) perf.trace.mark(each);
    perf.trace?.leave();
  }
}

/** One with no name is known by the line that made it, if the page was explaining then. */
function labelOf(name: string | undefined): string {
  if (name !== undefined) return `signal "${name}"`;
  const source = Scope.current?.page?.perf.trace?.callSite();
  return source ? `the signal of ${source.file}:${source.line}` : 'a signal';
}

/** Setting the value that it already has does nothing. `name` is what explanations call it. */
export function signal<Value>(initial: Value, name?: string): Signal<Value> {
  const state = core.signal(initial);
  const readers = new Set<Reader>();
  const label = labelOf(name);
  const get = (): Value => {
    reader?.read(readers);
    return state.value;
  };
  const set = (value: Value): void => {
    if (Object.is(value, state.peek())) return;
    countWrite(readers, label);
    state.value = value;
  };
  return Object.assign(get, { set, peek: () => state.peek(), update: (change: (value: Value) => Value) => set(change(state.peek())) });
}

/** A value derived from signals. It is worked out when it is read, and again only after they have changed. */
export function memo<Value>(compute: () => Value): Accessor<Value> {
  const owner = Scope.current;
  const self = new Reader(owner?.page ?? null);
  owner?.onCleanup(() => self.forget());
  const state = core.computed(() => {
    const page = self.page ?? reader?.page ?? [...self.readers].find((each) => each.page)?.page;
    return self.answering(page, () => {
      page?.perf.add(Counter.MemoRuns);
      return self.track(compute);
    });
  });
  return () => {
    reader?.read(self.readers);
    return state.value;
  };
}

/**
 * Runs `work` now, and again when a signal that it read changes: at once, or at the end of the batch.
 * A function that it returns is a clean-up. The result stops the effect; so does the removal of its component.
 */
export function effect(work: () => unknown): () => void {
  const lifetime = new Scope(Scope.current);
  const scope = new Scope(lifetime);
  const self = new Reader(scope.page);
  let isRunning = false;
  let isFirstRun = true;
  const perform = (): void => {
    untrack(() => scope.clear());
    scope.page?.perf.add(Counter.EffectRuns);
    const cleanup = scope.run(() => self.track(work));
    if (typeof cleanup === 'function') scope.onCleanup(cleanup as () => void);
  };
  // As a computed value, the effect can be pulled. So an outer effect can run first, and end an inner one that is obsolete.
  const run = core.computed(() => {
    isRunning = true;
    try {
      if (!isFirstRun) core.untracked(() => catchUpAround(lifetime));
      if (lifetime.isDisposed) return;
      if (isFirstRun) perform();
      else self.answering(scope.page, () => scope.guard(perform));
    } finally {
      isRunning = isFirstRun = false;
    }
  });
  scope.catchUp = () => void (isRunning || run.peek());
  lifetime.onCleanup(() => self.forget());
  try {
    lifetime.onCleanup(core.effect(() => run.value));
  } catch (error) {
    lifetime.dispose();
    throw error;
  }
  return () => lifetime.dispose();
}

function catchUpAround({ parent }: Scope): void {
  if (!parent) return;
  catchUpAround(parent);
  if (!parent.isDisposed) parent.catchUp?.();
}

/** Effects wait until `work` has made all its writes. Event handlers are batched already. */
export function batch<Result>(work: () => Result): Result {
  return core.batch(work);
}

/** Reads signals without depending on them. */
export function untrack<Result>(work: () => Result): Result {
  return core.untracked(() => readingAs(null, work));
}

/** A value, or a function that gives it and may read signals. */
export type Reactive<Value> = Value | Accessor<Value>;

export function read<Value>(value: Reactive<Value>): Value {
  return typeof value === 'function' ? (value as Accessor<Value>)() : value;
}
