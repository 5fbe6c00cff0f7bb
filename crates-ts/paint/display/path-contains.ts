import { ORIGIN, type Point } from '../../geometry/index.ts';
import type { FillRule } from '../../style/index.ts';
import { PATH_ARGUMENTS, type Path, Verb } from './path.ts';

const CURVE_STEPS = 16;

/** The point at `t` on a Bézier curve. `weight` is that of a conic's control point. */
function pointAt(controls: readonly Point[], weight: number, t: number): Point {
  const u = 1 - t;
  const shares = controls.length === 3 ? [u * u, 2 * u * t * weight, t * t] : [u ** 3, 3 * u * u * t, 3 * u * t * t, t ** 3];
  const mean = (axis: 'x' | 'y'): number =>
    controls.reduce((sum, point, index) => sum + point[axis] * shares[index], 0) / shares.reduce((sum, share) => sum + share);
  return { x: mean('x'), y: mean('y') };
}

/** Whether filling the path covers the point. */
export function pathContains(path: Path, fillRule: FillRule, { x, y }: Point): boolean {
  let winding = 0, start = ORIGIN, pen = ORIGIN;
  const lineTo = (to: Point): void => {
    const crosses = pen.y <= y !== to.y <= y && pen.x + ((y - pen.y) * (to.x - pen.x)) / (to.y - pen.y) > x;
    if (crosses) winding += Math.sign(to.y - pen.y);
    pen = to;
  };
  for (let at = 0; at < path.length; at += PATH_ARGUMENTS[path[at]] + 1) {
    const verb = path[at];
    const points = Array.from(
      { length: PATH_ARGUMENTS[verb] >> 1 }, (_, index) => ({ x: path[at + 2 * index + 1], y: path[at + 2 * index + 2] }),
    );
    if (verb === Verb.Move || verb === Verb.Close) {
      lineTo(start);
      pen = start = points[0] ?? start;
    } else if (verb === Verb.Line) {
      lineTo(points[0]);
    } else {
      const controls = [pen, ...points];
      for (let step = 1; step <= CURVE_STEPS; step++) lineTo(pointAt(controls, verb === Verb.Conic ? path[at + 5] : 1, step / CURVE_STEPS));
    }
  }
  lineTo(start);
  return fillRule === 'evenodd' ? winding % 2 !== 0 : winding !== 0;
}
