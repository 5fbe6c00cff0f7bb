import type {
  ComputedStyle, GridAreas, GridGroup, GridLine, LineNames, TrackBreadth, TrackList, TrackRepeat, TrackSize,
} from '../computed/index.ts';
import type { Input } from './input.ts';
import { integer, nonNegativeLengthPercentage, positiveInteger, serializeLength } from './numeric.ts';
import { escapeIdent, formatNumber, quote } from './tokens.ts';
import { joinWords, mapValue, orKeywords, orMapped, spaceList, type ValueType } from './value-type.ts';

type Fraction = { readonly fr: number };
type Inflexible = Exclude<TrackBreadth, Fraction>;

const inflexibleBreadth = orKeywords(nonNegativeLengthPercentage, 'auto', 'min-content', 'max-content');
const isFlexible = (breadth: TrackBreadth): breadth is Fraction => typeof breadth === 'object' && 'fr' in breadth;
const isFixed = (breadth: TrackBreadth): boolean => typeof breadth !== 'string' && !isFlexible(breadth);

function parseBreadth(input: Input): TrackBreadth | undefined {
  const token = input.peek();
  const isFraction = token?.kind === 'dimension' && token.name === 'fr' && token.value >= 0;
  return isFraction ? input.accept({ fr: token.value }) : inflexibleBreadth.parse(input);
}

const track = (min: TrackBreadth, max: TrackBreadth, fitContent: TrackSize['fitContent'] = null): TrackSize =>
  ({ type: 'track', min, max, fitContent });

function parseMinmax(input: Input): TrackSize | undefined {
  const breadths = input.commaSeparated(parseBreadth);
  return breadths?.length === 2 && !isFlexible(breadths[0]) ? track(breadths[0], breadths[1]) : undefined;
}

export const trackSize: ValueType<TrackSize> = {
  parse: (input) => input.call('minmax', parseMinmax)
    ?? mapValue(input.call('fit-content', nonNegativeLengthPercentage.parse), (limit) => track('auto', 'max-content', limit))
    ?? mapValue(parseBreadth(input), (breadth) => track(isFlexible(breadth) ? 'auto' : breadth, breadth)),
  serialize: ({ min, max, fitContent }, style) => {
    if (fitContent !== null) return `fit-content(${serializeLength(fitContent)})`;
    const write = (breadth: TrackBreadth): string =>
      (isFlexible(breadth) ? `${formatNumber(breadth.fr)}fr` : inflexibleBreadth.serialize(breadth as Inflexible, style));
    return min === max || (min === 'auto' && isFlexible(max)) ? write(max) : `minmax(${write(min)}, ${write(max)})`;
  },
};

export const trackSizes = spaceList(trackSize);

const parseLineName = (input: Input): string | undefined => input.customIdent('span', 'auto');

export function parseLineNames(input: Input): LineNames | undefined {
  return input.peek()?.kind === '[' ? input.inside((inner) => ({ type: 'names', names: inner.repeated(parseLineName) ?? [] })) : undefined;
}

type Entry = TrackList['entries'][number];

function parseRepeat(input: Input, isSubgrid: boolean): TrackRepeat | undefined {
  const count = input.keyword('auto-fill', 'auto-fit') ?? positiveInteger.parse(input);
  if (count === undefined || !input.delimiter(',') || (isSubgrid && count === 'auto-fit')) return undefined;
  const entries = isSubgrid ? input.repeated(parseLineNames) : parseEntries(input, trackSize.parse);
  return entries && { type: 'repeat', count, entries };
}

/** One or more tracks, with at most one list of names on each line. */
function parseEntries<Track>(input: Input, parseTrack: (input: Input) => Track | undefined): (Track | LineNames)[] | undefined {
  const entries: (Track | LineNames)[] = [];
  for (let hasTrack = false; ; hasTrack = true) {
    const names = parseLineNames(input);
    if (names !== undefined && names.names.length > 0) entries.push(names);
    const next = parseTrack(input);
    if (next === undefined) return hasTrack ? entries : undefined;
    entries.push(next);
  }
}

function hasFixedSize(entry: Entry): boolean {
  if (entry.type === 'repeat') return entry.entries.every(hasFixedSize);
  return entry.type === 'names' || isFixed(entry.min) || isFixed(entry.max);
}

