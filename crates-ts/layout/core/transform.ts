import { IDENTITY, type Matrix, type Rect, type Size, multiply, rotation, scaling, translation } from '../../geometry/index.ts';
import { type ComputedStyle, type TransformFunction, resolveLength } from '../../style/index.ts';
import { hasTransform } from '../tree/box-roles.ts';
import type { Fragment } from './fragment.ts';

const tangentOf = (degrees: number): number => Math.tan((degrees * Math.PI) / 180);

function matrixOf(step: TransformFunction, { width, height }: Size): Matrix {
  switch (step.type) {
    case 'translate': return translation(resolveLength(step.x, width), resolveLength(step.y, height));
    case 'scale': return scaling(step.x, step.y);
    case 'rotate': return rotation(step.angle);
    case 'skew': return { a: 1, b: tangentOf(step.y), c: tangentOf(step.x), d: 1, e: 0, f: 0 };
    case 'matrix': return step.matrix;
  }
}

/** The product of transform functions, with percentages of `size`. */
export function combineTransforms(steps: readonly (TransformFunction | null)[], size: Size): Matrix {
  return steps.reduce((matrix, step) => (step ? multiply(matrix, matrixOf(step, size)) : matrix), IDENTITY);
}

/** https://drafts.csswg.org/css-transforms-2/#ctm */
export function transformMatrix({ effects }: ComputedStyle, reference: Rect): Matrix {
  const x = reference.x + resolveLength(effects.transformOrigin.x, reference.width);
  const y = reference.y + resolveLength(effects.transformOrigin.y, reference.height);
  const matrix = combineTransforms([effects.translate, effects.rotate, effects.scale, ...effects.transform], reference);
  // Written out so that the origin cancels exactly where the transform only translates.
  const { a, b, c, d, e, f } = matrix;
  return { a, b, c, d, e: e + (x - (a * x + c * y)), f: f + (y - (b * x + d * y)) };
}

/** From a fragment's own coordinates to those that it has before it is transformed; null if it is not. */
export function transformOf(fragment: Fragment): Matrix | null {
  const { type, box, style } = fragment;
  if (type !== 'box' || !hasTransform(box, style)) return null;
  const { transformBox } = style.effects;
  const usesContentBox = (transformBox === 'content-box' || transformBox === 'fill-box') && box.kind !== 'table';
  return transformMatrix(style, usesContentBox ? fragment.contentRect : fragment.borderRect);
}
