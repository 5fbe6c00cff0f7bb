import { effect, memo, untrack } from '../reactive/signals.ts';

/**
 * A reactive prop that is taken when it is needed. An effect alone would be too late for a handler that adds a row
 * and then scrolls to it, for effects wait until the handler has ended.
 */
export class Feed<Value> {
  /** In a box, so that an array which has changed in place counts as new. */
  private readonly latest: () => { readonly value: Value };
  private taken: { readonly value: Value } | null = null;

  constructor(source: () => Value) {
    this.latest = memo(() => ({ value: source() }));
  }

  peek(): Value {
    return untrack(this.latest).value;
  }

  /** Undefined unless there is a value that has not been taken. */
  take(): Value | undefined {
    const latest = untrack(this.latest);
    if (latest === this.taken) return undefined;
    this.taken = latest;
    return latest.value;
  }

  /** Calls `listener` now, and after each change. */
  onChange(listener: () => void): void {
    effect(() => {
      this.latest();
      listener();
    });
  }
}
