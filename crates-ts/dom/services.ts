import { RinchError } from '../diagnostics/index.ts';
import type { Point, Rect } from '../geometry/index.ts';
import type { AnimateOptions, Keyframes, WebAnimation } from './animation-types.ts';
import type { ElementState } from './element-state.ts';
import { type EditingServices, PAGELESS_EDITING } from './range/editing-services.ts';
import type { HTMLSelectElement } from './html/forms/select.ts';
import type { Text } from './tree/character-data.ts';
import type { Document } from './tree/document.ts';
import type { Element } from './tree/element.ts';
import type { Node } from './tree/node.ts';
import type { ShadowRoot } from './tree/shadow-root.ts';
import type { StyleSheet } from './tree/style-sheets.ts';

/** Told at once of each change to a connected node. It must not change that node's own tree while it is told. */
export interface DocumentObserver {
  /** Called for the root of the subtree alone. */
  childInserted(parent: Node, child: Node): void;
  /** The removed subtree is still intact. */
  childRemoved(parent: Node, child: Node, previous: Node | null, next: Node | null): void;
  textChanged(node: Text, oldData: string): void;
  attributeChanged(element: Element, name: string, oldValue: string | null, newValue: string | null): void;
  stateChanged(element: Element, flag: ElementState): void;
  /** A shadow root was attached to it, or it is a slot whose assigned nodes changed. */
  flatChildrenChanged(parent: Element): void;
  /** What an input, a textarea or a select shows may have changed. */
  controlValueChanged?(control: Element): void;
  /** It entered or left `document.topLayer`. */
  topLayerChanged?(element: Element): void;
}

/** `scope` is what `:scope` stands for: the node on which `querySelector`, `matches` or `closest` was called. */
export type SelectorMatcher = (element: Element, scope: Node) => boolean;

export interface StyleDeclarationMethods extends Iterable<string> {
  cssText: string;
  readonly length: number;
  item(index: number): string;
  getPropertyValue(name: string): string;
  getPropertyPriority(name: string): string;
  setProperty(name: string, value: string | null, priority?: string): void;
  removeProperty(name: string): string;
}

/** Properties are also there by their camelCase and dashed names. */
export type CSSStyleDeclaration = StyleDeclarationMethods & { [property: string]: string };

/** In CSS pixels, unrounded. */
export interface ScrollMetrics {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** `center-if-hidden` is for focus: as `nearest`, unless nothing of the element is in view. */
export type ScrollPosition = 'start' | 'center' | 'end' | 'nearest' | 'center-if-hidden';

/** What the DOM asks of the later stages. Lengths are CSS pixels, unrounded; null means that the element has no box. */
export interface DocumentServices {
  /** Throws a `SyntaxError` DOMException for an invalid selector. */
  compileSelector(text: string): SelectorMatcher;
  /** Called once per element. */
  inlineStyle(element: Element): CSSStyleDeclaration;
  /** The border box of each fragment, transformed, in the viewport. */
  clientRects(element: Element): readonly Rect[];
  offsetParent(element: Element): Element | null;
  /** `offsetLeft`, `offsetTop`, `offsetWidth` and `offsetHeight`. */
  offsetRect(element: Element): Rect | null;
  /** `clientLeft`, `clientTop`, `clientWidth` and `clientHeight`. */
  clientRect(element: Element): Rect | null;
  /** `scrollLeft`, `scrollTop`, `scrollWidth` and `scrollHeight`. */
  scrollMetrics(element: Element): ScrollMetrics | null;
  /** The offsets are finite, but not clamped. */
  scrollTo(element: Element, left: number, top: number): void;
  scrollIntoView(element: Element, block: ScrollPosition, inline: ScrollPosition): void;
  /** The innermost element, even in a shadow tree. */
  elementFromPoint(x: number, y: number): Element | null;
  /** A point of the viewport, from the element's padding edge, with transforms undone. */
  pointInPaddingBox(element: Element, point: Point): Point | null;
  /** Whether it is rendered and visible. This needs styles, and no layout. */
  isShown(element: Element): boolean;
  /** Whether it is a scroller with something to scroll to. */
  isUserScrollable(element: Element): boolean;
  /** Called before `blur`. */
  focusChanging(from: Element | null, to: Element | null, byKeyboard: boolean): void;
  showPicker(select: HTMLSelectElement): void;
  /** The natural size of an `img`; null until it has loaded, or if it failed. */
  imageSize(element: Element): { readonly width: number; readonly height: number } | null;
  /** Whether an `img` has nothing more to load. */
  isImageComplete(image: Element): boolean;
  /** An `img`, connected or not, has a new source, and so owes a `load` or an `error` event. */
  imageSourceChanged(image: Element): void;
  animate(element: Element, keyframes: Keyframes, options?: AnimateOptions): WebAnimation;
  animationsOf(root: Node, hasSubtree: boolean): WebAnimation[];
  /** Called before a listener for `animationiteration` is added: until one is, iterations set no timer. */
  willHearIterations(): void;
  readonly timeline: { readonly currentTime: number | null };
  /** What `innerText` reads; null if the element is not rendered. */
  renderedText(element: Element): string | null;
  readonly editing: EditingServices;
  /** To be called when the page comes to need a frame or a timer for a reason that no `DocumentObserver` hears of. */
  wake(): void;
  /** The sheet of a `style` or a `link`; null while it has none. */
  sheetOf(owner: Element): StyleSheet | null;
  adoptedSheetsChanged(root: Document | ShadowRoot): void;
  /** Adds to the page's diagnostics. */
  diagnose(code: string, message: string): void;
  /** Takes what an event listener threw. */
  reportError(error: unknown): void;
}

function needsPage(feature: string): never {
  throw new RinchError('no-page', `${feature} needs a document that belongs to an open page`);
}

/** The services of a document that no page shows: nothing in it has a box. */
export const PAGELESS_SERVICES: DocumentServices = {
  compileSelector: () => needsPage('matching a selector'),
  inlineStyle: () => needsPage('element.style'),
  clientRects: () => [],
  offsetParent: () => null,
  offsetRect: () => null,
  clientRect: () => null,
  scrollMetrics: () => null,
  scrollTo: () => {},
  scrollIntoView: () => {},
  elementFromPoint: () => null,
  pointInPaddingBox: () => null,
  isShown: () => false,
  isUserScrollable: () => false,
  focusChanging: () => {},
  showPicker: () => {},
  imageSize: () => null,
  isImageComplete: () => true,
  imageSourceChanged: () => {},
  animate: () => needsPage('element.animate'),
  animationsOf: () => [],
  willHearIterations: () => {},
  timeline: { currentTime: null },
  renderedText: () => null,
  editing: PAGELESS_EDITING,
  wake: () => {},
  sheetOf: () => null,
  adoptedSheetsChanged: () => {},
  diagnose: () => {},
  reportError: (error) => console.error(error),
};
