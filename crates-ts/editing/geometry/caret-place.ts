import { type Element, type Node, type Text, isElement, isText } from '../../dom/index.ts';
import { type Rect, rect } from '../../geometry/index.ts';
import { type FragmentPath, type LayoutEngine, type TextDetails, fragmentAt, offsetAlong, usedLineHeight } from '../../layout/index.ts';
import type { PaintContext } from '../../paint/index.ts';
import type { Passage } from '../text/passage.ts';
import type { Stop } from '../text/stop.ts';
import { pathsOfText, textDetailsOf } from './leaves.ts';

/** A page's layout, which must be up to date. */
export interface View {
  readonly layout: LayoutEngine;
  readonly paintContext: PaintContext;
}

/** Where a caret is drawn: a rectangle of no width, from the top left of a fragment. */
export interface CaretPlace {
  readonly path: FragmentPath;
  readonly area: Rect;
}

/** The way to the line that a fragment is on. Empty if it is on none. */
export const lineOf = (path: FragmentPath): FragmentPath =>
  path.slice(0, path.findLastIndex(({ fragment }) => fragment.type === 'line') + 1);

/** Where a line wraps, one stop is both its end and the start of the next. `isUpstream` chooses the end. */
export function caretPlaceOf({ passage, index }: Stop, isUpstream: boolean, view: View): CaretPlace | null {
  const before = edgeOfCharacter(passage, index - 1, true, view);
  if (before && isWithinFragment(passage, index, before)) return before;
  const after = edgeOfCharacter(passage, index, false, view);
  if (before && after) {
    if (lineOf(before.path).at(-1) !== lineOf(after.path).at(-1)) return isUpstream ? before : after;
    return rankOf(after) > rankOf(before) ? after : before;
  }
  // The space at which a line wraps has no fragment.
  const beforeSpace = isUpstream && !before ? edgeOfCharacter(passage, index - 2, true, view) : null;
  return before ?? beforeSpace ?? after ?? placeInEmpty(passage, view);
}

/** Whether the character at an index is in the same piece of text as the one before it, whose end is at `before`. */
function isWithinFragment(passage: Passage, index: number, before: CaretPlace): boolean {
  const piece = passage.pieceAt(index);
  const details = textDetailsOf(fragmentAt(before.path));
  return piece !== null && details?.node === piece.node && piece.offset + index - piece.index < details.nodeEnd;
}

/** Between two directions, the caret keeps to the text that runs as its paragraph does. */
function rankOf({ path }: CaretPlace): number {
  const details = textDetailsOf(fragmentAt(path));
  return details ? 1 + Number(details.isRtl === (fragmentAt(lineOf(path)).style.text.direction === 'rtl')) : 0;
}

function edgeOfCharacter(passage: Passage, index: number, isEnd: boolean, view: View): CaretPlace | null {
  const piece = passage.pieceAt(index);
  if (!piece) return null;
  return isText(piece.node) ? edgeOfText(piece.node, piece.offset + index - piece.index, isEnd, view) : edgeOfBox(piece.node, isEnd, view);
}

function edgeOfText(node: Text, offset: number, isEnd: boolean, { layout }: View): CaretPlace | null {
  for (const path of pathsOfText(node, offset, offset, layout)) {
    const { details, height } = fragmentAt(path);
    const text = details as TextDetails;
    if (offset < text.nodeEnd) return { path, area: rect(text.xAt(offset + Number(isEnd)), 0, 0, height) };
  }
  return null;
}

export function pathOfElement(element: Element, { layout }: View): FragmentPath | null {
  const box = layout.tree.boxOf(element);
  return (box && layout.locate(box)[0]) ?? null;
}

function edgeOfBox(element: Node, isEnd: boolean, view: View): CaretPlace | null {
  const path = pathOfElement(element as Element, view);
  if (!path) return null;
  const { type, width, height, style } = fragmentAt(path);
  const x = isEnd === (style.text.direction === 'rtl') ? 0 : width;
  const line = lineOf(path);
  if (type === 'inline' || line.length === 0) return { path, area: rect(x, 0, 0, height) };
  // A box can clip or transform what is drawn with it, so the caret goes with the line.
  return { path: line, area: rect(offsetAlong(path, line.length - 1).x + x, 0, 0, fragmentAt(line).height) };
}

function placeInEmpty({ lineBreak, start }: Passage, view: View): CaretPlace | null {
  const { node, textOffset, childAfter } = lineBreak?.start ?? start;
  if (lineBreak) return isText(node) ? edgeOfText(node, textOffset, false, view) : edgeOfBox(childAfter as Node, false, view);
  const path = isElement(node) ? pathOfElement(node, view) : null;
  if (!path) return null;
  const { style, contentRect: { x, y, width } } = fragmentAt(path);
  const metrics = view.paintContext.text.metrics(style.font);
  const height = metrics.ascent + metrics.descent;
  const { textAlign, direction } = style.text;
  const isAtRight = textAlign.endsWith('right') || (!textAlign.endsWith('left') && (textAlign === 'end') !== (direction === 'rtl'));
  const share = textAlign.endsWith('center') ? 0.5 : Number(isAtRight);
  return { path, area: rect(x + share * width, y + Math.floor((usedLineHeight(style, metrics) - height) / 2), 0, height) };
}

/** The caret with its width. At the right edge of its paragraph it stays inside, where a field does not clip it. */
export function caretRectOf({ path, area }: CaretPlace, scale: number): Rect {
  const width = Math.max(1, Math.floor(scale)) / scale;
  const line = lineOf(path);
  const fragment = fragmentAt(path);
  let room = fragment.contentRect.x + Math.max(width, fragment.contentRect.width);
  if (line.length > 0 && fragment.type !== 'box') {
    const [paragraph, { x, fragment: { width: lineWidth } }] = line.slice(-2);
    room = Math.max(paragraph.fragment.width, x + lineWidth, width) - offsetAlong(path, line.length - 2).x;
  }
  return rect(Math.min(area.x, room - width), area.y, width, area.height);
}
