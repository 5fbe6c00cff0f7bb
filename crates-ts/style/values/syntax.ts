import type { ComputedStyle } from '../computed/index.ts';
import { color } from './color.ts';
import { image, parseUrl, serializeUrl } from './image.ts';
import type { Input, Parser } from './input.ts';
import { angle, integer, length, lengthPercentage, number, percentage, resolution, time } from './numeric.ts';
import { escapeIdent, quote, serializeTokens } from './tokens.ts';
import { parseTransformFunction } from './transform.ts';
import { mapValue, type ValueType } from './value-type.ts';

/** For types whose serialisation reads no style. */
const computed = <Value>(type: ValueType<Value>): Parser<string> => (input) =>
  mapValue(type.parse(input), (value) => type.serialize(value, undefined as unknown as ComputedStyle));

/** Deviation: lengths inside images and transforms stay as written, so `em` resolves where the variable is used. */
const asWritten = (parser: Parser<unknown>): Parser<string> => (input) => {
  const start = input.position;
  return mapValue(parser(input), () => serializeTokens(input.tokens.slice(start, input.position)));
};

const DATA_TYPES = new Map<string, Parser<string>>([
  ['length', computed(length)], ['length-percentage', computed(lengthPercentage)], ['number', computed(number)],
  ['percentage', computed(percentage)], ['integer', computed(integer)], ['angle', computed(angle)], ['time', computed(time)],
  ['resolution', computed(resolution)],
  ['color', (input) => color.parse(input)?.text],
  ['url', (input) => mapValue(parseUrl(input), serializeUrl)],
  ['string', (input) => mapValue(input.string(), quote)],
  ['custom-ident', (input) => mapValue(input.customIdent(), escapeIdent)],
  ['image', asWritten(image.parse)],
  ['transform-function', asWritten(parseTransformFunction)],
  ['transform-list', asWritten((input) => input.repeated(parseTransformFunction))],
]);

function compileComponent(text: string): Parser<string> | undefined {
  const [, typeName, word, multiplier] = /^(?:<([a-z-]+)>|(-?[a-zA-Z_][\w-]*))([+#]?)$/.exec(text.trim()) ?? [];
  const parseWord = (input: Input): string | undefined => (input.peek()?.text === word ? input.customIdent() : undefined);
  const item = word === undefined ? DATA_TYPES.get(typeName) : parseWord;
  if (item === undefined || multiplier === '') return item;
  return multiplier === '+' ? (input) => input.repeated(item)?.join(' ') : (input) => input.commaSeparated(item)?.join(', ');
}

/** A parser that gives a value's computed text: https://drafts.css-houdini.org/css-properties-values-api/#syntax-strings */
export function compileSyntax(syntax: string): Parser<string> | undefined {
  const components = syntax.split('|').map(compileComponent);
  if (!components.every((component) => component !== undefined)) return undefined;
  return (input) => {
    for (const component of components) {
      const text = input.attempt((each) => each.whole(component));
      if (text !== undefined) return text;
    }
    return undefined;
  };
}
