import type { Element } from '../../dom/index.ts';
import type { Point } from '../../geometry/index.ts';

/** What a control does with the pointer, from a press of the main button to its release. Points are in the viewport. */
export interface Gesture {
  /** The control that gets the pointer's events meanwhile, wherever it is. */
  readonly holder?: Element;
  move?(point: Point, over: Element | null): void;
  end?(over: Element | null): void;
}
