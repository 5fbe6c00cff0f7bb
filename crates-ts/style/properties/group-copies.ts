import type { ComputedStyle } from '../computed/index.ts';

/**
 * Written out, because one literal gives every object of a group one shape, which keeps each read of a style fast.
 * A spread gives copies of copies new shapes.
 */
export const GROUP_COPIES: { readonly [Name in keyof ComputedStyle]: (group: ComputedStyle[Name]) => ComputedStyle[Name] } = {
  font: (g) => ({
    fontFamily: g.fontFamily, fontSize: g.fontSize, fontSizeOrigin: g.fontSizeOrigin, fontWeight: g.fontWeight,
    fontStyle: g.fontStyle, fontStretch: g.fontStretch, fontKerning: g.fontKerning, fontVariantCaps: g.fontVariantCaps,
    fontVariantLigatures: g.fontVariantLigatures, fontVariantNumeric: g.fontVariantNumeric,
    fontFeatureSettings: g.fontFeatureSettings, fontVariationSettings: g.fontVariationSettings,
    fontSynthesisWeight: g.fontSynthesisWeight, fontSynthesisStyle: g.fontSynthesisStyle, letterSpacing: g.letterSpacing,
    wordSpacing: g.wordSpacing, lang: g.lang,
    relativeLetterSpacing: g.relativeLetterSpacing, relativeWordSpacing: g.relativeWordSpacing,
  }),
  text: (g) => ({
    direction: g.direction, lineHeight: g.lineHeight, textAlign: g.textAlign, textAlignLast: g.textAlignLast,
    textJustify: g.textJustify, textIndent: g.textIndent, textTransform: g.textTransform,
    whiteSpaceCollapse: g.whiteSpaceCollapse, textWrapMode: g.textWrapMode, textWrapStyle: g.textWrapStyle,
    wordBreak: g.wordBreak, overflowWrap: g.overflowWrap, lineBreak: g.lineBreak, hyphens: g.hyphens,
    hyphenateCharacter: g.hyphenateCharacter, tabSize: g.tabSize, webkitTextSecurity: g.webkitTextSecurity,
  }),
  ink: (g) => ({
    color: g.color, visibility: g.visibility, textShadow: g.textShadow, webkitTextFillColor: g.webkitTextFillColor,
    webkitTextStrokeColor: g.webkitTextStrokeColor, webkitTextStrokeWidth: g.webkitTextStrokeWidth,
    textUnderlineOffset: g.textUnderlineOffset, textUnderlinePosition: g.textUnderlinePosition,
    textDecorationSkipInk: g.textDecorationSkipInk, caretColor: g.caretColor, accentColor: g.accentColor,
    colorScheme: g.colorScheme, imageRendering: g.imageRendering, pointerEvents: g.pointerEvents, cursor: g.cursor,
    controlState: g.controlState,
    appliedDecorations: g.appliedDecorations,
  }),
  structure: (g) => ({
    listStyleType: g.listStyleType, listStylePosition: g.listStylePosition, listStyleImage: g.listStyleImage, quotes: g.quotes,
    borderCollapse: g.borderCollapse, borderSpacing: g.borderSpacing, captionSide: g.captionSide, emptyCells: g.emptyCells,
    imageOrientation: g.imageOrientation,
  }),
  svg: (g) => ({
    fill: g.fill, fillOpacity: g.fillOpacity, fillRule: g.fillRule, clipRule: g.clipRule, stroke: g.stroke,
    strokeOpacity: g.strokeOpacity, strokeWidth: g.strokeWidth, strokeLinecap: g.strokeLinecap,
    strokeLinejoin: g.strokeLinejoin, strokeMiterlimit: g.strokeMiterlimit, strokeDasharray: g.strokeDasharray,
    strokeDashoffset: g.strokeDashoffset, textAnchor: g.textAnchor, dominantBaseline: g.dominantBaseline,
    paintOrder: g.paintOrder, markerStart: g.markerStart, markerMid: g.markerMid, markerEnd: g.markerEnd,
  }),
  hints: (g) => ({
    webkitTapHighlightColor: g.webkitTapHighlightColor, webkitFontSmoothing: g.webkitFontSmoothing,
    textRendering: g.textRendering, textSizeAdjust: g.textSizeAdjust, printColorAdjust: g.printColorAdjust,
    forcedColorAdjust: g.forcedColorAdjust, orphans: g.orphans, widows: g.widows, bodyColor: g.bodyColor,
  }),
  box: (g) => ({
    display: g.display, isListItem: g.isListItem, wasInlineLevel: g.wasInlineLevel, position: g.position, float: g.float, clear: g.clear,
    zIndex: g.zIndex, overflowX: g.overflowX, overflowY: g.overflowY, overflowAnchor: g.overflowAnchor,
    scrollMarkerGroup: g.scrollMarkerGroup, scrollTargetGroup: g.scrollTargetGroup,
    overflowClipMargin: g.overflowClipMargin, scrollbarWidth: g.scrollbarWidth, verticalAlign: g.verticalAlign,
    unicodeBidi: g.unicodeBidi, textOverflow: g.textOverflow, webkitLineClamp: g.webkitLineClamp,
    webkitBoxOrient: g.webkitBoxOrient, boxDecorationBreak: g.boxDecorationBreak, tableLayout: g.tableLayout, marginTrim: g.marginTrim,
    appearance: g.appearance, contain: g.contain, contentVisibility: g.contentVisibility, containerType: g.containerType,
    containerName: g.containerName, userSelect: g.userSelect, hasAuthorBackgroundOrBorder: g.hasAuthorBackgroundOrBorder,
    hasDarkAppearance: g.hasDarkAppearance,
  }),
  size: (g) => ({
    width: g.width, height: g.height, minWidth: g.minWidth, minHeight: g.minHeight, maxWidth: g.maxWidth,
    maxHeight: g.maxHeight, boxSizing: g.boxSizing, aspectRatio: g.aspectRatio, containIntrinsicWidth: g.containIntrinsicWidth,
    containIntrinsicHeight: g.containIntrinsicHeight, objectFit: g.objectFit, objectPosition: g.objectPosition,
    objectViewBox: g.objectViewBox,
    calculatedSizes: g.calculatedSizes,
  }),
  spacing: (g) => ({
    marginTop: g.marginTop, marginRight: g.marginRight, marginBottom: g.marginBottom, marginLeft: g.marginLeft,
    paddingTop: g.paddingTop, paddingRight: g.paddingRight, paddingBottom: g.paddingBottom, paddingLeft: g.paddingLeft,
    top: g.top, right: g.right, bottom: g.bottom, left: g.left,
    isMarginTopQuirky: g.isMarginTopQuirky, isMarginBottomQuirky: g.isMarginBottomQuirky,
  }),
  border: (g) => ({
    borderTopWidth: g.borderTopWidth, borderRightWidth: g.borderRightWidth, borderBottomWidth: g.borderBottomWidth,
    borderLeftWidth: g.borderLeftWidth, borderTopStyle: g.borderTopStyle, borderRightStyle: g.borderRightStyle,
    borderBottomStyle: g.borderBottomStyle, borderLeftStyle: g.borderLeftStyle, borderTopColor: g.borderTopColor,
    borderRightColor: g.borderRightColor, borderBottomColor: g.borderBottomColor, borderLeftColor: g.borderLeftColor,
    borderTopLeftRadius: g.borderTopLeftRadius, borderTopRightRadius: g.borderTopRightRadius,
    borderBottomRightRadius: g.borderBottomRightRadius, borderBottomLeftRadius: g.borderBottomLeftRadius,
    borderImageSource: g.borderImageSource, borderImageSlice: g.borderImageSlice, borderImageWidth: g.borderImageWidth,
    borderImageOutset: g.borderImageOutset, borderImageRepeat: g.borderImageRepeat,
  }),
  background: (g) => ({
    backgroundColor: g.backgroundColor, backgroundImage: g.backgroundImage, backgroundPositionX: g.backgroundPositionX,
    backgroundPositionY: g.backgroundPositionY, backgroundSize: g.backgroundSize, backgroundRepeat: g.backgroundRepeat,
    backgroundOrigin: g.backgroundOrigin, backgroundClip: g.backgroundClip, backgroundAttachment: g.backgroundAttachment,
    backgroundBlendMode: g.backgroundBlendMode, boxShadow: g.boxShadow,
  }),
  mask: (g) => ({
    maskImage: g.maskImage, maskPosition: g.maskPosition, maskSize: g.maskSize, maskRepeat: g.maskRepeat,
    maskOrigin: g.maskOrigin, maskClip: g.maskClip, maskMode: g.maskMode, maskComposite: g.maskComposite, maskType: g.maskType,
  }),
  decoration: (g) => ({
    outlineWidth: g.outlineWidth, outlineStyle: g.outlineStyle, outlineColor: g.outlineColor, outlineOffset: g.outlineOffset,
    textDecorationLine: g.textDecorationLine, textDecorationStyle: g.textDecorationStyle,
    textDecorationColor: g.textDecorationColor, textDecorationThickness: g.textDecorationThickness, stopColor: g.stopColor,
    stopOpacity: g.stopOpacity, vectorEffect: g.vectorEffect,
  }),
  effects: (g) => ({
    opacity: g.opacity, transform: g.transform, translate: g.translate, rotate: g.rotate, scale: g.scale,
    transformOrigin: g.transformOrigin, transformBox: g.transformBox, transformStyle: g.transformStyle,
    perspective: g.perspective, filter: g.filter, backdropFilter: g.backdropFilter, mixBlendMode: g.mixBlendMode,
    isolation: g.isolation, clip: g.clip, clipPath: g.clipPath, willChange: g.willChange, backfaceVisibility: g.backfaceVisibility,
  }),
  flex: (g) => ({
    webkitBoxAlign: g.webkitBoxAlign, webkitBoxPack: g.webkitBoxPack, webkitBoxDirection: g.webkitBoxDirection,
    webkitBoxFlex: g.webkitBoxFlex, webkitBoxOrdinalGroup: g.webkitBoxOrdinalGroup,
    flexDirection: g.flexDirection, flexWrap: g.flexWrap, flexLineCount: g.flexLineCount, flexGrow: g.flexGrow, flexShrink: g.flexShrink,
    flexBasis: g.flexBasis, order: g.order, justifyContent: g.justifyContent, justifyItems: g.justifyItems,
    justifySelf: g.justifySelf, alignContent: g.alignContent, alignItems: g.alignItems, alignSelf: g.alignSelf,
    rowGap: g.rowGap, columnGap: g.columnGap,
  }),
  grid: (g) => ({
    gridTemplateRows: g.gridTemplateRows, gridTemplateColumns: g.gridTemplateColumns, gridTemplateAreas: g.gridTemplateAreas,
    gridAutoRows: g.gridAutoRows, gridAutoColumns: g.gridAutoColumns, gridAutoFlow: g.gridAutoFlow,
    gridRowStart: g.gridRowStart, gridRowEnd: g.gridRowEnd, gridColumnStart: g.gridColumnStart, gridColumnEnd: g.gridColumnEnd,
  }),
  generated: (g) => ({
    content: g.content, counterReset: g.counterReset, counterIncrement: g.counterIncrement, counterSet: g.counterSet,
  }),
  animation: (g) => ({
    transitionProperty: g.transitionProperty, transitionDuration: g.transitionDuration,
    transitionTimingFunction: g.transitionTimingFunction, transitionDelay: g.transitionDelay,
    transitionBehavior: g.transitionBehavior, animationName: g.animationName, animationDuration: g.animationDuration,
    animationTimingFunction: g.animationTimingFunction, animationDelay: g.animationDelay,
    animationIterationCount: g.animationIterationCount, animationDirection: g.animationDirection,
    animationFillMode: g.animationFillMode, animationPlayState: g.animationPlayState,
    animationComposition: g.animationComposition,
  }),
  interaction: (g) => ({
    scrollBehavior: g.scrollBehavior, overscrollBehaviorX: g.overscrollBehaviorX, overscrollBehaviorY: g.overscrollBehaviorY,
    scrollMarginTop: g.scrollMarginTop, scrollMarginRight: g.scrollMarginRight, scrollMarginBottom: g.scrollMarginBottom,
    scrollMarginLeft: g.scrollMarginLeft, scrollPaddingTop: g.scrollPaddingTop, scrollPaddingRight: g.scrollPaddingRight,
    scrollPaddingBottom: g.scrollPaddingBottom, scrollPaddingLeft: g.scrollPaddingLeft, scrollbarGutter: g.scrollbarGutter,
    touchAction: g.touchAction, resize: g.resize, breakBefore: g.breakBefore, breakAfter: g.breakAfter,
    breakInside: g.breakInside,
  }),
};
