import type { HTMLInputElement, HTMLTextAreaElement } from '../../dom/index.ts';
import { blockAlgorithm } from '../block/index.ts';
import { BoxFrame } from '../core/box-frame.ts';
import { marginsOf } from '../core/edges.ts';
import { Fragment, type Placement } from '../core/fragment.ts';
import type { LayoutAlgorithm, LayoutPass } from '../core/layout-pass.ts';
import { shiftPlacements } from '../core/placement.ts';
import { widthContributions } from '../core/widths.ts';
import type { Box } from '../tree/box.ts';
import { boundedNumberLength, dateFieldsWidth, lineHeightOf, textAreaWidth, textFieldWidth } from './field-metrics.ts';
import { baselinesFrom, exactly, layoutPart, outerHeightOf, partOf, placeCentered } from './parts.ts';

export const EDITOR = '-webkit-internal-editor';

/** A block of one line. Given a height, it sets the line as `line-height: normal` would, whatever its style says. */
export const singleLineAlgorithm: LayoutAlgorithm = {
  contentWidths: blockAlgorithm.contentWidths,
  layout(box, space, pass) {
    const block = blockAlgorithm.layout(box, space, pass);
    if (typeof space.height !== 'number' || block.firstBaseline === null) return block;
    const { ascent, lineGap } = pass.host.text.metrics(box.style.font);
    const baseline = ascent + Math.floor(lineGap / 2);
    const children = shiftPlacements(block.children, 0, baseline - block.firstBaseline);
    return new Fragment('box', box, block.width, block.height, { children, firstBaseline: baseline, lastBaseline: baseline });
  },
};

/** As in Chromium, a field ignores a line height that would cut its text off, or that its own height makes needless. */
function imposedLineHeight({ style }: Box, pass: LayoutPass): number | null {
  if (style.text.lineHeight === 'normal') return null;
  const lineHeight = lineHeightOf(style, pass);
  const { height } = style.size;
  const isIgnored = lineHeight <= style.font.fontSize || typeof height === 'object' || (typeof height === 'number' && height > lineHeight);
  return isIgnored ? pass.host.text.metrics(style.font).lineHeight : null;
}

function buttonOf(field: Box): Box | undefined {
  return partOf(field, '-webkit-inner-spin-button', '-webkit-search-cancel-button');
}

/** A button with no look of its own takes no room. */
function buttonWidth(button: Box | undefined, pass: LayoutPass): number {
  const isBare = button?.element?.pseudoName === '-webkit-inner-spin-button' && button.style.box.appearance === 'none';
  return button && !isBare ? widthContributions(button, null, pass).max : 0;
}

/** The placeholder lies behind the editor, on its baseline. */
function placePlaceholder(frame: BoxFrame, room: number, baseline: number | null, pass: LayoutPass): Placement[] {
  const placeholder = partOf(frame.box, 'placeholder');
  if (!placeholder) return [];
  const fragment = layoutPart(placeholder, frame, room, pass);
  const { x, y } = placeCentered(fragment, frame, 0, outerHeightOf(fragment));
  return [{ fragment, x, y: baseline === null ? y : baseline - (fragment.firstBaseline ?? fragment.height) }];
}

export const textFieldAlgorithm: LayoutAlgorithm = {
  contentWidths(box, _height, pass) {
    const isBounded = boundedNumberLength(box.element as HTMLInputElement) !== null;
    return exactly(textFieldWidth(box, pass) + (isBounded ? buttonWidth(buttonOf(box), pass) : 0));
  },
  layout(box, space, pass) {
    const frame = new BoxFrame(box, space, pass);
    const button = buttonOf(box);
    const buttonRoom = buttonWidth(button, pass);
    const room = frame.content.width - buttonRoom;
    const editor = layoutPart(partOf(box, EDITOR) as Box, frame, room, pass, imposedLineHeight(box, pass));
    const height = frame.heightFor(editor.height);
    const placed = placeCentered(editor, frame, 0, height);
    const baselines = baselinesFrom(placed);
    const children = [...placePlaceholder(frame, room, baselines.firstBaseline, pass), placed];
    if (button && buttonRoom > 0) {
      const { top, bottom } = marginsOf(button.style, 0);
      const stretched = button.style.size.height === 'auto' ? Math.max(0, editor.height - top - bottom) : null;
      children.push(placeCentered(layoutPart(button, frame, buttonRoom, pass, stretched), frame, room, height));
    }
    return frame.finish(height, { children, ...baselines, usesHeightBasis: false });
  },
};

export const textAreaAlgorithm: LayoutAlgorithm = {
  contentWidths: (box, _height, pass) => exactly(textAreaWidth(box, pass)),
  layout(box, space, pass) {
    const frame = new BoxFrame(box, space, pass);
    const editor = layoutPart(partOf(box, EDITOR) as Box, frame, frame.content.width, pass);
    const placed = placeCentered(editor, frame, 0, editor.height);
    const children = [...placePlaceholder(frame, frame.content.width, null, pass), placed];
    const height = frame.heightFor((box.element as HTMLTextAreaElement).rows * lineHeightOf(box.style, pass));
    return frame.finish(height, { children, firstBaseline: baselinesFrom(placed).firstBaseline, usesHeightBasis: false });
  },
};

export const dateFieldsAlgorithm: LayoutAlgorithm = {
  layout: blockAlgorithm.layout,
  contentWidths: (box, height, pass) => exactly(Math.max(dateFieldsWidth(box, pass), blockAlgorithm.contentWidths(box, height, pass).max)),
};
