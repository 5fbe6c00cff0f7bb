import type { Easing } from '../computed/index.ts';
import type { Input } from './input.ts';
import { number, percentage, positiveInteger } from './numeric.ts';
import { formatNumber } from './tokens.ts';
import { orMapped, type ValueType } from './value-type.ts';

const bezier = (x1: number, y1: number, x2: number, y2: number): Easing => ({ type: 'cubic-bezier', x1, y1, x2, y2 });

function parseBezier(input: Input): Easing | undefined {
  const values = input.commaSeparated(number.parse);
  if (values?.length !== 4) return undefined;
  const [x1, y1, x2, y2] = values;
  return Math.min(x1, x2) < 0 || Math.max(x1, x2) > 1 ? undefined : bezier(x1, y1, x2, y2);
}

function parseSteps(input: Input): Easing | undefined {
  const count = positiveInteger.parse(input);
  const jump = input.delimiter(',') ? input.keyword('start', 'end', 'jump-start', 'jump-end', 'jump-none', 'jump-both') : 'end';
  if (count === undefined || jump === undefined || (jump === 'jump-none' && count < 2)) return undefined;
  return { type: 'steps', count, jump: jump === 'jump-start' ? 'start' : jump === 'jump-end' ? 'end' : jump };
}

function parseLinear(input: Input): Easing | undefined {
  const stops = input.commaSeparated((each) => {
    const [output, inputs = [null]] = each.anyOrder(number.parse, (rest) => rest.repeated(percentage.parse, 2)) ?? [];
    return output === undefined ? undefined : inputs.map((percent) => ({ output, percent }));
  });
  return stops !== undefined && stops.length > 1 ? { type: 'linear', points: stops.flat() } : undefined;
}

function serializeArguments(easing: Easing): string[] {
  if (easing.type === 'cubic-bezier') return [easing.x1, easing.y1, easing.x2, easing.y2].map(formatNumber);
  if (easing.type === 'steps') return easing.jump === 'end' ? [`${easing.count}`] : [`${easing.count}`, easing.jump];
  return easing.points.map(({ output, percent }) => formatNumber(output) + (percent === null ? '' : ` ${formatNumber(percent)}%`));
}

/** https://drafts.csswg.org/css-easing/#easing-functions */
export const easing: ValueType<Easing> = orMapped<Easing, Easing>({
  parse: (input) => {
    const step = input.keyword('step-start', 'step-end');
    if (step !== undefined) return { type: 'steps', count: 1, jump: step === 'step-start' ? 'start' : 'end' };
    return input.call('cubic-bezier', parseBezier) ?? input.call('steps', parseSteps) ?? input.call('linear', parseLinear);
  },
  serialize: (value) => `${value.type}(${serializeArguments(value).join(', ')})`,
}, {
  'linear': { type: 'linear', points: [{ output: 0, percent: 0 }, { output: 1, percent: 100 }] },
  'ease': bezier(0.25, 0.1, 0.25, 1),
  'ease-in': bezier(0.42, 0, 1, 1),
  'ease-out': bezier(0, 0, 0.58, 1),
  'ease-in-out': bezier(0.42, 0, 0.58, 1),
});
