import { colorsNamed } from 'culori/fn';
import { BLACK, blueOf, greenOf, redOf, TRANSPARENT, WHITE } from '../../geometry/index.ts';
import type { AbsoluteColor, Color, ColorInterpolation, DependentColor } from '../computed/index.ts';
import { type CalcScope, constant, parseTerm, Quantity, type Term } from './calc.ts';
import { colorFromRgba, mixColors, SpacedColor, withSpace } from './color-mixing.ts';
import { type Channels, COLOR_SPACES, type ColorSpace, convertChannels, normalizeHue, PREDEFINED_SPACES } from './color-space.ts';
import { Input, type Surroundings } from './input.ts';
import { clamp, percentage } from './numeric.ts';
import { SYSTEM_COLORS } from './system-colors.ts';
import { serializeTokens, type Token } from './tokens.ts';
import { mapValue, type ValueType } from './value-type.ts';

export const CURRENT_COLOR: DependentColor = { text: 'currentcolor', resolve: (current) => current };
const OPAQUE_BLACK = colorFromRgba(BLACK);
const NAMED_COLORS = new Map<string, Color>([
  ['currentcolor', CURRENT_COLOR], ['transparent', colorFromRgba(TRANSPARENT)], ['black', OPAQUE_BLACK],
]);

export const resolveColor = (value: Color, current: AbsoluteColor): AbsoluteColor => ('rgba' in value ? value : value.resolve(current));

/** Works `make` out now if it can, and else for each `currentcolor`, remembering the last. */
function derivedColor(sources: readonly Color[], write: () => string, make: (...sources: AbsoluteColor[]) => AbsoluteColor): Color {
  const makeFor = (current: AbsoluteColor): AbsoluteColor => make(...sources.map((source) => resolveColor(source, current)));
  let lastCurrent: AbsoluteColor = OPAQUE_BLACK;
  let last = makeFor(lastCurrent);
  if (sources.every((source) => 'rgba' in source)) return last;
  const resolve = (current: AbsoluteColor): AbsoluteColor => {
    if (current !== lastCurrent) last = makeFor((lastCurrent = current));
    return last;
  };
  return { text: write(), resolve };
}

function namedColor(name: string, surroundings: Surroundings): Color | undefined {
  if (!NAMED_COLORS.has(name) && Object.hasOwn(colorsNamed, name)) {
    NAMED_COLORS.set(name, colorFromRgba(colorsNamed[name as keyof typeof colorsNamed] * 256 + 255));
  }
  return NAMED_COLORS.get(name) ?? mapValue(SYSTEM_COLORS.get(name), (pair) => colorFromRgba(pair[surroundings.prefersDark() ? 1 : 0]));
}

