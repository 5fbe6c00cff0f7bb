import type { SourceLocation } from '../../diagnostics/index.ts';
import type { Rect } from '../../geometry/index.ts';
import type { WorkCounterName } from '../counter-table.ts';

/** The counters that are not zero. */
export type Work = Partial<Record<WorkCounterName, number>>;

export type CauseKind =
  | 'class' | 'attribute' | 'inline-style' | 'state' | 'text' | 'value' | 'insertion' | 'removal' | 'shadow-tree' | 'top-layer' | 'sheet'
  | 'scroll' | 'selection' | 'animation' | 'environment' | 'load' | 'repaint' | 'forced-layout'
  | 'input' | 'event' | 'signal' | 'callback'
  /** The document as it was loaded, or the changes that were waiting when explaining began. */
  | 'earlier'
  /** What a frame does once, however many changes it has. */
  | 'frame'
  /** Work that no single change accounts for. */
  | 'shared';

export interface Happening {
  readonly kind: CauseKind;
  readonly summary: string;
  /** The line of the program that did it. Null when the engine or a library did. */
  readonly source: SourceLocation | null;
}

/** A rule, or a `style` attribute, that gave an element other values. */
export interface RuleChange {
  /** As in `rule ".dense .row"` or `inline style`. */
  readonly name: string;
  readonly source: SourceLocation | null;
  /** False when the values changed because it no longer sets them. */
  readonly applies: boolean;
  readonly properties: readonly string[];
}

/** The part of a cause's work that came about through these rules, with that of the elements which inherit from them. */
export interface Effect {
  readonly rules: readonly RuleChange[];
  readonly work: Work;
}

export interface Cause extends Happening {
  /** Like changes from one line of the program are one cause. */
  readonly times: number;
  /** The signal, event and input that led to it, nearest first. */
  readonly triggers: readonly Happening[];
  /** All of it, that of its effects included. */
  readonly work: Work;
  /** Largest first. */
  readonly effects: readonly Effect[];
}

/** Plain data. For each counter but the times, the work of the causes adds up to the frame's count. */
export interface FrameExplanation {
  readonly frame: number;
  /** Largest first. */
  readonly causes: readonly Cause[];
  /** Why the whole surface was repainted, as in `resize`; null if it was not. */
  readonly fullRepaint: string | null;
  /** The device pixels that were repainted. */
  readonly damage: readonly Rect[];
}
