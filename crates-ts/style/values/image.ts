import type {
  Color, ComputedStyle, ConicGradient, Gradient, GradientStop, Image, LengthPercentage, LinearGradient, RadialGradient,
} from '../computed/index.ts';
import { color, parseColorInterpolation, serializeInterpolation } from './color.ts';
import type { Input, Parser } from './input.ts';
import {
  lengthPercentage, nonNegativeLengthPercentage, parseAngleOrZero, parseAnglePercentage, percent, resolution, serializeLength,
} from './numeric.ts';
import { CENTER, position } from './position.ts';
import { formatNumber, quote } from './tokens.ts';
import { joinWords, mapValue, orMapped, type ValueType } from './value-type.ts';

function absoluteUrl(url: string, { baseUrl }: Input['dialect']): string {
  if (url === '' || url.startsWith('#') || url.startsWith('data:')) return url;
  const base = URL.canParse(baseUrl) ? baseUrl : undefined;
  return URL.canParse(url, base) ? new URL(url, base).href : url;
}

export function parseUrl(input: Input): string | undefined {
  const token = input.peek();
  const url = token?.kind === 'url' ? input.accept(token.text) : input.call('url', (inner) => inner.string());
  return mapValue(url, (text) => absoluteUrl(text, input.dialect));
}

export const serializeUrl = (url: string): string => `url(${quote(url)})`;

/** https://drafts.csswg.org/css-images-4/#color-stop-syntax */
function parseStops(input: Input, parseOffset: Parser<LengthPercentage>): GradientStop[] | undefined {
  const stops = input.commaSeparated((each): GradientStop[] | undefined => {
    const stopColor = color.parse(each);
    if (stopColor === undefined) return mapValue(parseOffset(each), (hint) => [{ color: null, position: hint }]);
    return (each.repeated(parseOffset, 2) ?? [null]).map((offset) => ({ color: stopColor, position: offset }));
  })?.flat();
  const hasStrayHint = stops?.some((stop, index) => stop.color === null && !(stops[index - 1]?.color && stops[index + 1]?.color));
  return hasStrayHint ? undefined : stops;
}

type Geometry<Kind extends Gradient> = Omit<Kind, 'repeating' | 'stops' | 'interpolation'>;
type AnyGeometry = Geometry<LinearGradient> | Geometry<RadialGradient> | Geometry<ConicGradient>;

/** `sign` is -1 in the prefixed syntax, which names where the gradient starts. */
function parseSideOrCorner(input: Input, sign: 1 | -1): LinearGradient['direction'] | undefined {
  const [across, down] = input.anyOrder((each) => each.keyword('left', 'right'), (each) => each.keyword('top', 'bottom')) ?? [];
  const x = (across === 'left' ? -sign : sign) as 1 | -1;
  const y = (down === 'top' ? -sign : sign) as 1 | -1;
  return across && down ? { x, y } : across ? 180 - 90 * x : down ? 90 + 90 * y : undefined;
}

function parseLinear(input: Input): Geometry<LinearGradient> | undefined {
  const direction = input.keyword('to') ? parseSideOrCorner(input, 1) : parseAngleOrZero(input);
  return direction === undefined ? undefined : { type: 'linear', direction };
}

function parsePrefixedLinear(input: Input): Geometry<LinearGradient> | undefined {
  const direction = parseSideOrCorner(input, -1) ?? mapValue(parseAngleOrZero(input), (degrees) => 90 - degrees);
  return mapValue(direction, (value) => ({ type: 'linear', direction: value }));
}

const EXTENTS = ['closest-side', 'closest-corner', 'farthest-side', 'farthest-corner'] as const;
const RADIAL: Geometry<RadialGradient> = { type: 'radial', shape: 'ellipse', size: 'farthest-corner', center: CENTER };
const parseShape = (input: Input): RadialGradient['shape'] | undefined => input.keyword('circle', 'ellipse');

function parseRadial(input: Input): Geometry<RadialGradient> | undefined {
  const start = input.position;
  const [shape, size = 'farthest-corner'] =
    input.anyOrder(parseShape, (each) => each.keywordOf(EXTENTS) ?? each.repeated(nonNegativeLengthPercentage.parse, 2)) ?? [];
  const center = input.keyword('at') ? position.parse(input) : CENTER;
  if (center === undefined || input.position === start) return undefined;
  if (typeof size === 'string') return { type: 'radial', shape: shape ?? 'ellipse', size, center };
  const [x, y = x] = size;
  const implied = size.length === 1 ? 'circle' : 'ellipse';
  if ((shape ?? implied) !== implied || (implied === 'circle' && typeof x !== 'number')) return undefined;
  return { type: 'radial', shape: implied, size: { x, y }, center };
}

function parsePrefixedRadial(input: Input): Geometry<RadialGradient> | undefined {
  const center = position.parse(input);
  const rest = input.attempt((after): Partial<RadialGradient> | undefined => {
    if (center !== undefined && !after.delimiter(',')) return undefined;
    const radii = after.repeated(nonNegativeLengthPercentage.parse, 2);
    if (radii !== undefined) return radii.length === 2 ? { size: { x: radii[0], y: radii[1] } } : undefined;
    return mapValue(after.anyOrder(parseShape, (each) => each.keyword(...EXTENTS, 'contain', 'cover')), ([shape, size = 'cover']) => (
      { shape: shape ?? 'ellipse', size: size === 'cover' ? 'farthest-corner' : size === 'contain' ? 'closest-side' : size }
    ));
  });
  return (center ?? rest) && { ...RADIAL, center: center ?? CENTER, ...rest, type: 'radial' };
}

