import type { SourceLocation } from '../diagnostics/index.ts';
import type { Element } from '../dom/index.ts';
import { type Rect, type Sides, intersectRects, isEmptyRect, scaleRect } from '../geometry/index.ts';
import { fragmentAt, isScrollContainer } from '../layout/index.ts';
import { Spot } from '../paint/index.ts';
import type { Pixels } from '../raster/index.ts';
import type { MediaEnvironment, PropertyTrace, PseudoElement } from '../style/index.ts';
import type { ElementBoxes } from './element-boxes.ts';
import type { Host } from './host.ts';
import type { Pipeline } from './pipeline.ts';
import { usedMargins } from './resolved-values.ts';

/** In CSS pixels, before any transform. */
export interface BoxModel {
  readonly margin: Sides;
  readonly border: Sides;
  readonly padding: Sides;
  readonly content: { readonly width: number; readonly height: number };
}

export interface InspectedParts {
  readonly pipeline: Pipeline;
  readonly boxes: ElementBoxes;
  readonly host: Host;
  needsPaint(): boolean;
  elementUnderPointer(): Element | null;
  setCaretBlinks(blinks: boolean): void;
}

const hasArea = (area: Rect): boolean => !isEmptyRect(area);

/** What tools know of a page beyond its DOM. All that takes an element is to be called within `read`. */
export class PageInspector {
  constructor(private readonly parts: InspectedParts) {}

  /** Whether the page has changed since its last frame. */
  get isStale(): boolean {
    return this.parts.pipeline.needsUpdate || this.parts.needsPaint();
  }

  get environment(): MediaEnvironment {
    return this.parts.pipeline.environment;
  }

  get elementUnderPointer(): Element | null {
    return this.parts.elementUnderPointer();
  }

  /**
   * Within `look`, the DOM's geometry and computed styles are those of the last layout: nothing is brought up to date, counted or
   * cached, so every later frame does just the work that it would have done. `look` must change nothing.
   */
  read<Result>(look: () => Result): Result {
    const { pipeline } = this.parts;
    return pipeline.frozen(() => pipeline.perf.uncounted(look));
  }

  /** A caret that stands still asks for no frames. */
  setCaretBlinks(blinks: boolean): void {
    this.parts.setCaretBlinks(blinks);
  }

  encodePng(pixels: Pixels): Promise<Uint8Array> {
    return this.parts.host.encodePng(pixels);
  }

  /** Where its start tag is. Null for an element that a program made. */
  locate({ sourceLine: line, nodeDocument }: Element): SourceLocation | null {
    return line > 0 ? { file: this.parts.host.describeUrl(nodeDocument.loadUrl), line } : null;
  }

  /** The parts of the element's border boxes that no clip hides, in the viewport. */
  visibleRects(element: Element): Rect[] {
    const { boxes, pipeline: { paintContext: context } } = this.parts;
    const paths = boxes.pathsOf(element);
    const outerSvg = paths.length === 0 ? element.parentElement?.closest('svg') : null;
    if (outerSvg) {
      const shapes = boxes.clientRects(element);
      return this.visibleRects(outerSvg).flatMap((area) => shapes.map((shape) => intersectRects(shape, area))).filter(hasArea);
    }
    return paths.map((path) => {
      const { frame, borderRect } = Spot.at(path, { context, snapsToPixels: false }, context.viewport);
      return scaleRect(frame.pixelsOf(borderRect), 1 / context.scale);
    }).filter(hasArea);
  }

  /** Null without a box. */
  boxModel(element: Element, pseudo: PseudoElement | null = null): BoxModel | null {
    const { layout } = this.parts.pipeline;
    const box = layout.tree.boxOf(element, pseudo);
    const [path] = box ? layout.locate(box) : [];
    if (!path) return null;
    const { border, padding, contentRect: { width, height } } = fragmentAt(path);
    return { margin: usedMargins(path), border, padding, content: { width, height } };
  }

  /** Whether it is a scroll container. The element that scrolls the viewport is one. */
  scrolls(element: Element): boolean {
    const fragment = this.parts.boxes.fragmentOf(element);
    return element === element.nodeDocument.scrollingElement || (fragment !== null && isScrollContainer(fragment.box, fragment.style));
  }

  /** The longhands and custom properties that its animations and transitions set. */
  animatedProperties(element: Element, pseudo: PseudoElement | null = null): string[] {
    const properties = this.parts.pipeline.style.timeline.findTarget(element, pseudo)?.properties ?? [];
    return properties.map((property) => (typeof property === 'string' ? property : property.name));
  }

  /** For a longhand or a custom property. */
  inherits(property: string): boolean {
    return this.parts.pipeline.style.inherits(property);
  }

  /** For each longhand that is declared for the element, the declarations that compete for it. */
  traceCascade(element: Element, pseudo: PseudoElement | null = null): Map<string, PropertyTrace> {
    return this.parts.pipeline.style.traceCascade(element, pseudo);
  }
}
