import {
  type Caret, ControlEditor, type SelectionHolder, type Stop, boundaryOf, byGrapheme, byLine, byWord, endOf, firstStopOf, lastStopOf,
  startOf, stopAt, styleAround, toLineEdge, xOf, yOf,
} from '../../editing/index.ts';
import { type TextContext, spanIn } from './text-context.ts';

export const DIRECTIONS = ['forward', 'backward', 'left', 'right'] as const;
export const UNITS = ['character', 'word', 'line', 'lineboundary', 'paragraphboundary', 'page', 'documentboundary'] as const;
export type Direction = (typeof DIRECTIONS)[number];
export type Unit = (typeof UNITS)[number];

const PAGE_SHARE = 0.875;

const downstream = ({ passage, index }: Stop): Caret => ({ passage, index, isUpstream: false });

/** Moves the selection, or its focus alone. As in Chromium, left and right follow the order of the text and its block's direction. */
export function moveSelection(context: TextContext, holder: SelectionHolder, direction: Direction, unit: Unit, extend: boolean): void {
  const { anchor, focus, scope } = holder;
  let from = context.caretOf(holder);
  const isRtl = styleAround(from.passage.start.node)?.text.direction === 'rtl';
  const isForward = direction === 'forward' || direction === (isRtl ? 'left' : 'right');
  const collapses = !extend && !anchor.equals(focus);
  if (collapses && unit !== 'word') {
    const { start, end } = spanIn(holder);
    from = { ...stopAt(isForward ? end : start, scope), isUpstream: isForward };
  }
  const isVertical = unit === 'line' || unit === 'page';
  if (isVertical) context.pipeline.update();
  const goalX = isVertical ? (context.memory.goalX ?? xOf(from, context.view)) : null;
  const to = collapses && unit === 'character' ? from : stepFrom(context, holder, from, isForward, unit, goalX ?? 0);
  const target = boundaryOf(to);
  context.select(holder, extend ? anchor : target, target, to.isUpstream);
  context.memory.goalX = goalX;
}

/** Layout must be up to date for a step by lines or pages. */
export function stepFrom(context: TextContext, holder: SelectionHolder, from: Caret, isForward: boolean, unit: Unit, goalX = 0): Caret {
  const { view, pipeline } = context;
  const edgeOfScope = (): Caret => downstream(isForward ? lastStopOf(holder.scope) : firstStopOf(holder.scope));
  switch (unit) {
    case 'character': return downstream(byGrapheme(from, isForward));
    // The words of a password are not given away.
    case 'word': return holder instanceof ControlEditor && holder.isSecret ? edgeOfScope() : downstream(byWord(from, isForward));
    case 'line': return byLine(from, isForward, goalX, view) ?? edgeOfScope();
    case 'page': return byPage(context, from, isForward, goalX) ?? edgeOfScope();
    case 'paragraphboundary': return downstream(isForward ? endOf(from.passage) : startOf(from.passage));
    case 'documentboundary': return edgeOfScope();
    case 'lineboundary':
      pipeline.update();
      return toLineEdge(from, isForward, view);
  }
}

/** The text scrolls as far as the caret goes. */
function byPage({ view, pipeline, editor }: TextContext, from: Caret, isForward: boolean, goalX: number): Caret | null {
  const { height } = pipeline.environment;
  const distance = PAGE_SHARE * Math.min(editor?.element.clientHeight || height, height);
  const top = yOf(from, view);
  let caret = byLine(from, isForward, goalX, view);
  while (caret) {
    const next = byLine(caret, isForward, goalX, view);
    if (!next || Math.abs(yOf(next, view) - top) > distance) break;
    // Where lines are not in the order of the text, a step can lead nowhere, or back.
    const order = boundaryOf(next).compare(boundaryOf(caret)) || Number(caret.isUpstream) - Number(next.isUpstream);
    if (isForward ? order <= 0 : order >= 0) break;
    caret = next;
  }
  if (caret) editor?.element.scrollBy(0, yOf(caret, view) - top);
  return caret;
}
