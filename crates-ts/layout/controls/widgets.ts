// Buttons, tick boxes, sliders and gauges.
import { blockAlgorithm } from '../block/index.ts';
import { BoxFrame } from '../core/box-frame.ts';
import { edgesOf } from '../core/edges.ts';
import type { LayoutAlgorithm } from '../core/layout-pass.ts';
import { shiftPlacements } from '../core/placement.ts';
import { snap } from '../core/units.ts';
import { fileInputWidth } from './field-metrics.ts';
import { exactly, layoutPart, outerHeightOf, partOf, placeCentered } from './parts.ts';

const TICK_BOX_SIZE = 13;
const THUMB_SIZE = 16;
const TRACK_LENGTH = 129;
/** From the middle of the track down to its tick marks. */
const TICK_OFFSET = 7;

/** A picture whose border box has a natural size. It stands on the baseline. */
function glyphAlgorithm(size: number): LayoutAlgorithm {
  return {
    contentWidths: (box) => exactly(Math.max(0, size - edgesOf(box, 0).horizontal)),
    layout(box, space, pass) {
      const frame = new BoxFrame(box, space, pass);
      const height = frame.heightFor(size - frame.edges.vertical);
      const baseline = height + frame.edges.vertical;
      return frame.finish(height, { firstBaseline: baseline, lastBaseline: baseline, usesHeightBasis: false });
    },
  };
}

export const tickBoxAlgorithm = glyphAlgorithm(TICK_BOX_SIZE);
export const thumbAlgorithm = glyphAlgorithm(THUMB_SIZE);

/** A block with its content in the middle of its height. */
export const centeredAlgorithm: LayoutAlgorithm = {
  contentWidths: blockAlgorithm.contentWidths,
  layout(box, space, pass) {
    const frame = new BoxFrame(box, space, pass);
    const block = blockAlgorithm.layout(box, { ...space, height: 'content' }, pass);
    const contentHeight = block.height - frame.edges.vertical;
    const height = frame.heightFor(contentHeight);
    const shift = snap((height - contentHeight) / 2);
    const baseline = block.firstBaseline === null ? null : block.firstBaseline + shift;
    const children = shiftPlacements(block.children, 0, shift);
    return frame.finish(height, { children, firstBaseline: baseline, lastBaseline: baseline, usesHeightBasis: false });
  },
};

export const fileAlgorithm: LayoutAlgorithm = {
  layout: blockAlgorithm.layout,
  contentWidths: (box, height, pass) => exactly(Math.max(fileInputWidth(box, pass), blockAlgorithm.contentWidths(box, height, pass).max)),
};

export const rangeAlgorithm: LayoutAlgorithm = {
  contentWidths: () => exactly(TRACK_LENGTH),
  layout(box, space, pass) {
    const frame = new BoxFrame(box, space, pass);
    const part = partOf(box, '-webkit-slider-runnable-track');
    const track = part && layoutPart(part, frame, frame.content.width, pass);
    const marks = box.style.box.appearance === 'none' ? undefined : partOf(box, '-webkit-internal-ticks');
    const ticks = marks && layoutPart(marks, frame, frame.content.width, pass);
    const height = frame.heightFor(Math.max(track ? outerHeightOf(track) : 0, ticks ? 2 * (TICK_OFFSET + ticks.height) : 0));
    const baseline = height + frame.edges.vertical;
    const children = track ? [placeCentered(track, frame, 0, height)] : [];
    if (ticks) children.unshift(placeCentered(ticks, frame, 0, height + 2 * TICK_OFFSET + ticks.height));
    return frame.finish(height, { children, firstBaseline: baseline, lastBaseline: baseline });
  },
};

/** A progress bar or a meter has no baseline. A native progress bar is drawn whole, and shows none of its parts. */
export function gaugeAlgorithm(showsParts: boolean): LayoutAlgorithm {
  return {
    contentWidths: () => exactly(0),
    layout(box, space, pass) {
      const frame = new BoxFrame(box, space, pass);
      return frame.finish(frame.heightFor(0), { children: showsParts ? blockAlgorithm.layout(box, space, pass).children : [] });
    },
  };
}
