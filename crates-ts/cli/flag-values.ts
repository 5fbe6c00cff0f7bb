import { InvalidArgumentError, Option } from 'commander';
import { type Limits, limitsWith, messageOf } from '../diagnostics/index.ts';

export function positiveNumber(text: string): number {
  if (!Number.isFinite(Number(text)) || Number(text) <= 0) throw new InvalidArgumentError('It must be a number above 0.');
  return Number(text);
}

export function positiveInteger(text: string): number {
  if (!Number.isInteger(Number(text)) || Number(text) <= 0) throw new InvalidArgumentError('It must be a whole number above 0.');
  return Number(text);
}

function withLimit(text: string, earlier: Partial<Limits> = {}): Partial<Limits> {
  const [, name, value] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError('Write it as name=value, as in pageBytes=1000000.');
  const limits = { ...earlier, [name]: Number(value) };
  try {
    limitsWith(limits);
  } catch (error) {
    throw new InvalidArgumentError(`${messageOf(error).replace(/^./, (first) => first.toUpperCase())}.`);
  }
  return limits;
}

export function limitOption(): Option {
  return new Option('--limit <name=value>', 'change a limit on what a page may ask for (docs/limits.md); may be repeated')
    .argParser(withLimit);
}
