import type { BasicShape, ClipPath, ComputedStyle, LengthPercentage, Position } from '../computed/index.ts';
import { parseUrl, serializeUrl } from './image.ts';
import { Input } from './input.ts';
import { length, lengthPercentage, nonNegativeLengthPercentage, serializeLength, subtractLengths } from './numeric.ts';
import { CENTER, END, position } from './position.ts';
import { quote } from './tokens.ts';
import { joinSides, joinWords, keywords, mapValue, orKeywords, orMapped, sides } from './value-type.ts';

export const visualBox = keywords('border-box', 'padding-box', 'content-box');
export const paintBox = orKeywords(visualBox, 'fill-box', 'stroke-box', 'view-box');
const geometryBox = orKeywords(paintBox, 'margin-box');
export const fillRule = keywords('nonzero', 'evenodd');

const radiusSides = sides(nonNegativeLengthPercentage);
const shapeRadius = orKeywords(nonNegativeLengthPercentage, 'closest-side', 'farthest-side');
const autoOffset = orKeywords(lengthPercentage, 'auto');

export function serializeRadii(radii: readonly Position[]): string {
  const across = joinSides(radii.map(({ x }) => serializeLength(x)));
  const down = joinSides(radii.map(({ y }) => serializeLength(y)));
  return across === down ? across : `${across} / ${down}`;
}

function parseRoundedInset(input: Input, insets: readonly LengthPercentage[] | undefined): BasicShape | undefined {
  const isRounded = input.keyword('round') !== undefined;
  const across = isRounded ? radiusSides.parse(input) : [0, 0, 0, 0];
  const down = isRounded && input.delimiter('/') ? radiusSides.parse(input) : across;
  return insets && across && down && { type: 'inset', sides: insets, radii: across.map((x, index) => ({ x, y: down[index] })) };
}

function parseRectEdges(input: Input): LengthPercentage[] | undefined {
  const edges = input.repeated(autoOffset.parse, 4);
  if (edges?.length !== 4) return undefined;
  return edges.map((edge, side) => (edge === 'auto' ? 0 : side === 1 || side === 2 ? subtractLengths(END, edge) : edge));
}

function parseOriginAndSize(input: Input): LengthPercentage[] | undefined {
  const [x, y] = input.repeated(lengthPercentage.parse, 2) ?? [];
  const [width, height] = input.repeated(nonNegativeLengthPercentage.parse, 2) ?? [];
  if (height === undefined) return undefined;
  return [y, subtractLengths(subtractLengths(END, x), width), subtractLengths(subtractLengths(END, y), height), x];
}

function parsePoint(input: Input): Position | undefined {
  const [x, y] = input.repeated(lengthPercentage.parse, 2) ?? [];
  return y === undefined ? undefined : { x, y };
}

/** https://drafts.csswg.org/css-shapes/#supported-basic-shapes */
function parseShapeArguments(name: string, input: Input): BasicShape | undefined {
  if (name === 'inset') return parseRoundedInset(input, sides(lengthPercentage).parse(input));
  if (name === 'rect') return parseRoundedInset(input, parseRectEdges(input));
  if (name === 'xywh') return parseRoundedInset(input, parseOriginAndSize(input));
  if (name === 'circle' || name === 'ellipse') {
    const radii = input.repeated(shapeRadius.parse, name === 'circle' ? 1 : 2) ?? ['closest-side', 'closest-side'];
    const center = input.keyword('at') ? position.parse(input) : CENTER;
    if (name === 'circle') return center && { type: 'circle', radius: radii[0], center };
    return center && radii.length === 2 ? { type: 'ellipse', radiusX: radii[0], radiusY: radii[1], center } : undefined;
  }
  const named = fillRule.parse(input);
  if (named !== undefined && !input.delimiter(',')) return undefined;
  const rule = named ?? 'nonzero';
  if (name === 'polygon') return mapValue(input.commaSeparated(parsePoint), (points) => ({ type: 'polygon', fillRule: rule, points }));
  const data = name === 'path' ? input.string() : undefined;
  return data !== undefined && /^\s*m/i.test(data) ? { type: 'path', fillRule: rule, data } : undefined;
}

function parseShape(input: Input): BasicShape | undefined {
  const name = input.functionName();
  return name === '' ? undefined : input.inside((inner) => parseShapeArguments(name, inner));
}

function serializeShapeArguments(shape: BasicShape, style: ComputedStyle): string {
  if (shape.type === 'inset') {
    const radii = serializeRadii(shape.radii);
    return joinWords(joinSides(shape.sides.map(serializeLength)), radii !== '0px' && `round ${radii}`);
  }
  if (shape.type === 'circle' || shape.type === 'ellipse') {
    const radii = shape.type === 'circle' ? [shape.radius] : [shape.radiusX, shape.radiusY];
    const written = radii.every((radius) => radius === 'closest-side') ? [] : radii.map((radius) => shapeRadius.serialize(radius, style));
    return joinWords(...written, shape.center !== CENTER && `at ${position.serialize(shape.center, style)}`);
  }
  const body = shape.type === 'path' ? quote(shape.data) : shape.points.map((point) => position.serialize(point, style)).join(', ');
  return shape.fillRule === 'evenodd' ? `evenodd, ${body}` : body;
}

export const clipPath = orMapped<ClipPath, null>({
  parse: (input) => mapValue(parseUrl(input), (url) => ({ type: 'url', url }) as const)
    ?? mapValue(input.anyOrder(parseShape, geometryBox.parse), ([shape = null, box = 'border-box']) => ({ type: 'shape', shape, box })),
  serialize: (clip, style) => {
    if (clip.type === 'url') return serializeUrl(clip.url);
    if (clip.shape === null) return clip.box;
    return joinWords(`${clip.shape.type}(${serializeShapeArguments(clip.shape, style)})`, clip.box !== 'border-box' && clip.box);
  },
}, { none: null });

export const objectViewBox = orMapped<Extract<BasicShape, { type: 'inset' }>, null>({
  parse: (input) => mapValue(parseShape(input), (shape) => (shape.type === 'inset' ? shape : undefined)),
  serialize: (shape, style) => `inset(${serializeShapeArguments(shape, style)})`,
}, { none: null });

const clipEdge = orKeywords(length, 'auto');

export const clipRect = orMapped<readonly (number | 'auto')[], null>({
  parse: (input) => input.call('rect', (inner) => {
    // The unitless length quirk reaches into this one function.
    const flat = new Input(inner.tokens, inner.dialect, inner.surroundings);
    const edges = flat.whole((each) => (each.tokens.length > 4 ? each.commaSeparated(clipEdge.parse) : each.repeated(clipEdge.parse)));
    inner.position = flat.position;
    return edges?.length === 4 ? edges : undefined;
  }),
  serialize: (edges, style) => `rect(${edges.map((edge) => clipEdge.serialize(edge, style)).join(', ')})`,
}, { auto: null });
