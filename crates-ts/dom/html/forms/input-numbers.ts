// The types of input whose value stands for a number. https://html.spec.whatwg.org/#concept-input-value-string-number
import type { Element } from '../../tree/element.ts';
import { parseFloatingPoint } from '../reflection.ts';

export interface NumericType {
  /** Null unless the text is valid for the type. */
  parse(text: string): number | null;
  format(value: number): string;
  readonly defaultStep: number;
  /** The number that a step of 1 adds. */
  readonly stepScale: number;
  readonly defaultBase?: number;
}

const DAY = 86_400_000;
const WEEK = 7 * DAY;
/** The Monday of 1970-W01. */
const FIRST_WEEK = -3 * DAY;

const parseNumber = (text: string): number | null =>
  /^-?(?:\d+|\d*\.\d+)(?:[eE][-+]?\d+)?$/.test(text) && Number.isFinite(Number(text)) ? Number(text) : null;
const padded = (value: number, digits: number): string => String(value).padStart(digits, '0');

function parseDate(text: string): number | null {
  const [year, month, day] = /^(\d{4,})-(\d\d)-(\d\d)$/.exec(text)?.slice(1).map(Number) ?? [0];
  const time = new Date(0).setUTCFullYear(year, month - 1, day);
  return year > 0 && new Date(time).getUTCMonth() === month - 1 ? time : null;
}

function formatDate(time: number): string {
  const date = new Date(time);
  return `${padded(date.getUTCFullYear(), 4)}-${padded(date.getUTCMonth() + 1, 2)}-${padded(date.getUTCDate(), 2)}`;
}

function parseTime(text: string): number | null {
  const match = /^([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d(?:\.\d{1,3})?))?$/.exec(text);
  return match && Math.round(1000 * (3600 * Number(match[1]) + 60 * Number(match[2]) + Number(match[3] ?? 0)));
}

const formatTime = (time: number): string => new Date(time % DAY).toISOString().slice(11, 23).replace(/(?::00\.000|\.?0{1,3})$/, '');

function parseDateAndTime(text: string): number | null {
  const [, date = '', time = ''] = /^([^T ]*)[T ](.*)$/.exec(text) ?? [];
  const [day, sinceMidnight] = [parseDate(date), parseTime(time)];
  return day === null || sinceMidnight === null ? null : day + sinceMidnight;
}

const formatDateAndTime = (time: number): string => `${formatDate(time)}T${formatTime(time)}`;

function parseMonth(text: string): number | null {
  return parseDate(`${text}-01`) === null ? null : (Number.parseInt(text, 10) - 1970) * 12 + Number(text.slice(-2)) - 1;
}

const mondayOf = (time: number): number => Math.floor((time - FIRST_WEEK) / WEEK) * WEEK + FIRST_WEEK;

/** A week belongs to the year of its Thursday, and 4 January is always in the first. */
function formatWeek(time: number): string {
  const year = formatDate(mondayOf(time) + 3 * DAY).slice(0, -6);
  return `${year}-W${padded((mondayOf(time) - mondayOf(parseDate(`${year}-01-04`) ?? 0)) / WEEK + 1, 2)}`;
}

function parseWeek(text: string): number | null {
  const [, year, week] = /^(\d{4,})-W(\d\d)$/.exec(text) ?? [];
  const monday = mondayOf(parseDate(`${year}-01-04`) ?? Number.NaN) + (Number(week) - 1) * WEEK;
  return !Number.isNaN(monday) && formatWeek(monday) === text ? monday : null;
}

/** Drops the error that binary fractions gather, as in 0.1 + 0.2. */
const NUMBER: NumericType = { parse: parseNumber, format: (value) => String(Number(value.toPrecision(15))), defaultStep: 1, stepScale: 1 };

export const NUMERIC_TYPES: ReadonlyMap<string, NumericType> = new Map(Object.entries<NumericType>({
  number: NUMBER,
  range: NUMBER,
  date: { parse: parseDate, format: formatDate, defaultStep: 1, stepScale: DAY },
  month: { parse: parseMonth, format: (months) => formatDate(Date.UTC(1970, months)).slice(0, -3), defaultStep: 1, stepScale: 1 },
  week: { parse: parseWeek, format: formatWeek, defaultStep: 1, stepScale: WEEK, defaultBase: FIRST_WEEK },
  time: { parse: parseTime, format: formatTime, defaultStep: 60, stepScale: 1000 },
  'datetime-local': { parse: parseDateAndTime, format: formatDateAndTime, defaultStep: 60, stepScale: 1000 },
}));

/** What `min`, `max` and `step` allow. */
export interface Limits {
  readonly min: number;
  readonly max: number;
  /** Null for `any`. */
  readonly step: number | null;
  readonly base: number;
}

export function limitsOf(input: Element, type: string, numeric: NumericType): Limits {
  const [min, max, value] = ['min', 'max', 'value'].map((name) => numeric.parse(input.getAttribute(name) ?? ''));
  const stepText = input.getAttribute('step');
  const given = parseFloatingPoint(stepText) ?? 0;
  const step = stepText?.toLowerCase() === 'any' ? null : (given > 0 ? given : numeric.defaultStep) * numeric.stepScale;
  const base = min ?? value ?? numeric.defaultBase ?? 0;
  if (type === 'range') return { min: min ?? 0, max: Math.max(min ?? 0, max ?? 100), step, base };
  return { min: min ?? -Infinity, max: max ?? Infinity, step, base };
}

/** The number of steps from the base; whole if it is within rounding error of that. */
export function stepsFromBase(value: number, base: number, step: number): number {
  const steps = (value - base) / step;
  return Math.abs(steps - Math.round(steps)) < 1e-7 ? Math.round(steps) : steps;
}

/** The allowed value that is nearest. */
export function nearestAllowed(value: number, { min, max, step, base }: Limits): number {
  const clamped = Math.min(Math.max(value, min), max);
  if (step === null) return clamped;
  const [least, most] = [Math.ceil(stepsFromBase(min, base, step)), Math.floor(stepsFromBase(max, base, step))];
  return least > most ? clamped : base + step * Math.min(Math.max(Math.round(stepsFromBase(clamped, base, step)), least), most);
}
