import { Boundary, type Node, isElement, isText } from '../../dom/index.ts';
import { Passage, type Span } from './passage.ts';
import { roleOf } from './roles.ts';

/** A place where a caret can stand. Many boundaries of the DOM are the same stop. */
export interface Stop {
  readonly passage: Passage;
  readonly index: number;
}

export const startOf = (passage: Passage): Stop => ({ passage, index: 0 });
export const endOf = (passage: Passage): Stop => ({ passage, index: passage.text.length });
export const boundaryOf = ({ passage, index }: Stop): Boundary => passage.upstream(index);
export const sameStop = (a: Stop, b: Stop): boolean => a.index === b.index && a.passage.start.equals(b.passage.start);

/** The stop nearest to a boundary. */
export function stopAt(given: Boundary, scope: Node): Stop {
  const boundary = outsideSolids(given, scope);
  const passage = Passage.around(boundary, scope);
  if (passage.takesCaret) return { passage, index: passage.indexOf(boundary) };
  const { node, childBefore } = passage.start;
  const followsBreak = isText(node) || (isElement(childBefore) && roleOf(childBefore, scope) === 'break');
  const next = followsBreak || (childBefore && !passage.end.childAfter) ? null : passage.next();
  return next ? startOf(next) : endOf(passage.previous() ?? passage.next() ?? passage);
}

export const firstStopOf = (scope: Node): Stop => stopAt(Boundary.startOf(scope), scope);

export function lastStopOf(scope: Node): Stop {
  return endOf(stopAt(Boundary.endOf(scope), scope).passage);
}

/** The narrowest span that holds what is between two stops. */
export function spanBetween(first: Stop, last: Stop): Span {
  const end = boundaryOf(last);
  return { start: sameStop(first, last) ? end : first.passage.downstream(first.index), end };
}

export function spanOf(anchor: Boundary, focus: Boundary): Span {
  return anchor.compare(focus) <= 0 ? { start: anchor, end: focus } : { start: focus, end: anchor };
}

/** A program can put a boundary where no caret goes: in a control, or in what is hidden. */
function outsideSolids(boundary: Boundary, scope: Node): Boundary {
  let outside = boundary;
  for (let node: Node | null = boundary.node; node && node !== scope; node = node.parentNode) {
    const role = isElement(node) ? roleOf(node, scope) : 'inline';
    if (role !== 'inline' && role !== 'block') outside = Boundary.before(node);
  }
  return outside;
}
