import type { Matrix, Point } from '../../geometry/index.ts';
import type { BoxShape } from './shape.ts';

/** Flat commands: each verb is followed by its arguments. */
export type Path = readonly number[];

export enum Verb {
  /** x y */
  Move,
  /** x y */
  Line,
  /** cx cy x y */
  Quad,
  /** cx cy x y weight */
  Conic,
  /** c1x c1y c2x c2y x y */
  Cubic,
  Close,
}

/** The number of arguments, by verb. */
export const PATH_ARGUMENTS: readonly number[] = [2, 2, 4, 5, 6, 0];

export function mapPath(path: Path, { a, b, c, d, e, f }: Matrix): number[] {
  const mapped = path.slice();
  for (let at = 0; at < path.length; at += PATH_ARGUMENTS[path[at]] + 1) {
    for (let point = at + 1; point < at + PATH_ARGUMENTS[path[at]]; point += 2) {
      mapped[point] = a * path[point] + c * path[point + 1] + e;
      mapped[point + 1] = b * path[point] + d * path[point + 1] + f;
    }
  }
  return mapped;
}

export function polygonPath(points: readonly Point[]): Path {
  return [...points.flatMap(({ x, y }, index) => [index === 0 ? Verb.Move : Verb.Line, x, y]), Verb.Close];
}

/** Clockwise, from the left end of the top edge. */
export function boxPath(box: BoxShape): Path {
  const { x: left, y: top, width, height } = box.rect;
  const right = left + width;
  const bottom = top + height;
  if (box.type === 'rect') {
    return [Verb.Move, left, top, Verb.Line, right, top, Verb.Line, right, bottom, Verb.Line, left, bottom, Verb.Close];
  }
  const [topLeft, topRight, bottomRight, bottomLeft] = box.radii;
  return [
    Verb.Move, left + topLeft.x, top,
    Verb.Line, right - topRight.x, top, Verb.Conic, right, top, right, top + topRight.y, Math.SQRT1_2,
    Verb.Line, right, bottom - bottomRight.y, Verb.Conic, right, bottom, right - bottomRight.x, bottom, Math.SQRT1_2,
    Verb.Line, left + bottomLeft.x, bottom, Verb.Conic, left, bottom, left, bottom - bottomLeft.y, Math.SQRT1_2,
    Verb.Line, left, top + topLeft.y, Verb.Conic, left, top, left + topLeft.x, top, Math.SQRT1_2,
    Verb.Close,
  ];
}
