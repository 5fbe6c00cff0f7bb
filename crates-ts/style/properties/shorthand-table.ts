import type { Input } from '../values/input.ts';
import { nonNegativeLengthPercentage } from '../values/numeric.ts';
import { serializeTokens } from '../values/tokens.ts';
import { fourSides, joinPair, joinSides, mapValue } from '../values/value-type.ts';
import { GRID_SHORTHANDS } from './grid-shorthands.ts';
import { LAYERED_SHORTHANDS } from './layered-shorthands.ts';
import { SIDED_PATTERNS, sideName, TARGETS } from './property-table.ts';
import {
  anyOrderShorthand, capture, type Expansion, part, prefixed, type Shorthand, shorthand, type Tokens, tokensOf,
} from './shorthand.ts';
import { TEXT_SHORTHANDS } from './text-shorthands.ts';

const SIDES = ['top', 'right', 'bottom', 'left'];

function fourSided(names: readonly string[]): Shorthand {
  const side = part(names[0]);
  return shorthand(names, (input) => mapValue(input.repeated(side, 4), fourSides), joinSides);
}

/** The second longhand repeats the first unless it is given. */
function paired(names: readonly string[], implied = (first: Tokens): Tokens => first): Shorthand {
  const [first, second] = names.map(part);
  const expand = (input: Input): Expansion | undefined => mapValue(first(input), (tokens) => [tokens, second(input) ?? implied(tokens)]);
  return shorthand(names, expand, ([a, b]) => joinPair(a, b));
}

const BORDER_IMAGE = prefixed('border-image', 'source slice width outset repeat');
const [imageSource, imageSlice, imageWidth, imageOutset, imageRepeat] = BORDER_IMAGE.map(part);

function parseImageMeasures(input: Input): Expansion | undefined {
  const slice = imageSlice(input);
  if (slice === undefined || !input.delimiter('/')) return slice && [slice];
  const width = imageWidth(input);
  return input.delimiter('/') ? mapValue(imageOutset(input), (outset) => [slice, width, outset]) : width && [slice, width];
}

const borderImage = shorthand(
  BORDER_IMAGE,
  (input) => mapValue(input.anyOrder(imageSource, parseImageMeasures, imageRepeat), ([source, measures, repeat]) =>
    [source, measures?.[0], measures?.[1], measures?.[2], repeat]),
  ([source, slice, width, outset, repeat]) => (source === 'none' ? source : `${source} ${slice} / ${width} / ${outset} ${repeat}`),
);

const borderLine = anyOrderShorthand(prefixed('border-top', 'width style color'));

/** One width, style and colour for some sides. `resets` go back to their initial values. */
function border(sides: readonly string[], resets: readonly string[] = []): Shorthand {
  return shorthand(
    [...sides.flatMap((side) => prefixed(`border-${side}`, 'width style color')), ...resets],
    (input) => mapValue(borderLine.expand(input), (line) => sides.flatMap(() => line)),
    (values) => {
      const isUniform = values.slice(0, sides.length * 3).every((value, index) => value === values[index % 3]);
      return isUniform ? values.slice(0, 3).join(' ') : '';
    },
  );
}

const radius = capture(nonNegativeLengthPercentage.parse);

function parseRadii(input: Input): Expansion | undefined {
  const across = mapValue(input.repeated(radius, 4), fourSides);
  if (!input.delimiter('/')) return across;
  return mapValue(mapValue(input.repeated(radius, 4), fourSides), (down) => across?.map((x, corner) => [...x, ...down[corner]]));
}

function joinRadii(values: readonly string[]): string {
  const corners = values.map((value) => tokensOf(value).map((token) => serializeTokens([token])));
  const [across, down] = [0, 1].map((axis) => joinSides(corners.map((corner) => corner[axis] ?? corner[0])));
  return across === down ? across : `${across} / ${down}`;
}

const FLEX = prefixed('flex', 'grow shrink basis');
const [flexFactor, , flexBasis] = FLEX.map(part);
const [ONE, NO_BASIS] = ['1', '0%'].map(tokensOf);

/** https://drafts.csswg.org/css-flexbox/#flex-property. A basis that is left out is 0%, as in browsers. */
function parseFlex(input: Input): Expansion | undefined {
  if (input.keyword('none')) return ['0', '0', 'auto'].map(tokensOf);
  const parts = input.anyOrder((each) => each.repeated(flexFactor, 2), flexBasis);
  return mapValue(parts, ([[grow = ONE, shrink = ONE] = [], basis = NO_BASIS]) => [grow, shrink, basis]);
}

const CONTAINER = prefixed('container', 'name type');
const [containerName, containerType] = CONTAINER.map(part);

function parseContainer(input: Input): Expansion | undefined {
  const name = containerName(input);
  return name && (input.delimiter('/') ? mapValue(containerType(input), (type) => [name, type]) : [name]);
}

const MARKERS = prefixed('marker', 'start mid end');
const marker = part(MARKERS[0]);

const OUTSIDE_ALL = ['direction', 'unicode-bidi', '-rinch-lang', '-rinch-body-color', '-rinch-control-state'];
const physicalNames = [...TARGETS.values()]
  .filter(({ name, ltr }) => name === ltr.name && !OUTSIDE_ALL.includes(name))
  .map(({ name }) => name);

const shorthands = new Map<string, Shorthand>(Object.entries({
  ...LAYERED_SHORTHANDS,
  ...GRID_SHORTHANDS,
  ...TEXT_SHORTHANDS,
  'all': shorthand(physicalNames, () => undefined, () => ''),
  'border': border(SIDES, BORDER_IMAGE),
  'border-image': borderImage,
  'border-radius': shorthand(
    prefixed('border', 'top-left-radius top-right-radius bottom-right-radius bottom-left-radius'), parseRadii, joinRadii,
  ),
  'marker': shorthand(
    MARKERS, (input) => mapValue(marker(input), (url) => [url, url, url]), (urls) => (new Set(urls).size === 1 ? urls[0] : ''),
  ),
  'outline': anyOrderShorthand(prefixed('outline', 'color style width')),
  'flex': shorthand(FLEX, parseFlex),
  'flex-flow': anyOrderShorthand(prefixed('flex', 'direction wrap')),
  'gap': paired(['row-gap', 'column-gap']),
  'place-content': paired(['align-content', 'justify-content'], (first) => (first.at(-1)?.name === 'baseline' ? tokensOf('start') : first)),
  'place-items': paired(['align-items', 'justify-items']),
  'place-self': paired(['align-self', 'justify-self']),
  'overflow': paired(prefixed('overflow', 'x y')),
  'overscroll-behavior': paired(prefixed('overscroll-behavior', 'x y')),
  'contain-intrinsic-size': paired(prefixed('contain-intrinsic', 'width height')),
  'container': shorthand(CONTAINER, parseContainer, ([name, type]) => (type === 'normal' ? name : `${name} / ${type}`)),
}));

for (const side of SIDES) shorthands.set(`border-${side}`, border([side]));
for (const pattern of SIDED_PATTERNS) shorthands.set(pattern.replace('-*', ''), fourSided(SIDES.map((side) => sideName(pattern, side))));
for (const axis of ['block', 'inline']) {
  const ends = prefixed(axis, 'start end');
  shorthands.set(`border-${axis}`, border(ends));
  for (const end of ends) shorthands.set(`border-${end}`, border([end]));
  for (const pattern of SIDED_PATTERNS) shorthands.set(sideName(pattern, axis), paired(ends.map((end) => sideName(pattern, end))));
}

export const SHORTHANDS: ReadonlyMap<string, Shorthand> = shorthands;
