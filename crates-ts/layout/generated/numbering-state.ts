// https://drafts.csswg.org/css-lists/#auto-numbering

export interface CssCounter {
  readonly name: string;
  readonly value: number;
  /** How deep in the tree its creator is. In one state, two creators at the same depth are siblings. */
  readonly depth: number;
  /** A list's own counter ends with the list. One that an item made, outside any list, is for its siblings alone. */
  readonly creator: 'style' | 'list' | 'reversed-list' | 'item';
}

/** All that earlier content hands on at one point of the document. Immutable. */
export interface NumberingState {
  /** Outermost first. */
  readonly counters: readonly CssCounter[];
  readonly quoteDepth: number;
  /** How many boxes are around this point. `display: contents` adds none. */
  readonly depth: number;
  /** The parent element's, which chooses the marks of `quotes: auto`. */
  readonly language: string;
  /** The depth of the nearest ancestor with style containment. Counters made there or above can be read, and not changed. */
  readonly boundary: number;
}

export const START_STATE: NumberingState = { counters: [], quoteDepth: 0, depth: 0, language: '', boundary: -1 };

const fitsCounter = (value: number): boolean => value >= -(2 ** 31) && value < 2 ** 31;

export function sameState(a: NumberingState, b: NumberingState): boolean {
  if (a === b) return true;
  if (a.quoteDepth !== b.quoteDepth || a.depth !== b.depth || a.language !== b.language || a.boundary !== b.boundary) return false;
  return a.counters.length === b.counters.length && a.counters.every(({ name, value, depth, creator }, index) => {
    const other = b.counters[index];
    return value === other.value && name === other.name && depth === other.depth && creator === other.creator;
  });
}

export function withLanguage(state: NumberingState, language: string): NumberingState {
  return state.language === language ? state : { ...state, language };
}

export const innermostCounter = (state: NumberingState, name: string): CssCounter | undefined =>
  state.counters.findLast((counter) => counter.name === name);

/** https://drafts.csswg.org/css-lists/#instantiate-counter: it takes the place of an earlier sibling's. */
export function withNewCounter(state: NumberingState, counter: CssCounter): NumberingState {
  const kept = state.counters.filter(({ name, depth }) => name !== counter.name || depth !== counter.depth);
  return { ...state, counters: [...kept, counter] };
}

/** Changes the innermost counter of that name, which starts at 0 if there is none in reach. A change that overflows is ignored. */
export function withChangedCounter(state: NumberingState, name: string, change: (value: number) => number): NumberingState {
  const old = innermostCounter(state, name);
  if (old === undefined || old.depth <= state.boundary) {
    return withNewCounter(state, { name, value: change(0), depth: state.depth, creator: 'style' });
  }
  const value = change(old.value);
  return fitsCounter(value) ? { ...state, counters: state.counters.with(state.counters.indexOf(old), { ...old, value }) } : state;
}

/** https://drafts.csswg.org/css-lists/#inheriting-counters: what the next sibling of an element at this depth takes over. */
export function stateAfter(state: NumberingState, depth: number): NumberingState {
  const { counters } = state;
  const isHandedOn = (counter: CssCounter): boolean => {
    if (counter.depth !== depth) return counter.depth < depth;
    if (counter.creator !== 'style') return counter.creator === 'item';
    return !counters.some((outer) => outer.name === counter.name && outer.depth < depth && outer.depth > state.boundary);
  };
  return { ...state, depth, counters: counters.every(isHandedOn) ? counters : counters.filter(isHandedOn) };
}
