import { asciiLowercase } from '../names.ts';
import type { Document } from '../tree/document.ts';
import { isHtmlElement } from '../tree/traversal.ts';
import { Boundary } from './boundary.ts';
import type { CaretPosition, CommandStatus } from './editing-services.ts';
import { Range } from './range.ts';
import { Selection } from './selection.ts';

export interface DocumentEditing {
  createRange(): Range;
  getSelection(): Selection;
  caretPositionFromPoint(x: number, y: number): CaretPosition | null;
  caretRangeFromPoint(x: number, y: number): Range | null;
  /** https://w3c.github.io/editing/docs/execCommand/ */
  execCommand(name: string, showsUi?: boolean, value?: string): boolean;
  queryCommandSupported(name: string): boolean;
  queryCommandEnabled(name: string): boolean;
  queryCommandState(name: string): boolean;
  queryCommandIndeterm(name: string): boolean;
  queryCommandValue(name: string): string;
}

const selections = new WeakMap<Document, Selection>();

const statusOf = (document: Document, name: string): CommandStatus | null =>
  document.services.editing.commandStatus(asciiLowercase(String(name)));

export const DOCUMENT_EDITING: DocumentEditing & ThisType<Document> = {
  createRange() {
    return new Range(this);
  },
  getSelection() {
    if (!selections.has(this)) selections.set(this, new Selection(this));
    return selections.get(this) as Selection;
  },
  caretPositionFromPoint(x, y) {
    if (!Number.isFinite(x) || !Number.isFinite(y)) throw new TypeError(`the point (${x}, ${y}) is not finite`);
    return this.services.editing.caretPositionAt(x, y);
  },
  caretRangeFromPoint(x, y) {
    const position = this.caretPositionFromPoint(x, y);
    if (!position) return null;
    const { offsetNode: node, offset } = position;
    const range = new Range(this);
    const isField = isHtmlElement(node, 'input') || isHtmlElement(node, 'textarea');
    range.setBoundaries(isField ? Boundary.before(node) : Boundary.at(node, offset));
    return range;
  },
  execCommand(name, _showsUi, value) {
    return this.services.editing.execCommand(asciiLowercase(String(name)), String(value ?? ''));
  },
  queryCommandSupported(name) { return statusOf(this, name) !== null; },
  queryCommandEnabled(name) { return statusOf(this, name)?.isEnabled ?? false; },
  queryCommandState(name) { return statusOf(this, name)?.state === true; },
  queryCommandIndeterm(name) { return statusOf(this, name)?.state === 'mixed'; },
  queryCommandValue(name) { return statusOf(this, name)?.value ?? ''; },
};
