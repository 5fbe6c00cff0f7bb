import { Boundary, type Text } from '../../dom/index.ts';
import { type FragmentPath, fragmentAt, offsetAlong } from '../../layout/index.ts';
import { type Stop, endOf, startOf, stopAt } from '../text/stop.ts';
import { type View, caretPlaceOf, lineOf } from './caret-place.ts';
import { isLineBreak, leavesOf, textDetailsOf } from './leaves.ts';
import { nearestInLine } from './nearest.ts';

export interface Caret extends Stop {
  /** Where a line wraps at the stop, the caret is at the end of that line, and not at the start of the next. */
  readonly isUpstream: boolean;
}

/** From the page's left edge, with no scrolling. */
export function xOf(caret: Caret, view: View): number {
  const place = caretPlaceOf(caret, caret.isUpstream, view);
  return place ? offsetAlong(place.path).x + place.area.x : 0;
}

export function yOf(caret: Caret, view: View): number {
  const place = caretPlaceOf(caret, caret.isUpstream, view);
  return place ? offsetAlong(place.path).y + place.area.y : 0;
}

function lineAt(stop: Stop, isUpstream: boolean, view: View): FragmentPath {
  const place = caretPlaceOf(stop, isUpstream, view);
  return place && fragmentAt(place.path).type !== 'box' ? lineOf(place.path) : [];
}

/** The start or the end of the caret's line, in the order of the text. */
export function toLineEdge(caret: Caret, isForward: boolean, view: View): Caret {
  const { passage } = caret;
  const line = lineAt(caret, caret.isUpstream, view);
  let { index } = caret;
  for (const leaf of line.length > 0 ? leavesOf(fragmentAt(line)) : []) {
    const { node, fragment } = leaf;
    if (isLineBreak(leaf) || !passage.pieces.some((piece) => piece.node === node)) continue;
    const details = textDetailsOf(fragment);
    const inText = details && Boundary.inText(node as Text, isForward ? details.nodeEnd : details.nodeStart);
    const edge = passage.indexOf(inText ?? (isForward ? Boundary.after(node) : Boundary.before(node)));
    index = isForward ? Math.max(index, edge) : Math.min(index, edge);
  }
  // The space at which the line wraps is its last character, though it has no fragment.
  if (isForward && passage.text[index] === ' ') index++;
  return { passage, index, isUpstream: isForward };
}

/** To the next line or the one before, as near to `x` as can be. Null where there is none. */
export function byLine(caret: Caret, isForward: boolean, x: number, view: View): Caret | null {
  const { passage, index } = toLineEdge(caret, isForward, view);
  const leavesPassage = index === (isForward ? passage.text.length : 0);
  const neighbour = !leavesPassage ? passage : isForward ? passage.next() : passage.previous();
  if (!neighbour) return null;
  const entry = !leavesPassage ? { passage, index } : isForward ? startOf(neighbour) : endOf(neighbour);
  const line = lineAt(entry, !isForward, view);
  const found = line.length > 0 ? nearestInLine(fragmentAt(line), x - offsetAlong(line).x, passage.scope) : null;
  return found ? { ...stopAt(found.boundary, passage.scope), isUpstream: found.isUpstream } : { ...entry, isUpstream: !isForward };
}
