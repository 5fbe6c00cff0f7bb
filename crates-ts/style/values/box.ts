import type { BoxGroup, Containment, Display, SizeGroup } from '../computed/index.ts';
import type { Input } from './input.ts';
import { nonNegativeLength, nonNegativeNumber, serializeLength } from './numeric.ts';
import { visualBox } from './shape.ts';
import { formatNumber } from './tokens.ts';
import { joinWords, keywordSet, mappedKeywords, mapValue, type ValueType } from './value-type.ts';

const SINGLE_DISPLAYS: readonly Display[] = [
  'none', 'contents', 'inline-block', 'inline-flex', 'inline-grid', 'inline-table', 'table-row-group', 'table-header-group',
  'table-footer-group', 'table-row', 'table-cell', 'table-column-group', 'table-column', 'table-caption', '-webkit-box',
  '-webkit-inline-box',
];
const prefixedDisplay = mappedKeywords({ '-webkit-flex': 'flex', '-webkit-inline-flex': 'inline-flex' });
const INLINE_LEVEL = {
  'flow': 'inline', 'flow-root': 'inline-block', 'flex': 'inline-flex', 'grid': 'inline-grid', 'table': 'inline-table',
} as const;

const LIST_ITEMS: Readonly<Record<string, string>> = {
  'block flow': 'list-item',
  'block flow-root': 'flow-root list-item',
  'inline flow': 'inline list-item',
  'inline flow-root': 'inline flow-root list-item',
};

/** The box of each kind of list item. It takes the written value's place when a style is adjusted, and `isListItem` is set. */
export const LIST_ITEM_BOXES: ReadonlyMap<string, Display> = new Map([
  ['list-item', 'list-item'], ['flow-root list-item', 'flow-root'], ['inline list-item', 'inline'],
  ['inline flow-root list-item', 'inline-block'],
]);

/** https://drafts.csswg.org/css-display/#the-display-properties */
function parseDisplayParts(input: Input): Display | undefined {
  return mapValue(input.anyOrder(
    (each) => each.keyword('block', 'inline'),
    (each) => each.keyword('flow', 'flow-root', 'flex', 'grid', 'table', 'math'),
    (each) => each.keyword('list-item'),
  ), ([outside, inside = 'flow', listItem]) => {
    if (listItem !== undefined) return LIST_ITEMS[`${outside ?? 'block'} ${inside}`] as Display | undefined;
    // Outside MathML, `math` is `flow`.
    if (inside === 'math') return outside ?? 'inline';
    return outside === 'inline' ? INLINE_LEVEL[inside] : inside === 'flow' ? 'block' : inside;
  });
}

export const display: ValueType<Display> = {
  parse: (input) => parseDisplayParts(input) ?? input.keywordOf(SINGLE_DISPLAYS) ?? prefixedDisplay.parse(input),
  serialize: (value) => value,
};

/** `float` and `clear`. */
export function floatSide<const Other extends string>(...others: readonly Other[]): ValueType<'left' | 'right' | Other> {
  return {
    parse: (input) => {
      const logical = input.keyword('inline-start', 'inline-end');
      if (logical === undefined) return input.keyword('left', 'right') ?? input.keywordOf(others);
      return (logical === 'inline-start') === (input.surroundings.direction() === 'ltr') ? 'left' : 'right';
    },
    serialize: (value) => value,
  };
}

const containKinds = keywordSet('none', ['size', 'inline-size'], ['layout'], ['style'], ['paint']);
const containBundles = mappedKeywords<readonly string[]>({
  strict: ['size', 'layout', 'style', 'paint'], content: ['layout', 'style', 'paint'],
});

export const contain: ValueType<Containment> = {
  parse: (input) => mapValue(containBundles.parse(input) ?? containKinds.parse(input), (kinds) => ({
    inlineSize: kinds.includes('size') || kinds.includes('inline-size'),
    blockSize: kinds.includes('size'),
    layout: kinds.includes('layout'),
    paint: kinds.includes('paint'),
    style: kinds.includes('style'),
  })),
  serialize: ({ inlineSize, blockSize, layout, paint, style }) => {
    if (layout && paint && style && inlineSize === blockSize) return blockSize ? 'strict' : 'content';
    return joinWords(blockSize ? 'size' : inlineSize && 'inline-size', layout && 'layout', style && 'style', paint && 'paint') || 'none';
  },
};

export const overflowClipMargin: ValueType<BoxGroup['overflowClipMargin']> = {
  parse: (input) => mapValue(
    input.anyOrder(visualBox.parse, nonNegativeLength.parse), ([box = 'padding-box', length = 0]) => ({ box, length }),
  ),
  serialize: ({ box, length }) =>
    (box === 'padding-box' ? serializeLength(length) : joinWords(box, length !== 0 && serializeLength(length))),
};

function parseRatio(input: Input): [number, number] | undefined {
  const width = nonNegativeNumber.parse(input);
  const height = input.delimiter('/') ? nonNegativeNumber.parse(input) : 1;
  return width === undefined || height === undefined ? undefined : [width, height];
}

export const aspectRatio: ValueType<SizeGroup['aspectRatio'] & { readonly text?: string }> = {
  parse: (input) => mapValue(input.anyOrder((each) => each.keyword('auto'), parseRatio), ([auto, parts]) => {
    const ratio = parts !== undefined && parts[0] > 0 && parts[1] > 0 ? parts[0] / parts[1] : null;
    return { auto: auto !== undefined || ratio === null, ratio, text: joinWords(auto, parts?.map(formatNumber).join(' / ')) };
  }),
  serialize: ({ text }) => text ?? 'auto',
};

/** `auto` asks for the last size that was rendered, and is not kept. */
export const intrinsicSize: ValueType<number | null> = {
  parse: (input) => {
    input.keyword('auto');
    return input.keyword('none') ? null : nonNegativeLength.parse(input);
  },
  serialize: (size) => (size === null ? 'none' : serializeLength(size)),
};
