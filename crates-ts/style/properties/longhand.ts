import type { ComputedStyle, Damage } from '../computed/index.ts';
import type { ValueType } from '../values/value-type.ts';

/** How an animation moves between two values. `length` covers lists and pairs of lengths; `none` cannot be animated. */
export type Interpolation =
  | 'none' | 'discrete' | 'number' | 'integer' | 'length' | 'color' | 'shadow' | 'transform' | 'filter' | 'shape' | 'visibility';

/** For a property whose cost depends on the values. */
export type DamageRule<Value> = (old: Value, next: Value, style: ComputedStyle) => Damage;

/** A longhand's row in the table. Its name comes from its field's. With no interpolation given, it is discrete. */
export type Row<Value> = readonly [
  type: ValueType<Value>, initial: string, damage: Damage | DamageRule<Value>, interpolation?: Interpolation,
];

export type GroupRows<Group> = { readonly [Field in keyof Group]: Row<Group[Field]> };
