// Most selectors of a framework are tags, classes and states, and match nothing. Those are filed without being parsed.
import { consumeName, findWhiteSpaceEnd } from 'css-tree/tokenizer';
import { asciiLowercase } from '../../dom/index.ts';
import { startsIdentifier } from '../syntax/rule-scanner.ts';
import { TokenCursor } from '../syntax/token-cursor.ts';
import { decodeEscapes } from '../syntax/tokenizer.ts';
import { STATE_PSEUDO_CLASSES } from './pseudo-classes.ts';
import { type SelectorContext, parseSelectorList } from './selector-parser.ts';
import { type Key, type Selector, SimpleKind } from './selector.ts';

/** Stands for a selector that is valid and within the limits, and has no id and no pseudo-element. */
export interface PlainKey extends Key {
  /** As that of a `Selector`. */
  readonly count: number;
}

const [PLUS, COMMA, DOT, COLON, GREATER, OPEN_SQUARE, TILDE] = [43, 44, 46, 58, 62, 91, 126];
const MAY_BE_ENDING = /^(?!.*(?:#|::))[^\s,>+~(]*(?:\(.*\)[^\s,>+~(]*)?\s*$/;
const LONGEST_ENDING = 120;

/** Reads the lists of one sheet that stand in no other style rule. */
export class PlainSelectors {
  /** A few endings, such as `:where(.dark, .dark *)`, follow hundreds of classes. Null for one that is not plain. */
  private readonly endings = new Map<string, Selector | null>();

  constructor(private readonly text: string, private readonly context: SelectorContext) {}

  /** One for each selector of the list. Null if any is not plain. */
  keysOf(start: number, end: number): PlainKey[] | null {
    const { text, context: { quirks, limits } } = this;
    let keys: PlainKey[] | null = null;
    let depth = 0;
    let size = 0;
    for (let index = start; ; ) {
      let keyStart = -1;
      let keyEnd = -1;
      let kind = SimpleKind.Type;
      let count = 1;
      for (let isFirst = true; index < end; isFirst = false) {
        const code = text.charCodeAt(index);
        const hasSign = code === DOT || code === COLON || code === OPEN_SQUARE;
        if (!hasSign && !isFirst) break;
        const nameStart = hasSign ? index + 1 : index;
        const nameEnd = this.endOfName(nameStart);
        if (code === OPEN_SQUARE || (code === COLON && !STATE_PSEUDO_CLASSES.has(text.slice(nameStart, nameEnd)))) {
          const ending = kind === SimpleKind.Class && this.endingOf(index, end);
          if (!ending) return null;
          depth += ending.depth - 1;
          size += ending.size - 1;
          count = ending.count;
          index = end;
          break;
        }
        if (nameEnd === nameStart) return null;
        if (code !== COLON && kind !== SimpleKind.Class) {
          kind = code === DOT ? SimpleKind.Class : SimpleKind.Type;
          keyStart = nameStart;
          keyEnd = nameEnd;
        }
        index = nameEnd;
        size++;
      }
      if (keyStart < 0 || ++depth > limits.selectorDepth || ++size > limits.selectorSize) return null;

      const next = findWhiteSpaceEnd(text, index);
      const sign = next < end ? text.charCodeAt(next) : COMMA;
      if (sign === COMMA) {
        const name = decodeEscapes(text.slice(keyStart, keyEnd));
        const key = { kind, lowerName: quirks || kind === SimpleKind.Type ? asciiLowercase(name) : name, count };
        if (keys) keys.push(key);
        else keys = [key];
        if (next >= end) return keys;
        depth = size = 0;
      }
      if (sign === COMMA || sign === GREATER || sign === PLUS || sign === TILDE) index = findWhiteSpaceEnd(text, next + 1);
      else if (next > index) index = next;
      else return null;
    }
  }

  /** `start` if there is none. Two dashes are left to the tokenizer, as they may start `-->`. */
  private endOfName(start: number): number {
    return startsIdentifier(this.text, start) && !this.text.startsWith('--', start) ? consumeName(this.text, start) : start;
  }

  /** The rest of the last compound of a list, parsed alone. */
  private endingOf(start: number, end: number): Selector | null {
    if (end - start > LONGEST_ENDING) return null;
    const text = this.text.slice(start, end);
    let ending = this.endings.get(text);
    if (ending === undefined) {
      const parsed = MAY_BE_ENDING.test(text) && parseSelectorList(TokenCursor.of(text).trimmed(), this.context);
      ending = Array.isArray(parsed) && parsed.length === 1 && !parsed[0].target && !parsed[0].subject.left ? parsed[0] : null;
      this.endings.set(text, ending);
    }
    return ending;
  }
}
