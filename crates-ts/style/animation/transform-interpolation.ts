import { IDENTITY, type Matrix, multiply, rotation } from '../../geometry/index.ts';
import type { LengthPercentage, TransformFunction } from '../computed/index.ts';
import { percent } from '../values/numeric.ts';
import { matrixOf, rotateAbout } from '../values/transform.ts';
import { type Mixed, SUM, UNMIXABLE, type Weights, mixAlike, mixLengths, mixNumbers } from './weighted-values.ts';

type Steps = readonly TransformFunction[];

const flat = (matrix: Matrix): TransformFunction => ({ type: 'matrix', matrix, turnsOver: false });
const SWAP_AXES = flat({ a: 0, b: 1, c: 1, d: 0, e: 0, f: 0 });
/** The size of the box against which the share of a percentage is found. */
const PROBE_SIZE = 1000;

export function identityLike(step: TransformFunction): TransformFunction {
  if (step.type === 'matrix') return step.turn ? rotateAbout(...step.turn.axis, 0) : flat(IDENTITY);
  if (step.type === 'rotate') return { type: 'rotate', angle: 0 };
  return step.type === 'scale' ? { type: 'scale', x: 1, y: 1 } : { type: step.type, x: 0, y: 0 };
}

function turnOf(step: TransformFunction): { axis: readonly [number, number, number]; angle: number } | undefined {
  return step.type === 'rotate' ? { axis: [0, 0, 1], angle: step.angle } : step.type === 'matrix' ? step.turn : undefined;
}

/** https://drafts.csswg.org/css-transforms-2/#decomposing-a-3d-matrix, in the plane. Null when it has no inverse. */
function decompose({ a, b, c, d }: Matrix): { scaleX: number; scaleY: number; shear: number; angle: number } | null {
  const determinant = a * d - b * c;
  if (determinant === 0) return null;
  const scaleX = Math.hypot(a, b) * (determinant < 0 && a < d ? -1 : 1);
  const angle = (Math.atan2(b / scaleX, a / scaleX) * 180) / Math.PI;
  return { scaleX, scaleY: determinant / scaleX, shear: (a * c + b * d) / determinant, angle };
}

/** All but the translation. */
function mixLinearParts(from: Matrix, to: Matrix, weights: Weights): Mixed<Matrix> {
  const [a, b] = [decompose(from), decompose(to)];
  if (!a || !b) return UNMIXABLE;
  if (Math.abs(b.angle - a.angle) > 180) b.angle -= 360 * Math.sign(b.angle - a.angle);
  const { scaleX, scaleY, shear, angle } = mixAlike(a, b, weights) as typeof a;
  return multiply(rotation(angle), { ...IDENTITY, a: scaleX, c: shear * scaleY, d: scaleY });
}

/** A style knows no box, so the part of the translation that comes from percentages stays in percentages. */
function mixAsMatrices(from: Steps, to: Steps, weights: Weights): Mixed<Steps> {
  const product = (steps: Steps, width: number, height: number): Matrix =>
    steps.map((step) => matrixOf(step, width, height)).reduce(multiply, IDENTITY);
  const linear = mixLinearParts(product(from, 0, 0), product(to, 0, 0), weights);
  if (linear === UNMIXABLE) return UNMIXABLE;
  const [fixed, wide, tall] = [[0, 0], [PROBE_SIZE, 0], [0, PROBE_SIZE]].map(([width, height]) => {
    const [a, b] = [product(from, width, height), product(to, width, height)];
    return { e: mixNumbers(a.e, b.e, weights), f: mixNumbers(a.f, b.f, weights) };
  });
  const share = (shift: number): LengthPercentage => (shift === 0 ? 0 : percent((shift * 100) / PROBE_SIZE));
  const [x, y] = [mixLengths(fixed.e, share(wide.e - fixed.e), SUM), mixLengths(fixed.f, share(tall.f - fixed.f), SUM)];
  // After a rotation, a share of the width moves the box along y, and a share of the height along x.
  const across = { type: 'translate', x: share(wide.f - fixed.f), y: share(tall.e - fixed.e) } as const;
  return [{ type: 'translate', x, y }, ...(across.x === 0 && across.y === 0 ? [] : [SWAP_AXES, across, SWAP_AXES]), flat(linear)];
}

/** Two functions of one kind. For `SUM`, scales multiply. */
export function mixSteps(a: TransformFunction, b: TransformFunction, weights: Weights): Mixed<TransformFunction> {
  const [from, to] = [turnOf(a), turnOf(b)];
  if (from && to && (from.angle === 0 || to.angle === 0 || from.axis.every((part, index) => Math.abs(part - to.axis[index]) < 1e-6))) {
    return rotateAbout(...(from.angle === 0 ? to : from).axis, mixNumbers(from.angle, to.angle, weights));
  }
  if (a.type === 'scale' && b.type === 'scale' && weights === SUM) return { type: 'scale', x: a.x * b.x, y: a.y * b.y };
  if (!(from && to) && (a.type !== 'matrix' || b.type !== 'matrix')) return mixAlike(a, b, weights);
  const [start, end] = [matrixOf(a), matrixOf(b)];
  if (weights === SUM) return flat(multiply(start, end));
  const linear = mixLinearParts(start, end, weights);
  if (linear === UNMIXABLE) return linear;
  return flat({ ...linear, e: mixNumbers(start.e, end.e, weights), f: mixNumbers(start.f, end.f, weights) });
}

/** https://drafts.csswg.org/css-transforms-1/#interpolation-of-transforms */
export function mixTransforms(from: Steps, to: Steps, weights: Weights): Mixed<Steps> {
  const mixed: TransformFunction[] = [];
  for (let index = 0; index < Math.max(from.length, to.length); index++) {
    const step = mixSteps(from[index] ?? identityLike(to[index]), to[index] ?? identityLike(from[index]), weights);
    if (step === UNMIXABLE) {
      const rest = mixAsMatrices(from.slice(index), to.slice(index), weights);
      return rest === UNMIXABLE ? rest : [...mixed, ...rest];
    }
    mixed.push(step);
  }
  return mixed;
}
