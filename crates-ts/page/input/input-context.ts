import type { Document } from '../../dom/index.ts';
import type { Widgets } from '../../editing/index.ts';
import type { Pipeline } from '../pipeline.ts';
import type { Scrolling } from '../scrolling/scrolling.ts';
import type { HeldKeys } from './held-keys.ts';
import type { TextActions } from './text-actions.ts';

/** What the pointer and the keys both act on. */
export interface InputContext {
  readonly document: Document;
  readonly pipeline: Pipeline;
  readonly scrolling: Scrolling;
  readonly text: TextActions;
  readonly widgets: Widgets;
  readonly heldKeys: HeldKeys;
}

/** Readies the page for one input, and runs it. `name` is what explanations call it. */
export type Perform = <Result>(name: string, input: () => Result) => Result;
