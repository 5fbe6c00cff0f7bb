import { type AnimationGroup, Damage, type InteractionGroup } from '../computed/index.ts';
import { easing } from '../values/easing.ts';
import { length, nonNegativeLengthPercentage, nonNegativeNumber, nonNegativeTime, time } from '../values/numeric.ts';
import { escapeIdent } from '../values/tokens.ts';
import { commaList, keywords, keywordSet, orKeywords, orMapped, type ValueType } from '../values/value-type.ts';
import type { GroupRows, Row } from './longhand.ts';

const { None } = Damage;

const listRow = <Value>(item: ValueType<Value>, initial: string): Row<readonly Value[]> => [commaList(item), initial, None, 'none'];

const propertyName: ValueType<string> = {
  parse: (input) => input.customIdent('none')?.replace(/^(?!--).*/, (name) => name.toLowerCase()),
  serialize: escapeIdent,
};
const keyframesName: ValueType<string> = { parse: (input) => input.string() ?? input.customIdent(), serialize: escapeIdent };

export const ANIMATION_ROWS: GroupRows<AnimationGroup> = {
  transitionProperty: [commaList(propertyName, 'none'), 'all', None, 'none'],
  transitionDuration: listRow(nonNegativeTime, '0s'),
  transitionTimingFunction: listRow(easing, 'ease'),
  transitionDelay: listRow(time, '0s'),
  transitionBehavior: listRow(keywords('normal', 'allow-discrete'), 'normal'),
  animationName: listRow(orMapped(keyframesName, { none: null }), 'none'),
  animationDuration: listRow({ parse: orMapped(nonNegativeTime, { auto: 0 }).parse, serialize: time.serialize }, '0s'),
  animationTimingFunction: listRow(easing, 'ease'),
  animationDelay: listRow(time, '0s'),
  animationIterationCount: listRow(orMapped(nonNegativeNumber, { infinite: Infinity }), '1'),
  animationDirection: listRow(keywords('normal', 'reverse', 'alternate', 'alternate-reverse'), 'normal'),
  animationFillMode: listRow(keywords('none', 'forwards', 'backwards', 'both'), 'none'),
  animationPlayState: listRow(keywords('running', 'paused'), 'running'),
  animationComposition: listRow(keywords('replace', 'add', 'accumulate'), 'replace'),
};

const overscroll = [keywords('auto', 'contain', 'none'), 'auto', None] as const;
const scrollMargin = [length, '0', None, 'length'] as const;
const scrollPadding = [orKeywords(nonNegativeLengthPercentage, 'auto'), 'auto', None, 'length'] as const;
const avoidance = keywords('auto', 'avoid', 'avoid-page', 'avoid-column');
const breakBetween = [orKeywords(avoidance, 'page', 'column', 'left', 'right', 'recto', 'verso'), 'auto', None] as const;
const gestures = keywordSet('auto', ['pan-x', 'pan-left', 'pan-right'], ['pan-y', 'pan-up', 'pan-down'], ['pinch-zoom']);

export const INTERACTION_ROWS: GroupRows<InteractionGroup> = {
  scrollBehavior: [keywords('auto', 'smooth'), 'auto', None, 'none'],
  overscrollBehaviorX: overscroll,
  overscrollBehaviorY: overscroll,
  scrollMarginTop: scrollMargin, scrollMarginRight: scrollMargin, scrollMarginBottom: scrollMargin, scrollMarginLeft: scrollMargin,
  scrollPaddingTop: scrollPadding, scrollPaddingRight: scrollPadding,
  scrollPaddingBottom: scrollPadding, scrollPaddingLeft: scrollPadding,
  // Scrollbars overlay, so their gutter has no width.
  scrollbarGutter: [keywordSet('auto', ['stable'], ['both-edges']), 'auto', None],
  touchAction: [orMapped(gestures, { none: ['none'], manipulation: ['manipulation'] }), 'auto', None, 'none'],
  resize: [keywords('none', 'both', 'horizontal', 'vertical', 'block', 'inline'), 'none', None],
  breakBefore: breakBetween,
  breakAfter: breakBetween,
  breakInside: [avoidance, 'auto', None],
};
