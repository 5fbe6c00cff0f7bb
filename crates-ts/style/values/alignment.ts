import type { Alignment } from '../computed/index.ts';
import type { Input } from './input.ts';
import { joinWords, type ValueType } from './value-type.ts';

type Keyword = Alignment['keyword'];

const CONTENT_POSITIONS: readonly Keyword[] = ['center', 'start', 'end', 'flex-start', 'flex-end'];
const SELF_POSITIONS: readonly Keyword[] = [...CONTENT_POSITIONS, 'self-start', 'self-end'];
const DISTRIBUTIONS: readonly Keyword[] = ['normal', 'stretch', 'space-between', 'space-around', 'space-evenly'];

function parseBaseline(input: Input): Keyword | undefined {
  const which = input.keyword('first', 'last');
  return input.keyword('baseline') && (which === 'last' ? 'last baseline' : 'baseline');
}

/** https://drafts.csswg.org/css-align/#alignment-values */
function alignment(plain: readonly Keyword[], positions: readonly Keyword[], hasBaseline = true): ValueType<Alignment> {
  return {
    parse: (input) => {
      const overflow = input.keyword('safe', 'unsafe') ?? null;
      let keyword = input.keywordOf(positions);
      if (overflow === null) keyword ??= input.keywordOf(plain) ?? (hasBaseline ? parseBaseline(input) : undefined);
      return keyword && { keyword, overflow };
    },
    serialize: ({ keyword, overflow, legacy }) => joinWords(legacy && 'legacy', overflow, keyword),
  };
}

export const alignContent = alignment(DISTRIBUTIONS, CONTENT_POSITIONS);
export const justifyContent = alignment(DISTRIBUTIONS, [...CONTENT_POSITIONS, 'left', 'right'], false);
export const alignItems = alignment(['normal', 'stretch'], SELF_POSITIONS);
export const alignSelf = alignment(['auto', 'normal', 'stretch'], SELF_POSITIONS);
export const justifySelf = alignment(['auto', 'normal', 'stretch'], [...SELF_POSITIONS, 'left', 'right']);

const plainJustifyItems = alignment(['normal', 'stretch'], [...SELF_POSITIONS, 'left', 'right']);

function parseLegacy(input: Input): Alignment | undefined {
  const [legacy, side] = input.anyOrder((each) => each.keyword('legacy'), (each) => each.keyword('left', 'right', 'center')) ?? [];
  if (legacy === undefined) return undefined;
  if (side !== undefined) return { keyword: side, overflow: null, legacy: true };
  const inherited = input.surroundings.parentStyle().flex.justifyItems;
  return inherited.legacy ? inherited : { keyword: 'normal', overflow: null };
}

export const justifyItems: ValueType<Alignment> = {
  parse: (input) => input.attempt(parseLegacy) ?? plainJustifyItems.parse(input),
  serialize: plainJustifyItems.serialize,
};
