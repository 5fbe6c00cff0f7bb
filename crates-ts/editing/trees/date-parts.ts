// The fields of date and time inputs, in the formats of US English.
import { type HTMLInputElement, parseFloatingPoint } from '../../dom/index.ts';
import { type Part, part } from './part.ts';

const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const LATEST_YEAR = '275760';
const NARROW_SPACE = '\u202f';

/** `samples` are the texts that the control leaves room for. */
function field(name: string, value: string | undefined, blank: string, samples: readonly string[]): Part {
  return part(`-webkit-datetime-edit-${name}-field`, [value ?? blank], { samples: [blank, ...samples].join(' ') }, 'span');
}

function literal(text: string): Part {
  return part('-webkit-datetime-edit-text', [text]);
}

function yearField(input: HTMLInputElement, year: string | undefined, blank: string): Part {
  return field('year', year, blank, [/^\d{4}-/.test(input.max) ? '9999' : LATEST_YEAR]);
}

function dateFields(input: HTMLInputElement): Part[] {
  const [, year, month, day] = /^(\d+)-(\d+)-(\d+)/.exec(input.value) ?? [];
  return [field('month', month, 'mm', ['12']), literal('/'), field('day', day, 'dd', ['31']), literal('/'), yearField(input, year, 'yyyy')];
}

function timeFields(input: HTMLInputElement): Part[] {
  const [, hour, minute, second, fraction] = /(\d+):(\d+)(?::(\d+)(?:\.(\d+))?)?$/.exec(input.value) ?? [];
  const step = parseFloatingPoint(input.step) || 60;
  const hasMilliseconds = Number(fraction) > 0 || step % 1 !== 0;
  const hasSeconds = Number(second) > 0 || step % 60 !== 0 || hasMilliseconds;
  return [
    field('hour', hour && String(Number(hour) % 12 || 12).padStart(2, '0'), '--', ['12']),
    literal(':'),
    field('minute', minute, '--', ['59']),
    ...(hasSeconds ? [literal(':'), field('second', hour && (second ?? '00'), '--', ['59'])] : []),
    ...(hasMilliseconds ? [literal('.'), field('millisecond', hour && (fraction ?? '').padEnd(3, '0'), '---', ['999'])] : []),
    literal(NARROW_SPACE),
    field('ampm', hour && (Number(hour) < 12 ? 'AM' : 'PM'), '--', ['AM', 'PM']),
  ];
}

function fieldsOf(input: HTMLInputElement): Part[] {
  const [, year, period] = /^(\d+)-W?(\d+)$/.exec(input.value) ?? [];
  switch (input.type) {
    case 'date': return dateFields(input);
    case 'time': return timeFields(input);
    case 'month': return [field('month', MONTHS[Number(period) - 1], '---------', MONTHS), literal(' '), yearField(input, year, '----')];
    case 'week': return [literal('Week '), field('week', period, '--', ['53']), literal(', '), yearField(input, year, '----')];
    default: return [...dateFields(input), literal(', '), ...timeFields(input)];
  }
}

export function dateParts(input: HTMLInputElement): Part[] {
  const edit = part('-webkit-datetime-edit', [part('-webkit-datetime-edit-fields-wrapper', fieldsOf(input))]);
  return [part('-webkit-internal-datetime-container', [edit, part('-webkit-calendar-picker-indicator')])];
}
