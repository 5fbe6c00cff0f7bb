import type { Rect } from '../../geometry/index.ts';
import type { TextControl } from '../html/forms/text-control.ts';
import type { Document } from '../tree/document.ts';
import type { DOMRect } from '../tree/element-geometry.ts';
import type { Node } from '../tree/node.ts';
import type { Boundary } from './boundary.ts';

/** https://drafts.csswg.org/cssom-view/#the-caretposition-interface */
export interface CaretPosition {
  readonly offsetNode: Node;
  readonly offset: number;
  getClientRect(): DOMRect | null;
}

export interface CommandStatus {
  readonly isEnabled: boolean;
  /** For a format: whether all of the selection has it, or only some. */
  readonly state: boolean | 'mixed';
  readonly value: string;
}

/** What ranges, the selection and `execCommand` ask of the page. */
export interface EditingServices {
  rangeRects(start: Boundary, end: Boundary): readonly Rect[];
  caretPositionAt(x: number, y: number): CaretPosition | null;
  /** Null where nothing is rendered. */
  selectedText(): string | null;
  selectionChanged(target: Document | TextControl): void;
  /** The selection was put somewhere, as opposed to moved by a change of the tree. */
  selectionPlaced(): void;
  modifySelection(alter: string, direction: string, granularity: string): void;
  execCommand(name: string, value: string): boolean;
  /** Null for a command that is not supported. */
  commandStatus(name: string): CommandStatus | null;
}

export const PAGELESS_EDITING: EditingServices = {
  rangeRects: () => [],
  caretPositionAt: () => null,
  selectedText: () => null,
  selectionChanged: () => {},
  selectionPlaced: () => {},
  modifySelection: () => {},
  execCommand: () => false,
  commandStatus: () => null,
};
