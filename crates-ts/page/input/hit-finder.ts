import type { DocumentObserver, Element } from '../../dom/index.ts';
import type { Point } from '../../geometry/index.ts';
import type { Hit } from '../../paint/index.ts';
import type { ElementBoxes } from '../element-boxes.ts';
import type { Pipeline } from '../pipeline.ts';

export interface Found {
  readonly hit: Hit;
  readonly element: Element;
}

/**
 * Finds what is at a point. A run of moves is tested against one layout, whatever their listeners change; what a program changes
 * between two of them ends the run.
 */
export class HitFinder implements DocumentObserver {
  private changes = 0;
  private endOfLastMove: readonly unknown[] | null = null;
  private testedGeometry = -1;

  constructor(private readonly pipeline: Pipeline, private readonly boxes: ElementBoxes) {}

  /** Whether anything may have moved since the last search. */
  get isOutdated(): boolean {
    return this.testedGeometry !== this.pipeline.geometryVersion;
  }

  find(point: Point): Found | null {
    this.endRun();
    this.pipeline.update();
    return this.findInLastLayout(point);
  }

  /** A transparent element can be pressed, though its animation rests. */
  findForButton(point: Point): Found | null {
    this.pipeline.tickAnimations();
    return this.find(point);
  }

  findForMove(point: Point): Found | null {
    const now = this.moment();
    if (!this.endOfLastMove?.every((value, index) => value === now[index])) return this.find(point);
    const found = this.findInLastLayout(point);
    return found && !found.element.isConnected ? this.find(point) : found;
  }

  moveEnded(): void {
    this.endOfLastMove = this.moment();
  }

  endRun(): void {
    this.endOfLastMove = null;
  }

  stateChanged(): void {
    this.changes++;
  }

  textChanged(): void {
    this.changes++;
  }

  controlValueChanged(): void {
    this.changes++;
  }

  // The document's version counts the rest.
  childInserted(): void {}
  childRemoved(): void {}
  flatChildrenChanged(): void {}

  attributeChanged(_element: Element, name: string): void {
    if (name === 'inert') this.testedGeometry = -1;
  }

  /** A modal dialog makes the rest inert, even if it has no box. */
  topLayerChanged(): void {
    this.testedGeometry = -1;
  }

  private moment(): unknown[] {
    const { document, geometryVersion, environment } = this.pipeline;
    return [this.changes, document.version, geometryVersion, environment];
  }

  private findInLastLayout(point: Point): Found | null {
    this.testedGeometry = this.pipeline.geometryVersion;
    const hit = this.boxes.hitAt(point);
    const element = this.boxes.elementOf(hit);
    return hit && element && { hit, element };
  }
}
