import type { Document, DocumentObserver } from '../../dom/index.ts';

export class ControlTrees implements DocumentObserver {
  readonly needsUpdate: boolean = false;
  constructor(_document: Document) {}
  update(): void {}
  childInserted(): void {}
  childRemoved(): void {}
  textChanged(): void {}
  attributeChanged(): void {}
  stateChanged(): void {}
  flatChildrenChanged(): void {}
}
