import type { SourceLocation } from '../../diagnostics/index.ts';
import { COUNTER_TABLE, type WorkCounterName } from '../counter-table.ts';
import type { Cause, Effect, FrameExplanation, Happening, RuleChange, Work } from './explanation.ts';

export interface FormatOptions {
  /** The rest are summed up in one line. The default is 12. */
  readonly mostCauses?: number;
}

const MOST_EFFECTS = 5;
const MOST_RULES = 3;
const MOST_PROPERTIES = 6;

/** The counts that say most, in the order of a frame. `#` is the plural's ending. */
const HEADLINES: readonly (readonly [WorkCounterName, string])[] = [
  ['hit_tests', 'hit test#'], ['events_dispatched', 'event#'], ['effect_runs', 'effect# run'], ['memo_runs', 'memo# run'],
  ['keyed_items_visited', 'list item# compared'], ['style_rules_filed', 'selector# filed'], ['elements_cascaded', 'element# cascaded'],
  ['boxes_built', 'box# built'], ['words_shaped', 'word# shaped'], ['boxes_laid_out', 'box# laid out'], ['boxes_measured', 'box# measured'],
  ['image_decodes', 'image# decoded'], ['repainted_px', 'px'], ['scrolled_px', 'px scrolled'],
];

const number = (count: number): string => count.toLocaleString('en-US');
const place = (source: SourceLocation | null): string => (source ? ` (${source.file}${source.line ? `:${source.line}` : ''})` : '');

/** A page's own text, such as a class name, must not steer a terminal or start a line. */
export const printable = (line: string): string =>
  line.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, (character) => `\\u{${character.charCodeAt(0).toString(16)}}`);

function listed(names: readonly string[], most: number, separator: string): string {
  return names.slice(0, most).join(separator) + (names.length > most ? ` and ${names.length - most} more` : '');
}

/** The headline counts or, if it has none, all of them by name. */
export function formatWork(work: Work): string {
  const headlines = HEADLINES.flatMap(([name, phrase]) => {
    const count = work[name];
    return count ? [`${number(count)} ${phrase.replace('#', count === 1 ? '' : phrase.startsWith('box') ? 'es' : 's')}`] : [];
  });
  return (headlines.length > 0 ? headlines : Object.entries(work).map(([name, count]) => `${name}=${count}`)).join(', ');
}

const hasHeadline = (work: Work): boolean => HEADLINES.some(([name]) => work[name]);

export function sumWork(works: readonly Work[]): Work {
  const total: Work = {};
  for (const [name, count] of works.flatMap((work) => Object.entries(work) as [WorkCounterName, number][])) {
    total[name] = (total[name] ?? 0) + count;
  }
  return total;
}

function formatRule({ name, source, applies, properties }: RuleChange): string {
  return `${name}${place(source)} ${applies ? 'changed' : 'no longer sets'} ${listed(properties, MOST_PROPERTIES, ', ')}`;
}

const formatEffect = ({ rules, work }: Effect): string => `${listed(rules.map(formatRule), MOST_RULES, '; ')}: ${formatWork(work)}`;
const formatHappening = ({ summary, source }: Happening): string => summary + place(source);

function formatCause(cause: Cause): string[] {
  const { kind, summary, source, times, triggers, work, effects } = cause;
  const because = triggers.length > 0 ? [`because of ${triggers.map(formatHappening).join(', from ')}`] : [];
  if (kind === 'forced-layout') return [`forced layout x${work.forced_layouts}: ${formatHappening(cause)}`, ...because];
  const isRepeated = times > 1 && !summary.includes(` and ${times - 1} like it`);
  const title = `${summary}${isRepeated ? ` x${times}` : ''}${place(source)}`;
  const shown = effects.slice(0, MOST_EFFECTS);
  const listedWork = sumWork(shown.map((effect) => effect.work));
  const rest = Object.fromEntries(Object.entries(work).map(([name, count]) => [name, count - (listedWork[name as WorkCounterName] ?? 0)]));
  const { elements_cascaded: cascaded = 0, elements_cascaded_unchanged: wasted } = work;
  return [
    shown.length > 0 ? title : `${title}: ${formatWork(work)}`,
    ...because,
    ...shown.map(formatEffect),
    ...(shown.length > 0 && hasHeadline(rest) ? [`the rest: ${formatWork(rest)}`] : []),
    ...(wasted ? [`wasted: ${number(wasted)} of the ${number(cascaded)} came out unchanged`] : []),
  ];
}

/** What every frame does once is left out, and so is a cause with only a little bookkeeping to its name. */
function isWorthALine({ kind, work }: Cause): boolean {
  const steps = Object.entries(work).reduce((total, [name, count]) => total + (name === 'index_steps' ? count / 16 : count), 0);
  return kind !== 'frame' && (kind === 'forced-layout' || (kind !== 'shared' && hasHeadline(work)) || steps >= 64);
}

/** One paragraph for each cause, largest first. It does not end in a newline. */
export function formatExplanation({ causes, fullRepaint }: FrameExplanation, { mostCauses = 12 }: FormatOptions = {}): string {
  const worthy = causes.filter(isWorthALine);
  const lines = worthy.slice(0, mostCauses).flatMap((cause) => formatCause(cause).map((line, index) => (index === 0 ? line : `  ${line}`)));
  const others = worthy.slice(mostCauses);
  if (others.length > 0) lines.push(`and ${others.length} more: ${formatWork(sumWork(others.map(({ work }) => work)))}`);
  if (fullRepaint !== null) {
    lines.push(`full repaint (${fullRepaint}): ${COUNTER_TABLE.Paint[`repaint_full_${fullRepaint}` as keyof typeof COUNTER_TABLE.Paint]}`);
  }
  if (lines.length > 0) return lines.map(printable).join('\n');
  return causes.length === 0 ? 'no work' : `nothing was styled, laid out or painted: ${formatWork(sumWork(causes.map(({ work }) => work)))}`;
}
