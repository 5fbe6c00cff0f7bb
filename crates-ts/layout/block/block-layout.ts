import { contentEditableOf } from '../../dom/index.ts';
import { VERTICAL_AXIS, alignmentOffset } from '../core/alignment.ts';
import { BoxFrame } from '../core/box-frame.ts';
import { spaceFor } from '../core/child-space.ts';
import type { ConstraintSpace, ContainingBlock } from '../core/constraint-space.ts';
import { marginsOf } from '../core/edges.ts';
import { type FlowEffects, type Fragment, NO_FLOW_EFFECTS, placementOf } from '../core/fragment.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import { NO_MARGINS, strutSize } from '../core/margin-strut.ts';
import { readsContainerHeight, shiftPlacements } from '../core/placement.ts';
import { stackChildren } from '../core/runs.ts';
import { snap } from '../core/units.ts';
import { usedWidth } from '../core/widths.ts';
import { usedLineHeight } from '../inline/index.ts';
import { fillsViewportInQuirksMode, isButton, isFormattingRoot, isOutOfFlow, isRoot } from '../tree/box-roles.ts';
import type { Box } from '../tree/box.ts';
import { BlockFlow } from './block-flow.ts';
import { loneParagraphOf } from './block-widths.ts';
import { FloatContext } from './float-context.ts';
import { marginTrimOf, trimMargins } from './margin-trim.ts';

/** https://drafts.csswg.org/css2/#normal-block */
export function layoutBlock(box: Box, space: ConstraintSpace, pass: LayoutPass): Fragment {
  const frame = new BoxFrame(box, space, pass);
  return layoutLoneParagraph(frame, pass) ?? layoutFlow(frame, pass);
}

/** The commonest block holds some lines and nothing else, and so has no flow to keep. Null for any other. */
function layoutLoneParagraph(frame: BoxFrame, pass: LayoutPass): Fragment | null {
  const { box, space, edges: { inset } } = frame;
  const paragraph = loneParagraphOf(box);
  if (!paragraph || space.floats || box.rare.marker || pass.host.mode === 'quirks') return null;
  if ((lineClampOf(box) ?? space.linesLeft) !== Infinity) return null;
  const containing = containingBlockFor(frame, pass);
  const fragment = pass.layout(paragraph, spaceFor(paragraph, containing, containing.width));
  const { firstBaseline, lastBaseline } = fragment;
  if (fragment.flow !== NO_FLOW_EFFECTS || fragment.height === 0) return null;
  const height = frame.heightFor(fragment.height);
  const top = inset.top + contentAlignmentOffset(box, height - fragment.height);
  return frame.finish(height, {
    children: [placementOf(fragment, inset.left, top)],
    firstBaseline: firstBaseline === null ? null : firstBaseline + top,
    lastBaseline: lastBaseline === null ? null : lastBaseline + top,
    flow: NO_FLOW_EFFECTS,
    usesHeightBasis: readsContainerHeight(fragment),
  });
}

function layoutFlow(frame: BoxFrame, pass: LayoutPass): Fragment {
  const { box, space, edges: { inset } } = frame;
  const isIndependent = isFormattingRoot(box);
  const containing = containingBlockFor(frame, pass);
  const floats = new FloatContext(space.floats, containing, pass.host.perf, inset.left, inset.top);
  const assumedMargins = space.floats?.assumedMargins ?? NO_MARGINS;
  const linesAllowed = lineClampOf(box) ?? space.linesLeft;
  const startTrim = marginTrimOf(box, 'block-start', pass);
  const context = { box, containing, floats, assumedMargins, startTrim, hasContentAfter: space.hasContentAfter, pass };
  const flow = new BlockFlow(context, !isIndependent && inset.top === 0, linesAllowed);
  stackChildren(box, flow, pass);
  const markerBottom = box.rare.marker ? placeMarker(box.rare.marker, frame, flow, floats, pass) : null;

  const isOpenBelow = !isIndependent && inset.bottom === 0 && !flow.areMarginsCleared;
  const endTrim = marginTrimOf(box, 'block-end', pass);
  if (endTrim === 'all' || !isOpenBelow) flow.margins = trimMargins(flow.margins, endTrim);
  const flowBottom = flow.clampedAt ?? flow.cursor + (isOpenBelow || flow.isAtTop ? 0 : strutSize(flow.margins));
  const contentHeight = Math.max(0, flowBottom, isIndependent ? floats.bottom : 0, markerBottom ?? 0, roomForCaret(box, flow, pass));
  const height = frame.heightFor(Math.max(contentHeight, quirkyMinimumHeight(frame, flow, pass)));
  const shift = inset.top + contentAlignmentOffset(box, height - contentHeight);

  const isEmpty = flow.isAtTop && height === 0 && inset.bottom === 0 && markerBottom === null;
  const passesMarginsDown = isOpenBelow && !flow.isAtTop && frame.knownHeight === null && height === contentHeight;
  const effects: FlowEffects = isIndependent ? NO_FLOW_EFFECTS : {
    leadingMargins: flow.isAtTop ? flow.margins : flow.leadingMargins,
    trailingMargins: passesMarginsDown ? flow.margins : NO_MARGINS,
    collapsesThrough: isEmpty,
    floats: floats.count === 0 ? NO_FLOW_EFFECTS.floats : floats.overhanging(height + inset.bottom, inset.left, inset.top),
    lineCount: linesAllowed === Infinity ? 0 : linesAllowed - flow.linesLeft,
    needsMoreFloats: floats.needsMoreFloats,
  };
  return frame.finish(height, {
    children: inset.left === 0 && shift === 0 ? flow.placements.slice() : shiftPlacements(flow.placements, inset.left, shift),
    firstBaseline: flow.firstBaseline === null ? null : flow.firstBaseline + shift,
    lastBaseline: flow.lastBaseline === null ? null : flow.lastBaseline + shift,
    flow: hasNoEffects(effects) && !effects.needsMoreFloats ? NO_FLOW_EFFECTS : effects,
    usesHeightBasis: flow.usesHeightBasis || pass.host.mode === 'quirks',
  });
}

