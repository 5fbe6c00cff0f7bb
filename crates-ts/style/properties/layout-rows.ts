import {
  type AutoLength, type BoxGroup, Damage, type FlexGroup, type GeneratedGroup, type GridGroup, type LengthPercentage,
  type SizeGroup, type SpacingGroup,
} from '../computed/index.ts';
import * as alignment from '../values/alignment.ts';
import { aspectRatio, contain, display, floatSide, intrinsicSize, overflowClipMargin } from '../values/box.ts';
import { orCalculatedSize } from '../values/calc-size.ts';
import { content, counterChanges } from '../values/generated.ts';
import { gridAreas, gridAutoFlow, gridLine, trackList, trackSizes } from '../values/grid.ts';
import { integer, lengthPercentage, nonNegativeLengthPercentage, nonNegativeNumber, positiveInteger } from '../values/numeric.ts';
import { position } from '../values/position.ts';
import { objectViewBox } from '../values/shape.ts';
import { escapeIdent } from '../values/tokens.ts';
import { keywords, keywordSet, mappedKeywords, orKeywords, orMapped, spaceList, type ValueType } from '../values/value-type.ts';
import type { GroupRows, Row } from './longhand.ts';

const { None, Repaint, Restack, Reposition, Relayout, Reshape, Rebuild } = Damage;

const derivedFlag = mappedKeywords<boolean>({ false: false });
const overflow = orMapped(keywords('visible', 'hidden', 'clip', 'scroll'), { auto: 'auto', overlay: 'auto' });

const markerGroupKeywords = keywordSet('none', ['before', 'after'], ['links', 'tabs']);
const scrollMarkerGroup: typeof markerGroupKeywords = {
  ...markerGroupKeywords,
  parse(input) {
    const value = markerGroupKeywords.parse(input);
    return value?.[0] === 'links' || value?.[0] === 'tabs' ? undefined : value;
  },
};

export const BOX_ROWS: GroupRows<BoxGroup> = {
  display: [display, 'inline', Rebuild],
  isListItem: [derivedFlag, 'false', Rebuild, 'none'],
  wasInlineLevel: [derivedFlag, 'false', Rebuild, 'none'],
  position: [keywords('static', 'relative', 'absolute', 'fixed', 'sticky'), 'static', Rebuild],
  float: [floatSide('none'), 'none', Rebuild],
  clear: [floatSide('none', 'both'), 'none', Relayout],
  zIndex: [orKeywords(integer, 'auto'), 'auto', Restack, 'integer'],
  overflowX: [overflow, 'visible', Relayout],
  overflowY: [overflow, 'visible', Relayout],
  overflowAnchor: [keywords('auto', 'none'), 'auto', None],
  overflowClipMargin: [overflowClipMargin, '0px', Relayout],
  scrollMarkerGroup: [scrollMarkerGroup, 'none', Rebuild],
  scrollTargetGroup: [keywords('none', 'auto'), 'none', None],
  scrollbarWidth: [keywords('auto', 'thin', 'none'), 'auto', Repaint],
  verticalAlign: [
    orKeywords(
      lengthPercentage, 'baseline', 'sub', 'super', 'text-top', 'text-bottom', 'middle', 'top', 'bottom', '-webkit-baseline-middle',
    ),
    'baseline', Relayout, 'length',
  ],
  unicodeBidi: [
    orMapped(keywords('normal', 'embed', 'bidi-override', 'isolate-override'), {
      'isolate': 'isolate', '-webkit-isolate': 'isolate', 'plaintext': 'plaintext', '-webkit-plaintext': 'plaintext',
    }),
    'normal', Reshape, 'none',
  ],
  textOverflow: [keywords('clip', 'ellipsis'), 'clip', Relayout],
  webkitLineClamp: [orMapped(positiveInteger, { none: null }), 'none', Rebuild, 'integer'],
  webkitBoxOrient: [
    mappedKeywords({ 'horizontal': 'horizontal', 'vertical': 'vertical', 'inline-axis': 'horizontal', 'block-axis': 'vertical' }),
    'horizontal', Rebuild,
  ],
  boxDecorationBreak: [keywords('slice', 'clone'), 'slice', Relayout],
  marginTrim: [orMapped(keywordSet('none', ['block-start'], ['block-end']), { block: ['block'] }), 'none', Relayout],
  tableLayout: [keywords('auto', 'fixed'), 'auto', Relayout],
  appearance: [
    keywords(
      'none', 'auto', 'base-select', 'button', 'checkbox', 'listbox', 'menulist', 'menulist-button', 'meter', 'progress-bar', 'radio',
      'searchfield', 'textarea', 'textfield', 'slider-vertical',
    ),
    'none', Rebuild,
  ],
  hasAuthorBackgroundOrBorder: [derivedFlag, 'false', Relayout, 'none'],
  hasDarkAppearance: [derivedFlag, 'false', Damage.Repaint, 'none'],
  contain: [contain, 'none', Rebuild, 'none'],
  contentVisibility: [keywords('visible', 'auto', 'hidden'), 'visible', Rebuild],
  containerType: [keywords('normal', 'size', 'inline-size'), 'normal', Rebuild, 'none'],
  containerName: [
    spaceList({ parse: (input) => input.customIdent('none', 'and', 'or', 'not'), serialize: escapeIdent }, 'none'), 'none', None, 'none',
  ],
  userSelect: [keywords('auto', 'text', 'none', 'all'), 'auto', None],
};

