import { type Element, ElementState, flatParent, isElement } from '../dom/index.ts';
import type { ElementBoxes } from './element-boxes.ts';
import type { Pipeline } from './pipeline.ts';

/** The pointer of a page. Coordinates are CSS pixels of the viewport. */
export class Mouse {
  private readonly pipeline: Pipeline;
  private readonly boxes: ElementBoxes;
  /** The element under the pointer, and its ancestors. */
  private hovered: readonly Element[] = [];

  constructor(pipeline: Pipeline, boxes: ElementBoxes) {
    this.pipeline = pipeline;
    this.boxes = boxes;
  }

  move(x: number, y: number): void {
    this.pipeline.update();
    const hovered: Element[] = [];
    for (let node = this.boxes.elementOf(this.boxes.hitAt({ x, y })); node; ) {
      hovered.push(node);
      const parent = flatParent(node);
      node = isElement(parent) ? parent : null;
    }
    for (const element of this.hovered) if (!hovered.includes(element)) element.setState(ElementState.Hover, false);
    for (const element of hovered) element.setState(ElementState.Hover, true);
    this.hovered = hovered;
  }
}
