import type { Diagnostics } from '../../diagnostics/index.ts';
import type { Element } from '../../dom/index.ts';
import type { ComputedStyle, CounterChange } from '../../style/index.ts';
import { LIST_ITEM, explicitOrdinal, isListItem } from './lists.ts';
import { type NumberingState, innermostCounter, withChangedCounter, withNewCounter } from './numbering-state.ts';

const namesListItem = (changes: readonly CounterChange[]): boolean => changes.some(({ name }) => name === LIST_ITEM);

export function changesCounters({ generated }: ComputedStyle): boolean {
  return generated.counterReset.length + generated.counterIncrement.length + generated.counterSet.length > 0;
}

/** https://drafts.csswg.org/css-lists/#list-item-counter. As in Chromium, items outside a list count only their siblings. */
function countListItem(state: NumberingState, style: ComputedStyle, item: Element | null): NumberingState {
  const { depth } = state;
  const counter = innermostCounter(state, LIST_ITEM);
  const isAlone = counter === undefined || (counter.creator === 'item' && counter.depth !== depth);
  const scoped = isAlone ? withNewCounter(state, { name: LIST_ITEM, value: 0, depth, creator: 'item' }) : state;
  const step = namesListItem(style.generated.counterIncrement) ? 0 : counter?.creator === 'reversed-list' ? -1 : 1;
  const ordinal = item && explicitOrdinal(item);
  return withChangedCounter(scoped, LIST_ITEM, (value) => ordinal ?? value + step);
}

/** Resets, then increments, then sets. `element` is null for a pseudo-element. */
export function applyCounters(
  before: NumberingState, style: ComputedStyle, element: Element | null, diagnostics: Diagnostics,
): NumberingState {
  if (style.box.display === 'contents') return before;
  const { counterReset, counterIncrement, counterSet } = style.generated;
  const most = diagnostics.limits.counters;
  let state = before;
  const apply = (changes: readonly CounterChange[], changed: (change: CounterChange) => NumberingState): void => {
    let isCut = changes.length > most;
    for (const change of changes.slice(0, most)) {
      const next = changed(change);
      if (next.counters.length > Math.max(most, state.counters.length)) isCut = true;
      else state = next;
    }
    if (isCut) diagnostics.reportExcess('counters', 'the number of counters');
  };
  apply(counterReset, ({ name, value }) => withNewCounter(state, { name, value, depth: state.depth, creator: 'style' }));
  apply(counterIncrement, ({ name, value }) => withChangedCounter(state, name, (old) => old + value));
  if (isListItem(style)) state = countListItem(state, style, element);
  apply(counterSet, ({ name, value }) => withChangedCounter(state, name, () => value));
  return state;
}