const size = orMapped(nonNegativeLengthPercentage, {
  'min-content': 'min-content', 'max-content': 'max-content', 'fit-content': 'fit-content', 'stretch': 'stretch',
  '-webkit-min-content': 'min-content', '-webkit-max-content': 'max-content', '-webkit-fit-content': 'fit-content',
  '-webkit-fill-available': 'stretch',
});
const preferredSize = [orCalculatedSize(orKeywords(size, 'auto')), 'auto', Relayout, 'length'] as const;
const maximumSize = [orCalculatedSize(orKeywords(size, 'none')), 'none', Relayout, 'length'] as const;

export const SIZE_ROWS: GroupRows<SizeGroup> = {
  width: preferredSize,
  height: preferredSize,
  minWidth: preferredSize,
  minHeight: preferredSize,
  maxWidth: maximumSize,
  maxHeight: maximumSize,
  calculatedSizes: [mappedKeywords<SizeGroup['calculatedSizes']>({ none: null }), 'none', Relayout, 'none'],
  boxSizing: [keywords('content-box', 'border-box'), 'content-box', Relayout],
  aspectRatio: [aspectRatio, 'auto', Relayout, 'number'],
  containIntrinsicWidth: [intrinsicSize, 'none', Relayout, 'length'],
  containIntrinsicHeight: [intrinsicSize, 'none', Relayout, 'length'],
  objectFit: [keywords('fill', 'contain', 'cover', 'none', 'scale-down'), 'fill', Repaint],
  objectViewBox: [objectViewBox, 'none', Relayout],
  objectPosition: [position, '50% 50%', Repaint, 'length'],
};

const autoLength = orKeywords(lengthPercentage, 'auto');
const margin: Row<AutoLength> = [autoLength, '0', Relayout, 'length'];
const quirkyMargin: Row<boolean> = [derivedFlag, 'false', Relayout, 'none'];
const padding: Row<LengthPercentage> = [nonNegativeLengthPercentage, '0', Relayout, 'length'];
/** Out of flow, insets also size the box. */
const INSET_DAMAGE = { static: None, relative: Reposition, sticky: Reposition, absolute: Relayout, fixed: Relayout };
const inset: Row<AutoLength> = [autoLength, 'auto', (_old, _next, style) => INSET_DAMAGE[style.box.position], 'length'];

export const SPACING_ROWS: GroupRows<SpacingGroup> = {
  marginTop: margin, marginRight: margin, marginBottom: margin, marginLeft: margin,
  isMarginTopQuirky: quirkyMargin, isMarginBottomQuirky: quirkyMargin,
  paddingTop: padding, paddingRight: padding, paddingBottom: padding, paddingLeft: padding,
  top: inset, right: inset, bottom: inset, left: inset,
};

const gap = [orKeywords(nonNegativeLengthPercentage, 'normal'), 'normal', Relayout, 'length'] as const;

const flexWrap: ValueType<FlexGroup['flexWrap']> = {
  parse: (input) => {
    if (input.keyword('nowrap')) return 'nowrap';
    const [wrap, balance] = input.anyOrder((each) => each.keyword('wrap', 'wrap-reverse'), (each) => each.keyword('balance')) ?? [];
    return balance && wrap === 'wrap-reverse' ? 'wrap-reverse balance' : (balance ?? wrap);
  },
  serialize: (value) => value,
};

export const FLEX_ROWS: GroupRows<FlexGroup> = {
  flexDirection: [keywords('row', 'row-reverse', 'column', 'column-reverse'), 'row', Relayout],
  flexWrap: [flexWrap, 'nowrap', Relayout],
  webkitBoxAlign: [keywords('stretch', 'start', 'center', 'end', 'baseline'), 'stretch', Relayout],
  webkitBoxPack: [keywords('start', 'center', 'end', 'justify'), 'start', Relayout],
  webkitBoxDirection: [keywords('normal', 'reverse'), 'normal', Relayout],
  webkitBoxFlex: [nonNegativeNumber, '0', Relayout],
  webkitBoxOrdinalGroup: [positiveInteger, '1', Relayout],
  flexLineCount: [positiveInteger, '1', Relayout, 'integer'],
  flexGrow: [nonNegativeNumber, '0', Relayout, 'number'],
  flexShrink: [nonNegativeNumber, '1', Relayout, 'number'],
  flexBasis: [orKeywords(size, 'auto', 'content'), 'auto', Relayout, 'length'],
  order: [integer, '0', Relayout, 'integer'],
  justifyContent: [alignment.justifyContent, 'normal', Relayout],
  justifyItems: [alignment.justifyItems, 'normal', Relayout],
  justifySelf: [alignment.justifySelf, 'auto', Relayout],
  alignContent: [alignment.alignContent, 'normal', Relayout],
  alignItems: [alignment.alignItems, 'normal', Relayout],
  alignSelf: [alignment.alignSelf, 'auto', Relayout],
  rowGap: gap,
  columnGap: gap,
};

const line = [gridLine, 'auto', Relayout] as const;

export const GRID_ROWS: GroupRows<GridGroup> = {
  gridTemplateRows: [trackList, 'none', Relayout, 'length'],
  gridTemplateColumns: [trackList, 'none', Relayout, 'length'],
  gridTemplateAreas: [gridAreas, 'none', Relayout],
  gridAutoRows: [trackSizes, 'auto', Relayout],
  gridAutoColumns: [trackSizes, 'auto', Relayout],
  gridAutoFlow: [gridAutoFlow, 'row', Relayout],
  gridRowStart: line, gridRowEnd: line, gridColumnStart: line, gridColumnEnd: line,
};

export const GENERATED_ROWS: GroupRows<GeneratedGroup> = {
  content: [content, 'normal', Rebuild],
  counterReset: [counterChanges(0), 'none', Rebuild],
  counterIncrement: [counterChanges(1), 'none', Rebuild],
  counterSet: [counterChanges(0), 'none', Rebuild],
};
