// Checks and converts what a program gives to `animate()`. https://drafts.csswg.org/web-animations-1/#processing-a-keyframes-argument
import type { CompositeOperation, EffectTiming, Keyframe, Keyframes } from '../../dom/index.ts';
import type { Easing } from '../computed/index.ts';
import { type Declaration, longhandsOf } from '../properties/index.ts';
import { Probe } from '../properties/surroundings.ts';
import { easing as easingType } from '../values/easing.ts';
import { Input, STANDARD_DIALECT } from '../values/input.ts';
import { parseTokens } from '../values/tokens.ts';
import { spreadEvenly } from './easing.ts';
import { type Timing, roundTime } from './timing.ts';
import type { WrittenKeyframe } from './tracks.ts';

export type DeclarationParser = (name: string, text: string) => readonly Declaration[];

const OWN_MEMBERS = new Set(['offset', 'easing', 'composite', 'computedOffset']);

function parseEasing(text: unknown): Easing {
  const easing = new Input(parseTokens(String(text)) ?? [], STANDARD_DIALECT, new Probe()).whole(easingType.parse);
  if (!easing) throw new TypeError(`"${String(text)}" is not an easing function`);
  return easing;
}

function oneOf<Word extends string>(name: string, value: unknown, ...words: Word[]): Word {
  if (words.includes(value as Word)) return value as Word;
  throw new TypeError(`${name} must be one of ${words.join(', ')}, not ${String(value)}`);
}

export const checkedComposite = (value: unknown): CompositeOperation => oneOf('composite', value, 'replace', 'add', 'accumulate');

function numberFrom(name: string, value: unknown, least: number, mayBeInfinite: boolean): number {
  const number = Number(value);
  if (number >= least && (mayBeInfinite || Number.isFinite(number))) return number;
  throw new TypeError(`${name} must be a ${mayBeInfinite ? '' : 'finite '}number${least === 0 ? ' from 0 up' : ''}, not ${String(value)}`);
}

/** Only the members that were given. */
export function parseTiming(input: EffectTiming): Partial<Timing> {
  const readers: { [Name in keyof Timing]: (value: unknown) => Timing[Name] } = {
    delay: (value) => roundTime(numberFrom('delay', value, -Infinity, false)),
    endDelay: (value) => roundTime(numberFrom('endDelay', value, -Infinity, false)),
    duration: (value) => (value === 'auto' ? 0 : roundTime(numberFrom('duration', value, 0, true))),
    iterations: (value) => numberFrom('iterations', value, 0, true),
    iterationStart: (value) => numberFrom('iterationStart', value, 0, false),
    direction: (value) => oneOf('direction', value, 'normal', 'reverse', 'alternate', 'alternate-reverse'),
    fill: (value) => oneOf('fill', value, 'none', 'forwards', 'backwards', 'both', 'auto'),
    easing: parseEasing,
  };
  const names = (Object.keys(readers) as (keyof Timing)[]).filter((name) => input[name] !== undefined);
  return Object.fromEntries(names.map((name) => [name, readers[name](input[name])]));
}

export function cssName(member: string): string {
  if (member.startsWith('--')) return member;
  return member === 'cssFloat' ? 'float' : member.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function memberName(name: string): string {
  if (name.startsWith('--')) return name;
  return name === 'float' ? 'cssFloat' : name.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());
}

/** Turns `{ opacity: [0, 1] }` into a list of keyframes. */
function transpose(input: Readonly<Record<string, unknown>>): Keyframe[] {
  const listOf = (value: unknown): unknown[] => (value === undefined ? [] : [value].flat());
  const byOffset = new Map<number, Record<string, unknown>>();
  for (const [member, given] of Object.entries(input)) {
    const values = OWN_MEMBERS.has(member) ? [] : listOf(given);
    values.forEach((value, index) => {
      const offset = values.length === 1 ? 1 : index / (values.length - 1);
      byOffset.set(offset, { ...byOffset.get(offset), [member]: value });
    });
  }
  const [offsets, easings, composites] = [input.offset, input.easing, input.composite].map(listOf);
  return [...byOffset].sort(([a], [b]) => a - b).map(([offset, values], index) => ({
    ...values,
    offset: offsets.length > 0 ? offsets[index] : offset,
    easing: easings[index % easings.length],
    composite: composites[index % composites.length],
  }) as Keyframe);
}

function offsetsOf(frames: readonly Keyframe[]): number[] {
  let largest = 0;
  return spreadEvenly(frames.map(({ offset }, index) => {
    if (offset === null || offset === undefined) return index === frames.length - 1 ? 1 : index === 0 ? 0 : null;
    if (!(offset >= largest && offset <= 1)) throw new TypeError(`offsets must rise from 0 to 1, and ${offset} does not`);
    return (largest = Number(offset));
  }));
}

export function parseKeyframes(input: Keyframes, parse: DeclarationParser): WrittenKeyframe[] {
  if (input === null || input === undefined) return [];
  if (typeof input !== 'object') throw new TypeError(`keyframes must be a list or an object, not ${String(input)}`);
  const frames = Symbol.iterator in input ? [...input] : transpose(input);
  const offsets = offsetsOf(frames);
  return frames.map((frame, index) => {
    const members = Object.keys(frame).filter((member) => !OWN_MEMBERS.has(member) && frame[member] !== undefined);
    // A longhand wins over its shorthand, whichever was written first.
    members.sort((a, b) => longhandsOf(cssName(b)).length - longhandsOf(cssName(a)).length);
    return {
      offset: offsets[index],
      easing: frame.easing === undefined ? null : parseEasing(frame.easing),
      composite: (frame.composite ?? 'auto') === 'auto' ? null : checkedComposite(frame.composite),
      declarations: members.flatMap((member) => parse(cssName(member), String(frame[member]))),
    };
  });
}