function parseConic(input: Input): Geometry<ConicGradient> | undefined {
  const start = input.position;
  const fromAngle = input.keyword('from') ? parseAngleOrZero(input) : 0;
  const center = input.keyword('at') ? position.parse(input) : CENTER;
  return fromAngle === undefined || center === undefined || input.position === start ? undefined : { type: 'conic', fromAngle, center };
}

const LINEAR: Geometry<LinearGradient> = { type: 'linear', direction: 180 };
const GRADIENTS = new Map<string, readonly [Parser<AnyGeometry>, AnyGeometry]>([
  ['linear-gradient', [parseLinear, LINEAR]],
  ['radial-gradient', [parseRadial, RADIAL]],
  ['conic-gradient', [parseConic, { type: 'conic', fromAngle: 0, center: CENTER }]],
  ['-webkit-linear-gradient', [parsePrefixedLinear, LINEAR]],
  ['-webkit-radial-gradient', [parsePrefixedRadial, RADIAL]],
]);

function parseGradient(input: Input): Gradient | undefined {
  const name = input.functionName();
  const plainName = name.replace(/^(-webkit-)?repeating-/, '$1');
  const syntax = GRADIENTS.get(plainName);
  return syntax && input.inside((inner) => {
    const prelude = inner.anyOrder(syntax[0], parseColorInterpolation);
    if (prelude !== undefined && !inner.delimiter(',')) return undefined;
    const [geometry = syntax[1], interpolation = null] = prelude ?? [];
    const stops = parseStops(inner, geometry.type === 'conic' ? parseAnglePercentage : lengthPercentage.parse);
    return stops && { ...geometry, repeating: name !== plainName, stops, interpolation };
  });
}

const DECODABLE_TYPES = /^image\/(?:png|apng|jpeg|gif|webp|bmp|x-icon|vnd\.microsoft\.icon|svg\+xml)$/i;
const NO_IMAGE: Image = { type: 'url', url: '', resolution: 1 };

/** https://drafts.csswg.org/css-images-4/#image-set-notation: the least resolution that is enough, or else the greatest. */
function parseImageSet(input: Input): Image | undefined {
  const options = input.commaSeparated((each) => {
    const source = mapValue(each.string(), (url) => ({ ...NO_IMAGE, url: absoluteUrl(url, each.dialect) })) ?? parsePlainImage(each);
    const [density = 1, type] = each.anyOrder(resolution.parse, (rest) => rest.call('type', (inner) => inner.string())) ?? [];
    return source && { source, density, isUsable: density > 0 && (type === undefined || DECODABLE_TYPES.test(type)) };
  })?.filter((option) => option.isUsable).sort((a, b) => a.density - b.density);
  if (options === undefined) return undefined;
  if (options.length === 0) return NO_IMAGE;
  const wanted = Math.min(input.surroundings.scale(), options[options.length - 1].density);
  const { source, density } = options.filter((option) => option.density >= wanted)[0];
  return source.type === 'url' ? { ...source, resolution: density } : source;
}

function solidImage(fill: Color): Image {
  return { ...LINEAR, repeating: false, stops: [0, 100].map((at) => ({ color: fill, position: percent(at) })), interpolation: null };
}

function parsePlainImage(input: Input): Image | undefined {
  return mapValue(parseUrl(input), (url) => ({ ...NO_IMAGE, url })) ?? parseGradient(input)
    ?? mapValue(input.call('image', color.parse), solidImage);
}

function parseLightDark(input: Input): Image | undefined {
  const images = input.commaSeparated(optionalImage.parse);
  return images?.length === 2 ? (images[input.surroundings.prefersDark() ? 1 : 0] ?? NO_IMAGE) : undefined;
}

const SIDES = new Map([[0, 'to top'], [90, 'to right'], [180, ''], [270, 'to left']]);

function serializeGeometry(gradient: Gradient, style: ComputedStyle): string {
  if (gradient.type === 'linear') {
    const { direction } = gradient;
    if (typeof direction === 'number') return SIDES.get(direction) ?? `${formatNumber(direction)}deg`;
    return `to ${direction.x < 0 ? 'left' : 'right'} ${direction.y < 0 ? 'top' : 'bottom'}`;
  }
  const at = gradient.center !== CENTER && `at ${position.serialize(gradient.center, style)}`;
  if (gradient.type === 'conic') return joinWords(gradient.fromAngle !== 0 && `from ${formatNumber(gradient.fromAngle)}deg`, at);
  const { shape, size } = gradient;
  if (typeof size === 'string') return joinWords(shape === 'circle' && shape, size !== 'farthest-corner' && size, at);
  return joinWords(shape === 'circle' ? serializeLength(size.x) : position.serialize(size, style), at);
}

function serializeGradient(gradient: Gradient, style: ComputedStyle): string {
  const offset = (value: LengthPercentage): string =>
    (gradient.type === 'conic' && typeof value === 'number' ? `${formatNumber(value)}deg` : serializeLength(value));
  const stops = gradient.stops.map((stop) =>
    joinWords(stop.color && color.serialize(stop.color, style), stop.position !== null && offset(stop.position)));
  const prelude = joinWords(serializeGeometry(gradient, style), gradient.interpolation && serializeInterpolation(gradient.interpolation));
  return `${gradient.repeating ? 'repeating-' : ''}${gradient.type}-gradient(${[prelude, ...stops].filter(Boolean).join(', ')})`;
}

export const image: ValueType<Image> = {
  parse: (input) => parsePlainImage(input) ?? input.call('image-set', parseImageSet) ?? input.call('-webkit-image-set', parseImageSet)
    ?? input.call('light-dark', parseLightDark),
  serialize: (value, style) => (value.type === 'url' ? serializeUrl(value.url) : serializeGradient(value, style)),
};

export const optionalImage: ValueType<Image | null> = orMapped(image, { none: null });