/** https://drafts.csswg.org/css-grid-2/#track-sizing */
function parseTrackList(input: Input): TrackList | undefined {
  if (input.keyword('none')) return { subgrid: false, entries: [] };
  const subgrid = input.keyword('subgrid') !== undefined;
  const repeat = (each: Input): TrackRepeat | undefined => each.call('repeat', (inner) => parseRepeat(inner, subgrid));
  const entries = subgrid
    ? (input.repeated((each) => parseLineNames(each) ?? repeat(each)) ?? [])
    : parseEntries(input, (each) => trackSize.parse(each) ?? repeat(each));
  if (entries === undefined) return undefined;
  const automatic = entries.filter((entry) => entry.type === 'repeat' && typeof entry.count === 'string').length;
  return automatic === 0 || (automatic === 1 && entries.every(hasFixedSize)) ? { subgrid, entries } : undefined;
}

function serializeEntries(entries: readonly Entry[], style: ComputedStyle): string {
  return entries.map((entry) => {
    if (entry.type === 'names') return `[${entry.names.map(escapeIdent).join(' ')}]`;
    return entry.type === 'track' ? trackSize.serialize(entry, style) : `repeat(${entry.count}, ${serializeEntries(entry.entries, style)})`;
  }).join(' ');
}

export const trackList: ValueType<TrackList> = {
  parse: (input) => input.attempt(parseTrackList),
  serialize: ({ subgrid, entries }, style) => joinWords(subgrid && 'subgrid', serializeEntries(entries, style)) || 'none',
};

/** https://drafts.csswg.org/css-grid-2/#grid-template-areas-property */
function areasOf(strings: readonly string[]): GridAreas | undefined {
  if (strings.some((text) => /[^\w\s.\-\u0080-\uffff]/.test(text))) return undefined;
  const cells = strings.map((text) => text.match(/\.+|[^ \t\n\r\f.]+/g) ?? []);
  const columns = cells[0].length;
  if (columns === 0 || cells.some((row) => row.length !== columns)) return undefined;
  const areas = new Map<string, GridAreas['areas'][number]>();
  let namedCells = 0;
  cells.forEach((names, row) => names.forEach((name, column) => {
    if (name.startsWith('.')) return;
    const { rowStart = row, columnStart = column, columnEnd = 0 } = areas.get(name) ?? {};
    areas.set(name, {
      name, rowStart, rowEnd: row + 1, columnStart: Math.min(columnStart, column), columnEnd: Math.max(columnEnd, column + 1),
    });
    namedCells++;
  }));
  // Each area is the bounds of its cells, so they cover more than the named cells unless all are rectangles.
  for (const area of areas.values()) namedCells -= (area.rowEnd - area.rowStart) * (area.columnEnd - area.columnStart);
  return namedCells === 0 ? { rows: cells.length, columns, areas: [...areas.values()] } : undefined;
}

export const gridAreas = orMapped<GridAreas, null>({
  parse: (input) => mapValue(input.repeated((each) => each.string()), areasOf),
  serialize: ({ rows, columns, areas }) => {
    const cells = Array.from({ length: rows }, () => Array.from({ length: columns }, () => '.'));
    for (const { name, rowStart, rowEnd, columnStart, columnEnd } of areas) {
      for (const row of cells.slice(rowStart, rowEnd)) row.fill(name, columnStart, columnEnd);
    }
    return cells.map((row) => quote(row.join(' '))).join(' ');
  },
}, { none: null });

/** https://drafts.csswg.org/css-grid-2/#line-placement */
export const gridLine: ValueType<GridLine> = {
  parse: (input) => {
    if (input.keyword('auto')) return 'auto';
    const [span, [index = null, name = null] = []] =
      input.anyOrder((each) => each.keyword('span'), (each) => each.anyOrder(integer.parse, parseLineName)) ?? [];
    if ((index === null && name === null) || index === 0 || (span && index !== null && index < 0)) return undefined;
    return { span: span !== undefined, index, name };
  },
  serialize: (line) => (line === 'auto' ? line
    : joinWords(line.span && 'span', line.index !== null && String(line.index), line.name && escapeIdent(line.name))),
};

export const gridAutoFlow: ValueType<GridGroup['gridAutoFlow']> = {
  parse: (input) => mapValue(
    input.anyOrder((each) => each.keyword('row', 'column'), (each) => each.keyword('dense')),
    ([axis = 'row', dense]) => ({ axis, dense: dense !== undefined }),
  ),
  serialize: ({ axis, dense }) => joinWords((axis === 'column' || !dense) && axis, dense && 'dense'),
};
