import type { ComputedStyle } from '../computed/index.ts';
import { CURRENT_COLOR } from '../values/color.ts';
import { canonicalName } from './property-names.ts';
import { type Target, TARGETS, valueIn } from './property-table.ts';
import { SHORTHANDS } from './shorthand-table.ts';

function serializeLonghand(style: ComputedStyle, target: Target): string {
  const longhand = target[style.text.direction];
  const value = valueIn(style, longhand);
  return longhand.field === 'caretColor' && value === 'auto' ? style.ink.color.text : longhand.type.serialize(value, style);
}

/** As `getComputedStyle` gives it, but for the values that need a box. '' for an unknown name. */
export function serializeComputed(style: ComputedStyle, writtenName: string): string {
  const name = canonicalName(writtenName);
  const target = TARGETS.get(name);
  if (target !== undefined) return serializeLonghand(style, target);
  const shorthand = SHORTHANDS.get(name);
  const hidesColor = name === 'text-decoration' && style.decoration.textDecorationColor === CURRENT_COLOR;
  return shorthand?.join(shorthand.targets.map((each) =>
    (hidesColor && each.name === 'text-decoration-color' ? CURRENT_COLOR.text : serializeLonghand(style, each)))) ?? '';
}
