// Most selectors of a framework are tags, classes and states, and match nothing. Those are filed without being parsed.
import { consumeName, findWhiteSpaceEnd } from 'css-tree/tokenizer';
import type { Limits } from '../../diagnostics/index.ts';
import { asciiLowercase } from '../../dom/index.ts';
import { startsIdentifier } from '../syntax/rule-scanner.ts';
import { decodeEscapes } from '../syntax/tokenizer.ts';
import { STATE_PSEUDO_CLASSES } from './pseudo-classes.ts';
import { type Key, SimpleKind } from './selector.ts';

const [PLUS, COMMA, DOT, COLON, GREATER, TILDE] = [43, 44, 46, 58, 62, 126];

/**
 * The key of each selector in a list, as `keysOf` would give it. The list is then valid and within the limits, has no id, attribute
 * or pseudo-element, and no arguments. Null for any other list.
 */
export function keysOfPlainList(text: string, start: number, end: number, quirks: boolean, limits: Limits): Key[] | null {
  let keys: Key[] | null = null;
  let depth = 0;
  let size = 0;
  for (let index = start; ; ) {
    let keyStart = -1;
    let keyEnd = -1;
    let kind = SimpleKind.Type;
    for (let isFirst = true; index < end; isFirst = false, size++) {
      const code = text.charCodeAt(index);
      const hasSign = code === DOT || code === COLON;
      if (!hasSign && !isFirst) break;
      const nameStart = hasSign ? index + 1 : index;
      // Two dashes may also start `-->`.
      if (!startsIdentifier(text, nameStart) || text.startsWith('--', nameStart)) return null;
      index = consumeName(text, nameStart);
      if (code === COLON) {
        if (!STATE_PSEUDO_CLASSES.has(text.slice(nameStart, index))) return null;
      } else if (kind !== SimpleKind.Class) {
        kind = code === DOT ? SimpleKind.Class : SimpleKind.Type;
        keyStart = nameStart;
        keyEnd = index;
      }
    }
    if (keyStart < 0 || ++depth > limits.selectorDepth || ++size > limits.selectorSize) return null;

    const next = findWhiteSpaceEnd(text, index);
    const sign = next < end ? text.charCodeAt(next) : COMMA;
    if (sign === COMMA) {
      const name = decodeEscapes(text.slice(keyStart, keyEnd));
      const key = { kind, lowerName: quirks || kind === SimpleKind.Type ? asciiLowercase(name) : name };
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
