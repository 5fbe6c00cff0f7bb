import type { ContentItem, CounterChange, StructureGroup } from '../computed/index.ts';
import { image } from './image.ts';
import type { Input } from './input.ts';
import { integer } from './numeric.ts';
import { asciiLowerCase, escapeIdent, quote } from './tokens.ts';
import { mapValue, orKeywords, spaceList, type ValueType } from './value-type.ts';

const PREDEFINED_STYLES = new RegExp(
  '^(?:none|disc|circle|square|disclosure-(?:open|closed)|decimal(?:-leading-zero)?|(?:lower|upper)-(?:roman|alpha|latin|greek|armenian)'
  + '|armenian|georgian|hebrew|cjk-[a-z-]+|(?:hiragana|katakana)(?:-iroha)?)$',
);

/** A predefined style's name is a keyword, in any case; an author's keeps its own. */
function parseCounterStyle(input: Input): string | undefined {
  return mapValue(input.customIdent(), (name) => (PREDEFINED_STYLES.test(asciiLowerCase(name)) ? asciiLowerCase(name) : name));
}

export const listStyleType: ValueType<StructureGroup['listStyleType']> = {
  parse: (input) => mapValue(input.string(), (text) => ({ text })) ?? parseCounterStyle(input),
  serialize: (value) => (typeof value === 'string' ? escapeIdent(value) : quote(value.text)),
};

function parseCounter(input: Input, isNested: boolean): ContentItem | undefined {
  const name = input.customIdent('none');
  const separator = !isNested ? null : input.delimiter(',') ? input.string() : undefined;
  const style = input.delimiter(',') ? parseCounterStyle(input) : 'decimal';
  return name === undefined || separator === undefined || style === undefined ? undefined : { type: 'counter', name, separator, style };
}

function parseAttribute(input: Input): ContentItem | undefined {
  const token = input.peek();
  if (token?.kind !== 'ident') return undefined;
  input.position++;
  return mapValue(input.delimiter(',') ? input.string() : '', (fallback) => ({ type: 'attr', name: token.text, fallback }));
}

const contentItems = spaceList<ContentItem>({
  parse: (input) => mapValue(input.string(), (text) => ({ type: 'text', text }) as const)
    ?? mapValue(input.keyword('open-quote', 'close-quote', 'no-open-quote', 'no-close-quote'), (type) => ({ type }))
    ?? input.call('attr', parseAttribute)
    ?? input.call('counter', (inner) => parseCounter(inner, false))
    ?? input.call('counters', (inner) => parseCounter(inner, true))
    ?? mapValue(image.parse(input), (value) => ({ type: 'image', image: value }) as const),
  serialize: (item, style) => {
    switch (item.type) {
      case 'text': return quote(item.text);
      case 'attr': return `attr(${escapeIdent(item.name)})`;
      case 'image': return image.serialize(item.image, style);
      case 'counter': {
        const head = item.separator === null ? `counter(${item.name}` : `counters(${item.name}, ${quote(item.separator)}`;
        return item.style === 'decimal' ? `${head})` : `${head}, ${item.style})`;
      }
      default: return item.type;
    }
  },
});

/** https://drafts.csswg.org/css-content/#content-property. The alternative text after a slash is checked, and not kept. */
export const content = orKeywords<readonly ContentItem[], 'normal' | 'none'>({
  parse: (input) => {
    const items = contentItems.parse(input);
    if (!input.delimiter('/')) return items;
    return contentItems.parse(input)?.every(({ type }) => type === 'text' || type === 'attr' || type === 'counter') ? items : undefined;
  },
  serialize: contentItems.serialize,
}, 'normal', 'none');

export function counterChanges(implied: number): ValueType<readonly CounterChange[]> {
  return spaceList<CounterChange>({
    parse: (input) => mapValue(input.customIdent('none'), (name) => ({ name, value: integer.parse(input) ?? implied })),
    serialize: ({ name, value }) => `${escapeIdent(name)} ${value}`,
  }, 'none');
}

export const quotes = orKeywords(spaceList<readonly [string, string]>({
  parse: (input) => mapValue(input.string(), (open) => mapValue(input.string(), (close) => [open, close] as const)),
  serialize: (marks) => marks.map(quote).join(' '),
}, 'none'), 'auto');
