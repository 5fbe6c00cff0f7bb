import type { Boundary, Element, Node } from '../../dom/index.ts';
import type { Format } from '../commands/formats.ts';
import type { Change, History } from '../commands/history.ts';
import type { Span } from '../text/passage.ts';

/** The selection of a text control, of an editing host or of the page, in boundaries of the nodes that are shown. */
export interface SelectionHolder {
  /** What it cannot leave. */
  readonly scope: Node;
  readonly anchor: Boundary;
  readonly focus: Boundary;
  select(anchor: Boundary, focus?: Boundary): void;
}

/** Formats that the next typed text is to have, or not to have, whatever is around it. */
export type TypingFormats = Map<Format, boolean>;

export interface Insertion {
  readonly text: string;
  readonly formats?: TypingFormats;
  /** It is part of a composition, which no limit of the field applies to until it is committed. */
  readonly isProvisional?: boolean;
}

/** A text control or an editing host. Each edit needs current styles, moves the selection, and gives null if it changed nothing. */
export interface Editor extends SelectionHolder {
  /** The target of its events. */
  readonly element: Element;
  readonly scope: Element;
  readonly history: History;
  readonly isReadOnly: boolean;
  insert(span: Span, insertion: Insertion): Change | null;
  /** A deleted character leaves its formats in `formats`. */
  delete(span: Span, formats: TypingFormats): Change | null;
  breakLine(span: Span, isParagraph: boolean): Change | null;
}
