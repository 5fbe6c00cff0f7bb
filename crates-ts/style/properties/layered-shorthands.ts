import { Input, type Parser } from '../values/input.ts';
import { parseAxes } from '../values/position.ts';
import { serializeTokens, splitTokens } from '../values/tokens.ts';
import { joinWords, mapValue } from '../values/value-type.ts';
import { targetNamed } from './property-table.ts';
import { type Expansion, part, prefixed, type Shorthand, shorthand, type Tokens, tokensOf } from './shorthand.ts';

const COMMA = tokensOf(',');
const CENTER = tokensOf('center');

/** A comma-separated list of layers, dealt out to longhands that are lists. `background-color` is the last layer's alone. */
function layered(
  names: readonly string[], parseLayer: (input: Input, isLast: boolean) => Expansion | undefined, join: Shorthand['join'],
): Shorthand {
  const initials = names.map((name) => targetNamed(name).ltr.initialTokens);
  const expand: Parser<Expansion> = (input) => {
    const layers = splitTokens(input.tokens, ',').map((tokens, index, all) =>
      new Input(tokens, input.dialect, input.surroundings).whole((layer) => parseLayer(layer, index === all.length - 1)));
    if (!layers.every((layer) => layer !== undefined)) return undefined;
    input.position = input.tokens.length;
    return names.map((name, slot) => {
      if (layers.length === 1 || name === 'background-color') return layers[layers.length - 1][slot];
      return layers.flatMap((layer, index) => [...(index === 0 ? [] : COMMA), ...(layer[slot] ?? initials[slot])]);
    });
  };
  return shorthand(names, expand, (values) => {
    const lists = values.map((value) => splitTokens(tokensOf(value), ',').map(serializeTokens));
    return lists[0].map((_, layer) => join(lists.map((list, slot) =>
      (names[slot] === 'background-color' && layer < lists[0].length - 1 ? '' : list[layer % list.length])))).join(', ');
  });
}

function parsePositionAxes(input: Input): Tokens[] | undefined {
  return parseAxes(input, [4, 3, 2, 1])?.map(({ tokens }) => (tokens.length === 0 ? CENTER : tokens));
}

function withSize<Position>(parsePosition: Parser<Position>, size: Parser<Tokens>): Parser<[Position, Tokens?]> {
  return (input) => mapValue(parsePosition(input), (position): [Position, Tokens?] | undefined =>
    (input.delimiter('/') ? mapValue(size(input), (tokens) => [position, tokens]) : [position]));
}

const backgroundParts = [
  part('background-image'), withSize(parsePositionAxes, part('background-size')), part('background-repeat'),
  part('background-attachment'), part('background-origin'), part('background-clip'), part('background-color'),
] as const;

const background = layered(
  prefixed('background', 'image position-x position-y size repeat attachment origin clip color'),
  (input, isLast) => mapValue(input.anyOrder(...backgroundParts), ([image, place, repeat, attachment, origin, clip = origin, color]) => {
    if (color !== undefined && !isLast) return undefined;
    return [image, place?.[0][0], place?.[0][1], place?.[1], repeat, attachment, origin, clip, color];
  }),
  ([image, x, y, size, repeat, attachment, origin, clip, color]) =>
    joinWords(color, image, repeat, attachment, x, y, '/', size, origin, clip),
);

const maskParts = [
  part('mask-image'), withSize(part('mask-position'), part('mask-size')), part('mask-repeat'), part('mask-origin'), part('mask-clip'),
  part('mask-composite'), part('mask-mode'),
] as const;

const mask = layered(
  prefixed('mask', 'image position size repeat origin clip composite mode'),
  (input) => mapValue(input.anyOrder(...maskParts), ([image, place, repeat, origin, clip = origin, composite, mode]) =>
    [image, place?.[0], place?.[1], repeat, origin, clip, composite, mode]),
  ([image, position, size, repeat, origin, clip, composite, mode]) => joinWords(
    image, (position !== '0% 0%' || size !== 'auto') && position, size !== 'auto' && `/ ${size}`, repeat !== 'repeat' && repeat,
    (origin !== 'border-box' || clip !== origin) && origin, clip !== origin && clip, composite !== 'add' && composite,
    mode !== 'match-source' && mode,
  ),
);

/** The first longhand takes any name, so it is tried last. */
function namedLayers(names: readonly string[], join: Shorthand['join']): Shorthand {
  const parts = [...names.slice(1), names[0]].map(part);
  return layered(names, (input) => mapValue(input.anyOrder<Tokens[]>(...parts), (found) => [found.at(-1), ...found.slice(0, -1)]), join);
}

const transition = namedLayers(
  prefixed('transition', 'property duration timing-function delay behavior'),
  ([property, duration, timing, delay, behavior]) => joinWords(
    property !== 'all' && property, (duration !== '0s' || delay !== '0s') && duration, timing !== 'ease' && timing,
    delay !== '0s' && delay, behavior !== 'normal' && behavior,
  ) || 'all',
);

const animation = namedLayers(
  prefixed('animation', 'name duration timing-function delay iteration-count direction fill-mode play-state'),
  ([name, duration, timing, delay, count, direction, fill, state]) => joinWords(
    (duration !== '0s' || delay !== '0s') && duration, timing !== 'ease' && timing, delay !== '0s' && delay, count !== '1' && count,
    direction !== 'normal' && direction, fill !== 'none' && fill, state !== 'running' && state, name !== 'none' && name,
  ) || 'none',
);

/** An older name for a longhand, with older names for some of its keywords. */
function renamed(name: string, legacy: Readonly<Record<string, string>>): Shorthand {
  const current = part(name);
  const names = Object.keys(legacy);
  const parseValue: Parser<Tokens> = (input) => mapValue(input.keywordOf(names), (old) => tokensOf(legacy[old])) ?? current(input);
  return layered([name], (input) => mapValue(parseValue(input), (tokens) => [tokens]), ([value]) => value);
}

const BOXES = { border: 'border-box', padding: 'padding-box', content: 'content-box' };

export const LAYERED_SHORTHANDS: Readonly<Record<string, Shorthand>> = {
  background, mask, transition, animation,
  'background-position': layered(prefixed('background-position', 'x y'), parsePositionAxes, (axes) => axes.join(' ')),
  '-webkit-background-clip': renamed('background-clip', BOXES),
  '-webkit-background-origin': renamed('background-origin', BOXES),
  '-webkit-mask-clip': renamed('mask-clip', BOXES),
  '-webkit-mask-origin': renamed('mask-origin', BOXES),
  '-webkit-mask-composite': renamed('mask-composite', {
    'source-over': 'add', 'source-out': 'subtract', 'source-in': 'intersect', 'xor': 'exclude',
  }),
  'page-break-before': renamed('break-before', { always: 'page' }),
  'page-break-after': renamed('break-after', { always: 'page' }),
  'page-break-inside': renamed('break-inside', {}),
};
