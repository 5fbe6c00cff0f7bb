import type { SourceLocation } from '../../diagnostics/index.ts';
import type { PageWindow } from '../cssom/index.ts';

/** Where a page's scripts run, with its window as their global object. */
export interface Realm {
  /** Runs a classic script, and gives the value of its last expression. */
  evaluate(code: string, source: SourceLocation): unknown;
  close(): void;
}

/** `onRejection` hears of the realm's promises that are rejected with no handler. */
export type OpenRealm = (window: PageWindow, onRejection: (reason: unknown) => void) => Realm;
