import type { LengthPercentage, Position } from '../computed/index.ts';
import type { Input } from './input.ts';
import { lengthPercentage, percent, serializeLength, subtractLengths } from './numeric.ts';
import type { Token } from './tokens.ts';
import type { ValueType } from './value-type.ts';

const START = percent(0);
const MIDDLE = percent(50);
export const END = percent(100);
export const CENTER: Position = { x: MIDDLE, y: MIDDLE };

const EDGES = ['left', 'right', 'top', 'bottom', 'center'] as const;
type Edge = (typeof EDGES)[number];
type Word = Edge | LengthPercentage;

function offsetFrom(edge: Word, offset?: LengthPercentage): LengthPercentage {
  if (typeof edge !== 'string') return edge;
  if (edge === 'center') return MIDDLE;
  if (edge === 'left' || edge === 'top') return offset ?? START;
  return offset === undefined ? END : subtractLengths(END, offset);
}

/** One axis of a position, with the tokens that gave it: none when it was left out. */
export interface AxisPosition {
  readonly value: LengthPercentage;
  readonly tokens: readonly Token[];
}

const isVertical = (word: Word): boolean => word === 'top' || word === 'bottom';
const isHorizontal = (word: Word): boolean => word === 'left' || word === 'right';

/** The axes that these words give, or undefined if they are no position. */
function axesOf(words: readonly Word[], tokens: readonly Token[]): [AxisPosition, AxisPosition] | undefined {
  const parts: (AxisPosition & { word: Word })[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    const next = words[index + 1];
    if (words.length > 2 && typeof word !== 'string') return undefined;
    const offset = words.length > 2 && word !== 'center' && typeof next !== 'string' ? next : undefined;
    parts.push({ word, value: offsetFrom(word, offset), tokens: tokens.slice(index, offset === undefined ? index + 1 : ++index + 1) });
  }
  if (parts.length > 2) return undefined;
  const [first, second = { word: 'center' as Word, value: MIDDLE, tokens: [] }] = parts;
  if (!isVertical(first.word) && !isHorizontal(second.word)) return [first, second];
  const canSwap = typeof first.word === 'string' && typeof second.word === 'string';
  return canSwap && !isHorizontal(first.word) && !isVertical(second.word) ? [second, first] : undefined;
}

/** https://drafts.csswg.org/css-values/#position; `counts` are the numbers of words allowed, longest first. */
export function parseAxes(input: Input, counts: readonly number[]): [AxisPosition, AxisPosition] | undefined {
  const start = input.position;
  const words = input.repeated<Word>((each) => each.keywordOf(EDGES) ?? lengthPercentage.parse(each), counts[0]) ?? [];
  for (const count of counts) {
    const axes = count > words.length ? undefined : axesOf(words.slice(0, count), input.tokens.slice(start, start + count));
    if (axes === undefined) continue;
    input.position = start + count;
    return axes;
  }
  input.position = start;
  return undefined;
}

export function positionOf(counts: readonly number[]): ValueType<Position> {
  return {
    parse: (input) => {
      const axes = parseAxes(input, counts);
      return axes && { x: axes[0].value, y: axes[1].value };
    },
    serialize: ({ x, y }) => `${serializeLength(x)} ${serializeLength(y)}`,
  };
}

export const position = positionOf([4, 2, 1]);

/** `background-position-x` or `-y`. */
export function axisPosition(start: Edge, end: Edge): ValueType<LengthPercentage> {
  return {
    parse: (input) => {
      const edge = input.keyword(start, end, 'center');
      const offset = edge === 'center' ? undefined : lengthPercentage.parse(input);
      return edge === undefined ? offset : offsetFrom(edge, offset);
    },
    serialize: serializeLength,
  };
}
