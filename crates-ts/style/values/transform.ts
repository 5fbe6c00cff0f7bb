import { IDENTITY, type Matrix, multiply, rotation, scaling, translation } from '../../geometry/index.ts';
import { type LengthPercentage, resolveLength, type TransformFunction } from '../computed/index.ts';
import type { Input, Parser } from './input.ts';
import { angle, length, lengthPercentage, nonNegativeLength, number, parseAngleOrZero, parseFactor, serializeLength } from './numeric.ts';
import { formatNumber } from './tokens.ts';
import { joinPair, joinWords, mapValue, orMapped, type ValueType } from './value-type.ts';

const translate = (x: LengthPercentage, y: LengthPercentage = 0): TransformFunction => ({ type: 'translate', x, y });
const scale = (x: number, y = x): TransformFunction => ({ type: 'scale', x, y });
const skew = (x: number, y = 0): TransformFunction => ({ type: 'skew', x, y });
const matrix = (a: number, b: number, c: number, d: number, e: number, f: number, turnsOver = false): TransformFunction =>
  ({ type: 'matrix', matrix: { a, b, c, d, e, f }, turnsOver });

/** The plane's part of https://drafts.csswg.org/css-transforms-2/#Rotate3dDefined */
export function rotateAbout(axisX: number, axisY: number, axisZ: number, degrees: number): TransformFunction {
  if (axisX === 0 && axisY === 0) return { type: 'rotate', angle: degrees * Math.sign(axisZ) };
  const norm = Math.hypot(axisX, axisY, axisZ);
  const [x, y, z] = [axisX / norm, axisY / norm, axisZ / norm];
  const { a: cos, b: sin } = rotation(degrees);
  const rest = 1 - cos;
  const projection = { a: cos + x * x * rest, b: x * y * rest + z * sin, c: x * y * rest - z * sin, d: cos + y * y * rest, e: 0, f: 0 };
  return { type: 'matrix', matrix: projection, turnsOver: cos + z * z * rest < 0, turn: { axis: [x, y, z], angle: degrees } };
}

/** Comma-separated arguments, of which the first `required` must be there. */
function taking<Values extends unknown[]>(
  parsers: { [Index in keyof Values]: Parser<Values[Index]> }, make: (...values: Values) => TransformFunction, required = parsers.length,
): Parser<TransformFunction> {
  return (input) => {
    let index = 0;
    const values = input.commaSeparated((each) => parsers[index++]?.(each));
    return values === undefined || values.length < required ? undefined : make(...(values as Values));
  };
}

const offset = lengthPercentage.parse;
const numbers = (count: number): Parser<number>[] => Array.from({ length: count }, () => number.parse);
const rotateZ = taking([parseAngleOrZero], (degrees) => rotateAbout(0, 0, 1, degrees));

const FUNCTIONS = new Map<string, Parser<TransformFunction>>([
  ['translate', taking([offset, offset], translate, 1)],
  ['translatex', taking([offset], (x) => translate(x))],
  ['translatey', taking([offset], (y) => translate(0, y))],
  ['translatez', taking([length.parse], (_z) => translate(0))],
  ['translate3d', taking([offset, offset, length.parse], (x, y, _z) => translate(x, y))],
  ['scale', taking([parseFactor, parseFactor], scale, 1)],
  ['scalex', taking([parseFactor], (x) => scale(x, 1))],
  ['scaley', taking([parseFactor], (y) => scale(1, y))],
  ['scalez', taking([parseFactor], (z) => scale(z === 0 ? 0 : 1))],
  ['scale3d', taking([parseFactor, parseFactor, parseFactor], (x, y, z) => (z === 0 ? scale(0) : scale(x, y)))],
  ['rotate', rotateZ],
  ['rotatez', rotateZ],
  ['rotatex', taking([parseAngleOrZero], (degrees) => rotateAbout(1, 0, 0, degrees))],
  ['rotatey', taking([parseAngleOrZero], (degrees) => rotateAbout(0, 1, 0, degrees))],
  ['rotate3d', taking([number.parse, number.parse, number.parse, parseAngleOrZero], rotateAbout)],
  ['skew', taking([parseAngleOrZero, parseAngleOrZero], skew, 1)],
  ['skewx', taking([parseAngleOrZero], (x) => skew(x))],
  ['skewy', taking([parseAngleOrZero], (y) => skew(0, y))],
  ['matrix', taking<number[]>(numbers(6), (a, b, c, d, e, f) => matrix(a, b, c, d, e, f))],
  ['matrix3d', taking<number[]>(numbers(16), (...m) => {
    const w = m[15] || 1;
    return matrix(m[0] / w, m[1] / w, m[4] / w, m[5] / w, m[12] / w, m[13] / w, m[10] / w < 0);
  })],
  ['perspective', taking([(input) => input.keyword('none') ?? nonNegativeLength.parse(input)], (_depth) => translate(0))],
]);

export function parseTransformFunction(input: Input): TransformFunction | undefined {
  return mapValue(FUNCTIONS.get(input.functionName()), (parser) => input.inside(parser));
}

/** Percentages are of a box of the given size. */
export function matrixOf(step: TransformFunction, width = 0, height = 0): Matrix {
  switch (step.type) {
    case 'translate': return translation(resolveLength(step.x, width), resolveLength(step.y, height));
    case 'scale': return scaling(step.x, step.y);
    case 'rotate': return rotation(step.angle);
    case 'skew': return { ...IDENTITY, b: Math.tan((step.y * Math.PI) / 180), c: Math.tan((step.x * Math.PI) / 180) };
    case 'matrix': return step.matrix;
  }
}

function serializeMatrix(steps: readonly TransformFunction[]): string {
  const { a, b, c, d, e, f } = steps.map((step) => matrixOf(step)).reduce(multiply, IDENTITY);
  return `matrix(${[a, b, c, d, e, f].map(formatNumber).join(', ')})`;
}

export const transformList: ValueType<readonly TransformFunction[]> = {
  parse: (input) => (input.keyword('none') ? [] : input.repeated(parseTransformFunction)),
  serialize: (steps) => (steps.length === 0 ? 'none' : serializeMatrix(steps)),
};

function serializeIndividual(step: TransformFunction): string {
  if (step.type === 'translate') return joinWords(serializeLength(step.x), step.y !== 0 && serializeLength(step.y));
  if (step.type === 'scale') return joinPair(formatNumber(step.x), formatNumber(step.y));
  return step.type === 'rotate' ? `${formatNumber(step.angle)}deg` : serializeMatrix([step]);
}

function individual(parse: Parser<TransformFunction>): ValueType<TransformFunction | null> {
  return orMapped({ parse, serialize: serializeIndividual }, { none: null });
}

export const translateProperty = individual((input) => {
  const offsets = input.repeated(offset, 2);
  if (offsets?.length === 2) length.parse(input);
  return offsets && translate(offsets[0], offsets[1]);
});

export const scaleProperty = individual((input) =>
  mapValue(input.repeated(parseFactor, 3), ([x, y, z]) => (z === 0 ? scale(0) : scale(x, y))));

function parseAxis(input: Input): number[] | undefined {
  const letter = input.keyword('x', 'y', 'z');
  const vector = letter ? ['x', 'y', 'z'].map((each) => Number(each === letter)) : input.repeated(number.parse, 3);
  return vector?.length === 3 ? vector : undefined;
}

export const rotateProperty = individual((input) => {
  const [degrees, [x, y, z] = [0, 0, 1]] = input.anyOrder(angle.parse, parseAxis) ?? [];
  return mapValue(degrees, (value) => rotateAbout(x, y, z, value));
});
