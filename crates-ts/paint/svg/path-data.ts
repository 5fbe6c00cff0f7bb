import svgpath from 'svgpath';
import { EMPTY_RECT, type Point, type Rect, rectFromEdges } from '../../geometry/index.ts';
import { type Path, PATH_ARGUMENTS, Verb } from '../display/index.ts';

export interface PathData {
  readonly path: Path;
  /** The offsets in `path` of the curves that go on with an arc, and so start at no vertex. */
  readonly arcJoints: ReadonlySet<number>;
  /** Why the rest of the text was left out; '' if it is all there. */
  readonly error: string;
}

/** The path up to the first error in the text. https://svgwg.org/svg2-draft/paths.html#PathData */
export function parsePathData(text: string): PathData {
  const path: number[] = [];
  const arcJoints = new Set<number>();
  const parsed = svgpath(text).abs().unshort();
  const addArc = (arc: readonly (string | number)[], x: number, y: number): void => {
    svgpath(`M${x} ${y}${arc.join(' ')}`).unarc().segments.slice(1).forEach(([command, ...values], index) => {
      if (index > 0) arcJoints.add(path.length);
      path.push(command === 'C' ? Verb.Cubic : Verb.Line, ...values);
    });
  };
  parsed.iterate((segment, _index, x, y) => {
    const [command, ...values] = segment;
    switch (command) {
      case 'M': return void path.push(Verb.Move, ...values);
      case 'L': return void path.push(Verb.Line, ...values);
      case 'H': return void path.push(Verb.Line, ...values, y);
      case 'V': return void path.push(Verb.Line, x, ...values);
      case 'Q': return void path.push(Verb.Quad, ...values);
      case 'C': return void path.push(Verb.Cubic, ...values);
      case 'A': return addArc(segment, x, y);
      case 'Z': return void path.push(Verb.Close);
    }
  });
  if (!path.every(Number.isFinite)) return { path: [], arcJoints, error: 'a number is too large' };
  return { path, arcJoints, error: parsed.err.replace('SvgPath: ', '') };
}

export interface Segment {
  readonly verb: Verb;
  readonly offset: number;
  /** From where it starts to where it ends, with its control points between. A move has one point. */
  readonly points: readonly Point[];
}

/** For a path without conics. */
export function* segmentsOf(path: Path): Generator<Segment> {
  let start: Point = { x: 0, y: 0 };
  let current = start;
  for (let offset = 0; offset < path.length; offset += PATH_ARGUMENTS[path[offset]] + 1) {
    const verb = path[offset];
    const points = verb === Verb.Move ? [] : [current];
    for (let at = offset + 1; at < offset + PATH_ARGUMENTS[verb]; at += 2) points.push({ x: path[at], y: path[at + 1] });
    if (verb === Verb.Close) points.push(start);
    current = points[points.length - 1];
    if (verb === Verb.Move) start = current;
    yield { verb, offset, points };
  }
}

/** One coordinate of a Bézier curve of any degree. */
function bezierAt(controls: readonly number[], time: number): number {
  if (controls.length === 1) return controls[0];
  return bezierAt(controls.slice(1).map((next, at) => controls[at] + (next - controls[at]) * time), time);
}

/** The values at which one coordinate of a curve ends or turns back. */
function extremesOf(controls: readonly number[]): number[] {
  const ends = [controls[0], controls[controls.length - 1]];
  if (controls.length < 3) return ends;
  const [first, second, third] = controls.slice(1).map((next, at) => next - controls[at]);
  const a = third === undefined ? 0 : first - 2 * second + third;
  const b = (third === undefined ? 1 : 2) * (second - first);
  const root = Math.sqrt(b * b - 4 * a * first);
  const times = Math.abs(a) < 1e-12 ? [-first / b] : [(-b + root) / (2 * a), (-b - root) / (2 * a)];
  return [...ends, ...times.filter((time) => time > 0 && time < 1).map((time) => bezierAt(controls, time))];
}

/** Touches the curves, not their control points. */
export function tightBounds(path: Path): Rect {
  let left = Infinity, top = Infinity, right = -Infinity, bottom = -Infinity;
  for (const { verb, points } of segmentsOf(path)) {
    if (verb === Verb.Move) continue;
    const across = extremesOf(points.map(({ x }) => x));
    const down = extremesOf(points.map(({ y }) => y));
    left = Math.min(left, ...across);
    right = Math.max(right, ...across);
    top = Math.min(top, ...down);
    bottom = Math.max(bottom, ...down);
  }
  return left <= right ? rectFromEdges(left, top, right, bottom) : EMPTY_RECT;
}

const CHORDS_PER_CURVE = 32;

/** Straight lines that follow a path without conics. */
export function* chordsOf(path: Path): Generator<[from: Point, to: Point]> {
  for (const { verb, points } of segmentsOf(path)) {
    const [across, down] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const count = verb === Verb.Move ? 0 : points.length > 2 ? CHORDS_PER_CURVE : 1;
    const pointAt = (step: number): Point => ({ x: bezierAt(across, step / count), y: bezierAt(down, step / count) });
    for (let step = 0; step < count; step++) yield [pointAt(step), pointAt(step + 1)];
  }
}

export function pathLength(path: Path): number {
  let length = 0;
  for (const [from, to] of chordsOf(path)) length += Math.hypot(to.x - from.x, to.y - from.y);
  return length;
}
