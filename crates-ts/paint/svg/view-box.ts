import type { Element } from '../../dom/index.ts';
import { isEmptyRect, type Matrix, type Rect, rect, type Size, translation } from '../../geometry/index.ts';
import type { NaturalSize } from '../../layout/index.ts';
import { lengthOf, parseNumbers } from './attributes.ts';

const ASPECT_RATIO = /^\s*(?:(none)|x(Min|Mid|Max)Y(Min|Mid|Max))(?:\s+(meet|slice))?\s*$/;
const SHARE_BEFORE: Readonly<Record<string, number>> = { Min: 0, Mid: 0.5, Max: 1 };
const NO_BASIS: Size = { width: NaN, height: NaN };

/** Null when absent or invalid. An empty one is valid, and shows nothing. */
export function parseViewBox(text: string | null): Rect | null {
  const [x, y, width, height, extra] = parseNumbers(text);
  return width >= 0 && height >= 0 && extra === undefined ? rect(x, y, width, height) : null;
}

/** https://svgwg.org/svg2-draft/coords.html#ComputingAViewportsTransform */
export function fitViewBox(viewBox: Rect | null, preserveAspectRatio: string | null, viewport: Rect): Matrix {
  if (!viewBox || isEmptyRect(viewBox)) return translation(viewport.x, viewport.y);
  const [, none, alignX = 'Mid', alignY = 'Mid', mode] = ASPECT_RATIO.exec(preserveAspectRatio ?? '') ?? [];
  let scaleX = viewport.width / viewBox.width;
  let scaleY = viewport.height / viewBox.height;
  if (!none) scaleX = scaleY = mode === 'slice' ? Math.max(scaleX, scaleY) : Math.min(scaleX, scaleY);
  const e = viewport.x - viewBox.x * scaleX + (viewport.width - viewBox.width * scaleX) * SHARE_BEFORE[alignX];
  const f = viewport.y - viewBox.y * scaleY + (viewport.height - viewBox.height * scaleY) * SHARE_BEFORE[alignY];
  return { a: scaleX, b: 0, c: 0, d: scaleY, e, f };
}

export interface ViewportSpace {
  /** From the coordinates of the element's children to those of `area`. */
  readonly matrix: Matrix;
  /** What the children's percentages refer to. */
  readonly viewport: Size;
}

/** The coordinates that an `<svg>`, `<symbol>` or `<marker>` sets up in an area. */
export function viewportSpaceOf(element: Element, area: Rect): ViewportSpace {
  const viewBox = parseViewBox(element.getAttribute('viewBox'));
  return { matrix: fitViewBox(viewBox, element.getAttribute('preserveAspectRatio'), area), viewport: viewBox ?? area };
}

/** https://svgwg.org/svg2-draft/coords.html#SizingSVGInCSS */
export function svgNaturalSize(root: Element, viewBox = parseViewBox(root.getAttribute('viewBox'))): NaturalSize {
  const [width, height] = ['width', 'height'].map((name) => {
    const length = lengthOf(root, name, NO_BASIS);
    return length === null ? null : Math.max(0, length);
  });
  if (width && height) return { width, height, ratio: width / height };
  return { width, height, ratio: viewBox && !isEmptyRect(viewBox) ? viewBox.width / viewBox.height : null };
}
