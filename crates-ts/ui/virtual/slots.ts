import type { Element, HTMLElement, Node } from '../../dom/index.ts';
import { Counter } from '../../perf/index.ts';
import { Scope, currentScope } from '../reactive/scope.ts';
import { build, mounting } from '../view/build.ts';
import type { Child } from '../view/view.ts';

/** A row or a cell that is built. */
export interface Slot<State> {
  index: number;
  readonly element: HTMLElement;
  readonly scope: Scope;
  readonly state: State;
}

/** The children of an element that are built at present, out of many that could be. They stand in the order of their indices. */
export class Slots<State> {
  all: Slot<State>[] = [];

  /** `fill` is given an empty element, and runs in the scope that ends with it. */
  constructor(
    private readonly parent: Element,
    private readonly counter: Counter,
    private readonly fill: (index: number, element: HTMLElement) => State,
    private readonly owner = currentScope('a virtual view'),
  ) {}

  at(index: number): Slot<State> | undefined {
    return this.all.find((slot) => slot.index === index);
  }

  /** Builds those that are missing, and returns them. */
  add(indices: readonly number[]): Slot<State>[] {
    const present = new Set(this.all.map(({ index }) => index));
    return [...new Set(indices)].filter((index) => !present.has(index)).map((index) => {
      const place = this.all.findLastIndex((slot) => slot.index < index) + 1;
      const slot = this.create(index, this.all[place]?.element ?? null);
      this.all.splice(place, 0, slot);
      return slot;
    });
  }

  keep(isWanted: (slot: Slot<State>) => boolean): void {
    this.parent.nodeDocument.perf.add(Counter.VirtualItemsVisited, this.all.length);
    const unwanted = new Set(this.all.filter((slot) => !isWanted(slot)));
    this.all = this.all.filter((slot) => !unwanted.has(slot));
    for (const { scope, element } of unwanted) {
      scope.dispose();
      element.remove();
    }
  }

  /** Leaves exactly these, and returns the ones that are new. */
  show(indices: readonly number[]): Slot<State>[] {
    const wanted = new Set(indices);
    this.keep(({ index }) => wanted.has(index));
    return this.add(indices);
  }

  /** Gives each slot its new index, and removes those that get -1. The one with the focus is never moved, for that would blur it. */
  reindex(indexOf: (slot: Slot<State>) => number): void {
    for (const slot of this.all) slot.index = indexOf(slot);
    this.keep(({ index }) => index >= 0);
    this.all.sort((a, b) => a.index - b.index);
    let next: Node | null = this.parent.firstChild;
    for (const { element } of this.all) {
      if (element === next || holdsFocus(element)) next = element.nextSibling;
      else this.parent.insertBefore(element, next);
    }
  }

  private create(index: number, before: Node | null): Slot<State> {
    const document = this.parent.nodeDocument;
    document.perf.add(this.counter);
    const element = this.parent.insertBefore(document.createElement('div'), before);
    const scope = new Scope(this.owner);
    try {
      return { index, element, scope, state: mounting(() => scope.run(() => this.fill(index, element))) };
    } catch (error) {
      scope.dispose();
      element.remove();
      throw error;
    }
  }
}

export function holdsFocus(element: Element): boolean {
  return element.contains(element.nodeDocument.activeElement);
}

/** Builds a program's content. If that throws, it is reported, and the slot stays empty. */
export function buildContent(element: Element, content: () => Child): void {
  currentScope('a virtual view').guard(() => build(content(), element, null));
}

export function writeAttribute(element: Element, name: string, value: string | number | boolean | null): void {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

export function writePixels({ style }: HTMLElement, property: string, pixels: number): void {
  if (style.getPropertyValue(property) !== `${pixels}px`) style.setProperty(property, `${pixels}px`);
}
