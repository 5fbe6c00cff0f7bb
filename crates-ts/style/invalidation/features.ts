import { consumeName } from 'css-tree/tokenizer';
import { type ElementState, asciiLowercase } from '../../dom/index.ts';
import { STATE_PSEUDO_CLASSES, type StatePseudoClass } from '../selectors/pseudo-classes.ts';
import { type Simple, SimpleKind, isEndOfType } from '../selectors/selector.ts';
import { decodeEscapes } from '../syntax/tokenizer.ts';

/** Something about an element that can change, and that a selector can test. */
export type Feature =
  | `.${string}` | `#${string}` | `[${string}]` | ElementState
  /** An attribute that counts from an ancestor too. */
  | `inherited ${string}`
  /** It came into the document, or left it. */
  | 'presence'
  | 'first-child' | 'last-child' | 'first-of-type' | 'last-of-type' | 'empty' | 'previous-sibling' | 'next-sibling';

export const INHERITED_ATTRIBUTES: ReadonlySet<string> = new Set([
  'lang', 'dir', ...[...STATE_PSEUDO_CLASSES.values()].flatMap(({ inheritedAttributes }) => inheritedAttributes ?? []),
]);

function featuresOfState({ states = [], attributes = [], inheritedAttributes = [] }: StatePseudoClass): Feature[] {
  return [...states, ...attributes.map((name): Feature => `[${name}]`), ...inheritedAttributes.map((name): Feature => `inherited ${name}`)];
}

export function featuresOf(simple: Simple): Feature[] {
  switch (simple.kind) {
    case SimpleKind.Id: return [`#${simple.name}`];
    case SimpleKind.Class: return [`.${simple.name}`];
    case SimpleKind.Attribute: return [`[${simple.lowerName}]`];
    case SimpleKind.FirstChild: return ['first-child'];
    case SimpleKind.LastChild: return ['last-child'];
    case SimpleKind.Nth: return isEndOfType(simple) ? ['first-of-type'] : [];
    case SimpleKind.NthLast: return isEndOfType(simple) ? ['last-of-type'] : [];
    case SimpleKind.Empty: return ['empty'];
    case SimpleKind.Lang: return ['inherited lang'];
    case SimpleKind.Dir: return ['inherited dir'];
    case SimpleKind.State: return featuresOfState(simple.state!);
    default: return [];
  }
}

/** Those of a plain list of selectors, from its text. Null if it has more than tags, classes, states and ancestors. */
export function featuresOfPlainList(text: string, quirks: boolean): Feature[] | null {
  const features: Feature[] = [];
  for (let index = 0; index < text.length; ) {
    const sign = text[index];
    if (sign === '+' || sign === '~' || sign === '[' || sign === '/') return null;
    const start = sign === '.' || sign === ':' ? index + 1 : index;
    const end = consumeName(text, start);
    if (sign === ':') {
      const state = STATE_PSEUDO_CLASSES.get(text.slice(start, end));
      if (!state) return null;
      features.push(...featuresOfState(state));
    } else if (sign === '.') {
      const name = decodeEscapes(text.slice(start, end));
      features.push(`.${quirks ? asciiLowercase(name) : name}`);
    }
    index = Math.max(end, index + 1);
  }
  return features;
}
