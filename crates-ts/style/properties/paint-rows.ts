import {
  type AutoLength, type BackgroundGroup, type BorderGroup, type BorderStyle, Damage, type DecorationGroup, type EffectsGroup,
  type LayerRepeat, type LayerSize, type LengthPercentage, type MaskGroup, type Position,
} from '../computed/index.ts';
import { color } from '../values/color.ts';
import { boxShadows, filters } from '../values/effects.ts';
import { optionalImage } from '../values/image.ts';
import {
  length, lengthPercentage, nonNegativeLength, nonNegativeLengthPercentage, nonNegativeNumber, nonNegativePercentage, opacity,
  percent,
} from '../values/numeric.ts';
import { axisPosition, position, positionOf } from '../values/position.ts';
import { clipPath, clipRect, paintBox, visualBox } from '../values/shape.ts';
import { formatNumber } from '../values/tokens.ts';
import { rotateProperty, scaleProperty, transformList, translateProperty } from '../values/transform.ts';
import {
  commaList, joinWords, keywords, keywordSet, mapValue, mappedKeywords, orKeywords, orMapped, pair, sides, type ValueType,
} from '../values/value-type.ts';
import { lineWidth } from './inherited-rows.ts';
import type { GroupRows, Row } from './longhand.ts';

const { Repaint, Restack, Relayout } = Damage;

const visibleLineStyle = keywords('none', 'solid', 'dotted', 'dashed', 'double', 'groove', 'ridge', 'inset', 'outset');
const borderWidth: Row<number> = [lineWidth, 'medium', Relayout, 'length'];
/** Among collapsed borders, the style decides which wins, and so how wide the cells are. */
const borderStyle: Row<BorderStyle> = [
  orKeywords(visibleLineStyle, 'hidden'), 'none',
  (_old, _next, style) => (style.structure.borderCollapse === 'collapse' && style.box.display.includes('table') ? Relayout : Repaint),
];
const lineColor = [color, 'currentcolor', Repaint, 'color'] as const;
const radius: Row<Position> = [pair(nonNegativeLengthPercentage), '0', Repaint, 'length'];

const sliceSides = sides<LengthPercentage>({
  parse: (input) => nonNegativeNumber.parse(input) ?? mapValue(nonNegativePercentage.parse(input), percent),
  serialize: (side) => (typeof side === 'number' ? formatNumber(side) : side.text),
});

const borderImageSlice: ValueType<BorderGroup['borderImageSlice']> = {
  parse: (input) => {
    const [offsets, fill] = input.anyOrder(sliceSides.parse, (each) => each.keyword('fill')) ?? [];
    return offsets && { sides: offsets, fill: fill !== undefined };
  },
  serialize: (slice, style) => joinWords(sliceSides.serialize(slice.sides, style), slice.fill && 'fill'),
};

function orFactor<Value extends AutoLength>(type: ValueType<Value>): ValueType<Value | { readonly factor: number }> {
  return {
    parse: (input) => mapValue(nonNegativeNumber.parse(input), (factor) => ({ factor })) ?? type.parse(input),
    serialize: (value, style) =>
      (typeof value === 'object' && 'factor' in value ? formatNumber(value.factor) : type.serialize(value, style)),
  };
}

const autoSize = orKeywords(nonNegativeLengthPercentage, 'auto');

export const BORDER_ROWS: GroupRows<BorderGroup> = {
  borderTopWidth: borderWidth, borderRightWidth: borderWidth, borderBottomWidth: borderWidth, borderLeftWidth: borderWidth,
  borderTopStyle: borderStyle, borderRightStyle: borderStyle, borderBottomStyle: borderStyle, borderLeftStyle: borderStyle,
  borderTopColor: lineColor, borderRightColor: lineColor, borderBottomColor: lineColor, borderLeftColor: lineColor,
  borderTopLeftRadius: radius, borderTopRightRadius: radius, borderBottomRightRadius: radius, borderBottomLeftRadius: radius,
  borderImageSource: [optionalImage, 'none', Repaint],
  borderImageSlice: [borderImageSlice, '100%', Repaint, 'length'],
  borderImageWidth: [sides(orFactor(autoSize)), '1', Repaint, 'length'],
  borderImageOutset: [sides(orFactor(nonNegativeLength)), '0', Repaint, 'length'],
  borderImageRepeat: [pair(keywords('stretch', 'repeat', 'round', 'space')), 'stretch', Repaint],
};

const layerSizes = commaList<LayerSize>(orKeywords({
  parse: (input) => mapValue(input.repeated(autoSize.parse, 2), ([width, height = 'auto']) => ({ width, height })),
  serialize: ({ width, height }: { width: AutoLength; height: AutoLength }, style) =>
    joinWords(autoSize.serialize(width, style), (width !== 'auto' || height !== 'auto') && autoSize.serialize(height, style)),
}, 'cover', 'contain'));

const repeatPair = pair(keywords('repeat', 'no-repeat', 'round', 'space'));
const layerRepeats = commaList<{ readonly x: LayerRepeat; readonly y: LayerRepeat }>({
  parse: orMapped(repeatPair, { 'repeat-x': { x: 'repeat', y: 'no-repeat' }, 'repeat-y': { x: 'no-repeat', y: 'repeat' } }).parse,
  serialize: (value, style) =>
    repeatPair.serialize(value, style).replace(/^repeat no-repeat$/, 'repeat-x').replace(/^no-repeat repeat$/, 'repeat-y'),
});

const blendMode = keywords(
  'normal', 'multiply', 'screen', 'overlay', 'darken', 'lighten', 'color-dodge', 'color-burn', 'hard-light', 'soft-light',
  'difference', 'exclusion', 'hue', 'saturation', 'color', 'luminosity',
);

