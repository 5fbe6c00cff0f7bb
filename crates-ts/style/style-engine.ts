import { RinchError } from '../diagnostics/index.ts';
import type { Document, DocumentObserver, Element, ElementState, Node, Text } from '../dom/index.ts';
import type { ComputedStyle, PseudoElement } from './computed/index.ts';
import type { MediaEnvironment, StyleHost } from './style-host.ts';

function unfinished(): never {
  throw new RinchError('unimplemented', 'the cascade is not written yet');
}

export class StyleEngine implements DocumentObserver {
  constructor(_document: Document, _host: StyleHost, _environment: MediaEnvironment) {}
  get needsResolve(): boolean { return unfinished(); }
  resolve(): { fullRestyle: boolean } { return unfinished(); }
  /** Starts the loads of sheets and tells the host of font faces, without styling. */
  updateSheets(): void { unfinished(); }
  setEnvironment(_environment: MediaEnvironment): void { unfinished(); }
  fontsChanged(): void { unfinished(); }
  setContainerSize(_element: Element, _width: number, _height: number): void { unfinished(); }
  computedStyleFor(_element: Element, _pseudo: PseudoElement | null): ComputedStyle | null { return unfinished(); }
  customPropertyValue(_element: Element, _name: string): string { return unfinished(); }
  matchesMedia(_query: string): boolean { return unfinished(); }
  compileSelector(_text: string): (element: Element, scope: Node | null) => boolean { return unfinished(); }
  childInserted(_parent: Node, _child: Node): void { unfinished(); }
  childRemoved(_parent: Node, _child: Node, _previous: Node | null, _next: Node | null): void { unfinished(); }
  textChanged(_node: Text, _oldData: string): void { unfinished(); }
  attributeChanged(_element: Element, _name: string, _oldValue: string | null, _newValue: string | null): void { unfinished(); }
  stateChanged(_element: Element, _flag: ElementState): void { unfinished(); }
  flatChildrenChanged(_parent: Element): void { unfinished(); }
}

export function styleOf(_element: Element): ComputedStyle | null { return unfinished(); }
export function pseudoStyleOf(_element: Element, _pseudo: PseudoElement): ComputedStyle | null { return unfinished(); }