function hasNoEffects({ leadingMargins, trailingMargins, collapsesThrough, floats, lineCount }: FlowEffects): boolean {
  return leadingMargins === NO_MARGINS && trailingMargins === NO_MARGINS && !collapsesThrough && floats.length === 0 && lineCount === 0;
}

/** Percentages look through anonymous blocks, and in quirks mode through any block whose height is `auto`. */
function containingBlockFor({ box, content, space }: BoxFrame, pass: LayoutPass): ContainingBlock {
  if (content.height !== null || space.percentHeight === null || box.kind !== 'block') return content;
  if (box.element && (pass.host.mode !== 'quirks' || isOutOfFlow(box.style))) return content;
  const { top, bottom } = marginsOf(box.style, content.width);
  return { ...content, height: fillsViewportInQuirksMode(box) ? Math.max(0, space.percentHeight - top - bottom) : space.percentHeight };
}

/** https://quirks.spec.whatwg.org/#the-body-element-fills-the-html-element-quirk */
function quirkyMinimumHeight({ box, space, edges }: BoxFrame, flow: BlockFlow, pass: LayoutPass): number {
  if (pass.host.mode !== 'quirks' || space.percentHeight === null || !fillsViewportInQuirksMode(box)) return 0;
  const { top, bottom } = marginsOf(box.style, space.width);
  const collapsedTop = Math.max(top, strutSize(flow.leadingMargins));
  const collapsedBottom = isRoot(box) || edges.inset.bottom > 0 ? bottom : Math.max(bottom, strutSize(flow.margins));
  return space.percentHeight - collapsedTop - collapsedBottom - edges.vertical;
}

/** As in Chromium, an editing host with nothing in it is one line high. */
function roomForCaret({ principalElement: element, style }: Box, flow: BlockFlow, pass: LayoutPass): number {
  const editing = flow.cursor > 0 || !element ? null : contentEditableOf(element);
  if (editing !== 'true' && editing !== 'plaintext-only') return 0;
  return usedLineHeight(style, pass.host.text.metrics(style.font));
}

function lineClampOf({ style: { box } }: Box): number | null {
  return box.webkitBoxOrient === 'vertical' && box.display.startsWith('-webkit-') ? box.webkitLineClamp : null;
}

/** https://drafts.csswg.org/css-align/#distribution-block. A button centres its content. */
function contentAlignmentOffset(box: Box, freeSpace: number): number {
  const { keyword, overflow } = box.style.flex.alignContent;
  if (freeSpace === 0) return 0;
  if (keyword === 'normal') return isButton(box) ? snap(Math.max(0, freeSpace) / 2) : 0;
  return alignmentOffset({ keyword, overflow: overflow ?? 'safe' }, freeSpace, VERTICAL_AXIS);
}

/** Hangs an outside marker before the border box or beside floats, on the first baseline. Gives its bottom if it has no line to sit on. */
function placeMarker(marker: Box, { content, edges }: BoxFrame, flow: BlockFlow, floats: FloatContext, pass: LayoutPass): number | null {
  const width = usedWidth(marker, content, Infinity, 'fit', pass);
  const fragment = pass.layout(marker, spaceFor(marker, content, width));
  const baseline = fragment.firstBaseline ?? fragment.height;
  const hasLine = flow.firstBaseline !== null;
  flow.firstBaseline ??= baseline;
  flow.lastBaseline ??= baseline;
  const y = flow.firstBaseline - baseline;
  const { left, right } = floats.outerBand(Math.max(0, y));
  const x = content.direction === 'rtl' ? right + edges.inset.right : left - width - edges.inset.left;
  flow.placements.unshift(placementOf(fragment, x, y));
  return hasLine ? null : fragment.height;
}
