// https://html.spec.whatwg.org/#the-select-element-2
import type { HTMLSelectElement } from '../../dom/index.ts';
import { blockAlgorithm } from '../block/index.ts';
import { BoxFrame } from '../core/box-frame.ts';
import type { Fragment } from '../core/fragment.ts';
import type { LayoutAlgorithm } from '../core/layout-pass.ts';
import type { Box } from '../tree/box.ts';
import { baselinesFrom, exactly, layoutPart, partOf, placeCentered } from './parts.ts';

/** The room around the label of a drop-down that draws its own arrow. */
export const ARROW_ROOM = { start: 4, end: 16, vertical: 2 };
const NO_ROOM = { start: 0, end: 0, vertical: 0 };
const DEFAULT_LIST_ROWS = 4;
export const SELECT_LABEL = '-webkit-internal-select-label';

const roomOf = ({ style }: Box): typeof ARROW_ROOM => (style.box.appearance === 'none' ? NO_ROOM : ARROW_ROOM);

export const dropDownAlgorithm: LayoutAlgorithm = {
  contentWidths(box, _height, pass) {
    const { start, end } = roomOf(box);
    return exactly(Math.ceil(pass.contentWidths(partOf(box, '-webkit-internal-select-choices') as Box, null).max) + start + end);
  },
  layout(box, space, pass) {
    const frame = new BoxFrame(box, space, pass);
    const room = roomOf(box);
    const lineHeight = room === ARROW_ROOM ? pass.host.text.metrics(box.style.font).lineHeight : null;
    const width = frame.content.width - room.start - room.end;
    const label = layoutPart(partOf(box, SELECT_LABEL) as Box, frame, width, pass, lineHeight);
    const height = frame.heightFor(label.height + room.vertical);
    const placed = placeCentered(label, frame, room.start, Math.max(height, label.height + room.vertical));
    return frame.finish(height, { children: [placed], ...baselinesFrom(placed), usesHeightBasis: false });
  },
};

/** The height of the first option, or of the label of the group that comes before it. */
function firstItemHeight({ children: [first] }: Fragment): number | null {
  if (!first) return null;
  const { fragment } = first;
  return fragment.type === 'run' || fragment.box.element?.localName === 'optgroup' ? firstItemHeight(fragment) : fragment.height;
}

export const listBoxAlgorithm: LayoutAlgorithm = {
  contentWidths: blockAlgorithm.contentWidths,
  layout(box, space, pass) {
    const frame = new BoxFrame(box, space, pass);
    const list = blockAlgorithm.layout(box, space, pass);
    const rowHeight = firstItemHeight(list) ?? pass.host.text.metrics(box.style.font).lineHeight + 1;
    const rows = (box.element as HTMLSelectElement).size || DEFAULT_LIST_ROWS;
    return frame.finish(frame.heightFor(rows * rowHeight), { children: list.children, firstBaseline: list.firstBaseline });
  },
};