export const BACKGROUND_ROWS: GroupRows<BackgroundGroup> = {
  backgroundColor: [color, 'transparent', Repaint, 'color'],
  backgroundImage: [commaList(optionalImage), 'none', Repaint],
  backgroundPositionX: [commaList(axisPosition('left', 'right')), '0%', Repaint, 'length'],
  backgroundPositionY: [commaList(axisPosition('top', 'bottom')), '0%', Repaint, 'length'],
  backgroundSize: [layerSizes, 'auto', Repaint, 'length'],
  backgroundRepeat: [layerRepeats, 'repeat', Repaint],
  backgroundOrigin: [commaList(visualBox), 'padding-box', Repaint],
  backgroundClip: [commaList(orKeywords(visualBox, 'text', 'border-area')), 'border-box', Repaint],
  backgroundAttachment: [commaList(keywords('scroll', 'fixed', 'local')), 'scroll', Repaint],
  backgroundBlendMode: [commaList(blendMode), 'normal', Repaint],
  boxShadow: [boxShadows, 'none', Repaint, 'shadow'],
};

/** For a property that makes a stacking context while it is set. */
function stackingWhile<Value>(isSet: (value: Value) => boolean): (old: Value, next: Value) => Damage {
  return (old, next) => (isSet(old) === isSet(next) ? Repaint : Restack);
}
const stackingIfAny = stackingWhile((list: readonly unknown[]) => list.some((item) => item !== null));
const stackingIfPresent = stackingWhile((value: unknown) => value !== null);

export const MASK_ROWS: GroupRows<MaskGroup> = {
  maskImage: [commaList(optionalImage), 'none', stackingIfAny],
  maskPosition: [commaList(positionOf([4, 3, 2, 1])), '0% 0%', Repaint, 'length'],
  maskSize: [layerSizes, 'auto', Repaint, 'length'],
  maskRepeat: [layerRepeats, 'repeat', Repaint],
  maskOrigin: [commaList(paintBox), 'border-box', Repaint],
  maskClip: [commaList(orKeywords(paintBox, 'no-clip')), 'border-box', Repaint],
  maskMode: [commaList(keywords('match-source', 'alpha', 'luminance')), 'match-source', Repaint],
  maskType: [keywords('luminance', 'alpha'), 'luminance', Repaint],
  maskComposite: [commaList(keywords('add', 'subtract', 'intersect', 'exclude')), 'add', Repaint],
};

const decorationLines = keywordSet('none', ['underline'], ['overline'], ['line-through'], ['blink']);

export const DECORATION_ROWS: GroupRows<DecorationGroup> = {
  outlineWidth: [lineWidth, 'medium', Repaint, 'length'],
  outlineStyle: [orKeywords(visibleLineStyle, 'auto'), 'none', Repaint],
  outlineColor: lineColor,
  outlineOffset: [length, '0', Repaint, 'length'],
  textDecorationLine: [
    { parse: (input) => decorationLines.parse(input)?.filter((line) => line !== 'blink'), serialize: decorationLines.serialize },
    'none', Repaint,
  ],
  textDecorationStyle: [keywords('solid', 'double', 'dotted', 'dashed', 'wavy'), 'solid', Repaint],
  textDecorationColor: lineColor,
  textDecorationThickness: [orKeywords(lengthPercentage, 'auto', 'from-font'), 'auto', Repaint, 'length'],
  stopColor: [color, 'black', Repaint, 'color'],
  stopOpacity: [opacity, '1', Repaint, 'number'],
  vectorEffect: [keywords('none', 'non-scaling-stroke'), 'none', Repaint],
};

const flatOrigin = positionOf([2, 1]);
const transformOrigin: ValueType<Position> = {
  parse: (input) => {
    const origin = flatOrigin.parse(input);
    if (input.position === 2) length.parse(input);
    return origin;
  },
  serialize: position.serialize,
};

export const EFFECTS_ROWS: GroupRows<EffectsGroup> = {
  opacity: [opacity, '1', stackingWhile((value) => value < 1), 'number'],
  transform: [transformList, 'none', stackingIfAny, 'transform'],
  translate: [translateProperty, 'none', stackingIfPresent, 'transform'],
  rotate: [rotateProperty, 'none', stackingIfPresent, 'transform'],
  scale: [scaleProperty, 'none', stackingIfPresent, 'transform'],
  transformOrigin: [transformOrigin, '50% 50%', Repaint, 'length'],
  transformBox: [keywords('content-box', 'border-box', 'fill-box', 'stroke-box', 'view-box'), 'view-box', Repaint],
  transformStyle: [keywords('flat', 'preserve-3d'), 'flat', Restack],
  backfaceVisibility: [keywords('visible', 'hidden'), 'visible', Repaint],
  perspective: [orMapped(nonNegativeLength, { none: null }), 'none', stackingIfPresent, 'length'],
  filter: [filters, 'none', stackingIfAny, 'filter'],
  backdropFilter: [filters, 'none', stackingIfAny, 'filter'],
  mixBlendMode: [orKeywords(blendMode, 'plus-lighter'), 'normal', stackingWhile((mode) => mode !== 'normal')],
  isolation: [keywords('auto', 'isolate'), 'auto', Restack],
  clip: [clipRect, 'auto', Repaint, 'length'],
  clipPath: [clipPath, 'none', stackingIfPresent, 'shape'],
  isStackedByAnimation: [mappedKeywords({ true: true, false: false }), 'false', Restack, 'none'],
  willChange: [
    commaList<string>({
      parse: (input) => input.customIdent('will-change', 'none', 'all', 'auto')?.toLowerCase(),
      serialize: (name) => name,
    }, 'auto'),
    'auto', Restack, 'none',
  ],
};
