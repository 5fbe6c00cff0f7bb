import { parseLineNames, trackSize } from '../values/grid.ts';
import type { Input } from '../values/input.ts';
import { serializeTokens, splitTokens, type Token } from '../values/tokens.ts';
import { joinWords, mapValue } from '../values/value-type.ts';
import { capture, type Expansion, part, prefixed, type Shorthand, shorthand, type Tokens, tokensOf } from './shorthand.ts';

const trackList = part('grid-template-rows');
const autoTracks = part('grid-auto-rows');
const rowSize = capture(trackSize.parse);
const AUTO = tokensOf('auto');

/** Names after one row and before the next are one line's. */
function parseRowNames(input: Input, most: number): Tokens {
  const lists = input.repeated(capture(parseLineNames), most);
  return lists === undefined ? [] : tokensOf(`[${serializeTokens(lists.flatMap(([list]) => list.children))}]`);
}

function parseAreaRows(input: Input): Expansion | undefined {
  const rows = [...parseRowNames(input, 1)];
  const areas: Token[] = [];
  while (input.peek()?.kind === 'string') {
    areas.push(input.tokens[input.position++]);
    rows.push(...(rowSize(input) ?? AUTO), ...parseRowNames(input, input.tokens[input.position + 2]?.kind === 'string' ? 2 : 1));
  }
  if (areas.length === 0) return undefined;
  if (!input.delimiter('/')) return [rows, undefined, areas];
  const columns = trackList(input);
  return columns?.every((token) => !['repeat', 'none', 'subgrid'].includes(token.name)) ? [rows, columns, areas] : undefined;
}

/** https://drafts.csswg.org/css-grid-2/#explicit-grid-shorthand */
function parseTemplate(input: Input): Expansion | undefined {
  if (input.tokens.length === 1 && input.keyword('none')) return [];
  return input.attempt(parseAreaRows)
    ?? mapValue(trackList(input), (rows) => (input.delimiter('/') ? mapValue(trackList(input), (columns) => [rows, columns]) : undefined));
}

function parseAutoFlow(input: Input, axis: string): [flow: Tokens, tracks: Tokens | undefined] | undefined {
  const [flow, dense] = input.anyOrder((each) => each.keyword('auto-flow'), (each) => each.keyword('dense')) ?? [];
  return flow && [tokensOf(joinWords(axis, dense)), autoTracks(input)];
}

/** https://drafts.csswg.org/css-grid-2/#grid-shorthand */
function parseImplicitGrid(input: Input): Expansion | undefined {
  const rowFlow = parseAutoFlow(input, 'row');
  const rows = rowFlow === undefined ? trackList(input) : undefined;
  if ((rowFlow ?? rows) === undefined || !input.delimiter('/')) return undefined;
  if (rowFlow !== undefined) return mapValue(trackList(input), (columns) => [undefined, columns, undefined, ...rowFlow]);
  return mapValue(parseAutoFlow(input, 'column'), ([flow, tracks]) => [rows, undefined, undefined, flow, undefined, tracks]);
}

/** A line that is left out repeats its opposite if that is a bare name: https://drafts.csswg.org/css-grid-2/#placement-shorthands */
function placement(names: readonly string[]): Shorthand {
  const opposite = (index: number): number => Math.max(0, index - names.length / 2);
  return shorthand(names, (input) => {
    const lines: Tokens[] = splitTokens(input.tokens, '/');
    if (lines.length > names.length) return undefined;
    input.position = input.tokens.length;
    while (lines.length < names.length) {
      const source = lines[opposite(lines.length)];
      lines.push(source.length === 1 && source[0].kind === 'ident' ? source : AUTO);
    }
    return lines;
  }, (values) => {
    const implied = (index: number): string => (/^-?\d| /.test(values[opposite(index)]) ? 'auto' : values[opposite(index)]);
    return values.slice(0, values.findLastIndex((value, index) => index === 0 || value !== implied(index)) + 1).join(' / ');
  });
}

/** With areas, each row's string goes before its size. Empty where the shorthand cannot say what the longhands do. */
function joinTemplate([rows, columns, areas]: readonly string[]): string {
  if (areas === 'none') return rows === 'none' && columns === 'none' ? 'none' : `${rows} / ${columns}`;
  const strings = tokensOf(areas);
  const entries = tokensOf(rows);
  const isTrack = ({ kind, name }: Token): boolean => kind !== '[' && name !== 'repeat' && name !== 'none';
  if (entries.filter(isTrack).length !== strings.length) return '';
  let row = 0;
  const tokens = entries.flatMap((entry) => (entry.kind === '[' ? [entry] : [strings[row++], ...(entry.name === 'auto' ? [] : [entry])]));
  return joinWords(serializeTokens(tokens), columns !== 'none' && `/ ${columns}`);
}

const TEMPLATE = prefixed('grid-template', 'rows columns areas');

export const GRID_SHORTHANDS: Readonly<Record<string, Shorthand>> = {
  'grid-template': shorthand(TEMPLATE, parseTemplate, joinTemplate),
  'grid': shorthand(
    [...TEMPLATE, ...prefixed('grid-auto', 'flow rows columns')],
    (input) => input.attempt(parseTemplate) ?? parseImplicitGrid(input), (values) => values.join(' / '),
  ),
  'grid-row': placement(prefixed('grid-row', 'start end')),
  'grid-column': placement(prefixed('grid-column', 'start end')),
  'grid-area': placement(prefixed('grid', 'row-start column-start row-end column-end')),
};