function hexColor(digits: string): Color | undefined {
  if (!/^(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.test(digits)) return undefined;
  return colorFromRgba(parseInt((digits.length < 6 ? digits.replace(/./g, '$&$&') : digits).padEnd(8, 'f'), 16));
}

/** https://quirks.spec.whatwg.org/#the-hashless-hex-color-quirk */
function hashlessColor({ kind, name, value, isInteger }: Token): Color | undefined {
  if (kind !== 'ident' && (!isInteger || value < 0)) return undefined;
  const digits = kind === 'ident' ? name : `${value}${name}`.padStart(6, '0');
  return digits.length === 3 || digits.length === 6 ? hexColor(digits) : undefined;
}

/** What 100% is, and the range of a literal colour; null for a hue. */
type ChannelSyntax = readonly [whole: number, least: number, most: number] | null;
const BYTE: ChannelSyntax = [255, 0, 255];
const UNIT: ChannelSyntax = [1, 0, 1];
const HUNDRED: ChannelSyntax = [100, 0, 100];
const unbounded = (whole: number, least = -1e9): ChannelSyntax => [whole, least, 1e9];

const FUNCTION_CHANNELS = new Map<string, readonly ChannelSyntax[]>([
  ['rgb', [BYTE, BYTE, BYTE]],
  ['hsl', [null, unbounded(100, 0), unbounded(100, 0)]],
  ['hwb', [null, unbounded(100, 0), unbounded(100, 0)]],
  ['lab', [HUNDRED, unbounded(125), unbounded(125)]],
  ['lch', [HUNDRED, unbounded(150, 0), null]],
  ['oklab', [UNIT, unbounded(0.4), unbounded(0.4)]],
  ['oklch', [UNIT, unbounded(0.4, 0), null]],
  ['color', [unbounded(1), unbounded(1), unbounded(1)]],
]);

interface Channel {
  readonly value: number;
  /** Null for `none`. */
  readonly quantity: Quantity | null;
}

function parseChannel(input: Input, syntax: ChannelSyntax, scope: CalcScope): Channel | undefined {
  if (input.keyword('none')) return { value: NaN, quantity: null };
  const term = parseTerm(input, scope);
  if (term === undefined) return undefined;
  const { value, quantity } = term;
  if (quantity !== Quantity.Number && quantity !== (syntax === null ? Quantity.Angle : Quantity.Percentage)) return undefined;
  if (syntax === null) return { value: normalizeHue(value) || 0, quantity };
  const [whole, least, most] = syntax === BYTE && scope.variables !== null ? [255, -1e9, 1e9] : syntax;
  return { value: clamp(quantity === Quantity.Percentage ? (value * whole) / 100 : value, least, most), quantity };
}

function fitsCommaSyntax(name: string, channels: readonly Channel[]): boolean {
  const [first, second, third] = channels.map((channel) => channel.quantity);
  if (channels.some((channel) => channel.quantity === null) || second !== third) return false;
  return name === 'rgb' ? first === second : name === 'hsl' && second === Quantity.Percentage;
}

function channelVariables(origin: SpacedColor, space: ColorSpace, scale: number): Map<string, Term> {
  const values = [...convertChannels(origin.channels, origin.space, space).map((value) => value * scale), origin.alpha];
  return new Map([...space.letters, 'alpha'].map((name, index) => [name, constant(Quantity.Number, values[index] || 0)]));
}

/** What a colour function holds, after `from` and its origin if it is relative. */
function parseChannels(name: string, input: Input, origin: SpacedColor | null): SpacedColor | undefined {
  const spaceName = name === 'color' ? input.customIdent()?.toLowerCase() : name === 'rgb' ? 'srgb' : name;
  const space = (name === 'color' ? PREDEFINED_SPACES : COLOR_SPACES).get(spaceName ?? '');
  if (space === undefined) return undefined;
  const scale = name === 'rgb' ? 255 : 1;
  const scope = { percentages: Quantity.Percentage, variables: origin && channelVariables(origin, space, scale) };
  const channels: Channel[] = [];
  let hasCommas = false;
  for (const syntax of FUNCTION_CHANNELS.get(name) ?? []) {
    if (channels.length === 1) hasCommas = origin === null && input.delimiter(',');
    else if (hasCommas && !input.delimiter(',')) return undefined;
    const channel = parseChannel(input, hasCommas && name === 'hsl' ? HUNDRED : syntax, scope);
    if (channel === undefined) return undefined;
    channels.push(channel);
  }
  let alpha = origin?.alpha ?? 1;
  if (input.delimiter(hasCommas ? ',' : '/')) {
    const channel = parseChannel(input, UNIT, scope);
    if (channel === undefined) return undefined;
    channels.push(channel);
    alpha = channel.value;
  }
  if (hasCommas && !fitsCommaSyntax(name, channels)) return undefined;
  const values: Channels = [channels[0].value / scale, channels[1].value / scale, channels[2].value / scale];
  return new SpacedColor(space, values, alpha, origin === null && (name === 'rgb' || space.hue === 0));
}

/** Keeps the answers that the first parse was given, for a colour that is parsed again while painting. */
function frozenSurroundings(live: Surroundings): Surroundings {
  const sizes = new Map<string, number | undefined>();
  const unitSize = (unit: string): number | undefined => (sizes.has(unit) ? sizes : sizes.set(unit, live.unitSize(unit))).get(unit);
  return Object.assign(Object.create(live) as Surroundings, { unitSize });
}

/** https://drafts.csswg.org/css-color-5/#relative-colors */
function parseRelativeColor(name: string, input: Input): Color | undefined {
  const origin = parseColor(input);
  if (origin === undefined) return undefined;
  const rest = input.tokens.slice(input.position);
  input.position = input.tokens.length;
  const surroundings = frozenSurroundings(input.surroundings);
  const derive = (from: AbsoluteColor): SpacedColor | undefined =>
    new Input(rest, input.dialect, surroundings, true).whole((channels) => parseChannels(name, channels, withSpace(from)));
  if (derive(OPAQUE_BLACK) === undefined) return undefined;
  return derivedColor([origin], () => `${name}(from ${origin.text} ${serializeTokens(rest)})`, (from) => derive(from) ?? from);
}

/** https://drafts.csswg.org/css-color-4/#color-interpolation-method */
export function parseColorInterpolation(input: Input): ColorInterpolation | undefined {
  const space = input.keyword('in') && COLOR_SPACES.get(input.customIdent()?.toLowerCase() ?? '');
  if (space === undefined) return undefined;
  const hue = space.hue < 0 ? undefined : input.keyword('shorter', 'longer', 'increasing', 'decreasing');
  return hue !== undefined && !input.keyword('hue') ? undefined : { space: space.name, hue: hue ?? 'shorter' };
}

export const serializeInterpolation = ({ space, hue }: ColorInterpolation): string =>
  `in ${space}${hue === 'shorter' ? '' : ` ${hue} hue`}`;

function parseMixShare(input: Input): number | undefined {
  const token = input.peek();
  if (token?.kind === 'percentage' && (token.value < 0 || token.value > 100)) return undefined;
  return mapValue(percentage.parse(input), (value) => clamp(value, 0, 100));
}

/** https://drafts.csswg.org/css-color-5/#color-mix */
function parseColorMix(input: Input): Color | undefined {
  const named = input.attempt(parseColorInterpolation);
  if (named !== undefined && !input.delimiter(',')) return undefined;
  const how = named ?? { space: 'oklab', hue: 'shorter' };
  const parts = input.commaSeparated((each) => each.anyOrder(parseColor, parseMixShare));
  if (parts?.length !== 2) return undefined;
  const [[first, firstGiven], [second, secondGiven]] = parts;
  if (first === undefined || second === undefined) return undefined;
  const firstShare = firstGiven ?? 100 - (secondGiven ?? 50);
  const secondShare = secondGiven ?? 100 - firstShare;
  const total = firstShare + secondShare;
  const write = (): string => `color-mix(${serializeInterpolation(how)}, ${first.text} ${firstShare}%, ${second.text} ${secondShare}%)`;
  return derivedColor([first, second], write, (a, b) => mixColors(a, b, how, total ? secondShare / total : 0.5, Math.min(1, total / 100)));
}

/** https://drafts.csswg.org/css-color-5/#contrast-color, by WCAG 2's ratio. */
function contrastingColor({ rgba }: AbsoluteColor): AbsoluteColor {
  const xyz = COLOR_SPACES.get('xyz') as ColorSpace;
  const luminance = xyz.fromRgb({ r: redOf(rgba) / 255, g: greenOf(rgba) / 255, b: blueOf(rgba) / 255 })[1] + 0.05;
  return luminance / 0.05 > 1.05 / luminance ? OPAQUE_BLACK : colorFromRgba(WHITE);
}

function parseColorFunction(name: string, input: Input): Color | undefined {
  if (name === 'color-mix') return parseColorMix(input);
  if (name === 'light-dark') {
    const colors = input.commaSeparated(parseColor);
    return colors?.length === 2 ? colors[input.surroundings.prefersDark() ? 1 : 0] : undefined;
  }
  if (name === 'contrast-color') {
    return mapValue(parseColor(input), (base) => derivedColor([base], () => `${name}(${base.text})`, contrastingColor));
  }
  if (!FUNCTION_CHANNELS.has(name)) return undefined;
  return input.keyword('from') ? parseRelativeColor(name, input) : parseChannels(name, input, null);
}

function parseColor(input: Input): Color | undefined {
  const token = input.peek();
  if (token === undefined) return undefined;
  if (token.kind === 'hash') return input.accept(hexColor(token.name));
  if (token.kind === 'function') {
    const name = token.name === 'rgba' ? 'rgb' : token.name === 'hsla' ? 'hsl' : token.name;
    return input.inside((inner) => parseColorFunction(name, inner));
  }
  const named = token.kind === 'ident' ? namedColor(token.name, input.surroundings) : undefined;
  return input.accept(named ?? (input.dialect.hashlessColors && !input.isNested ? hashlessColor(token) : undefined));
}

export const color: ValueType<Color> = {
  parse: parseColor,
  serialize: (value, style) => resolveColor(value, style.ink.color).text,
};
