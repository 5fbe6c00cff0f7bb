import { type ComputedStyle, Damage } from '../computed/index.ts';
import { type Group, GROUPS, groupsOfStyle, type GroupValues, INHERITED_GROUP_COUNT, type Longhand } from './property-table.ts';

/** Computed values are plain data. A value that holds a function also holds the text that stands for it. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return typeof a === 'function' || Object.is(a, b);
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let index = 0; index < a.length; index++) if (!sameValue(a[index], b[index])) return false;
    return true;
  }
  const left = a as GroupValues;
  const right = b as GroupValues;
  if (left.text !== right.text) return false;
  for (const key in left) if (!sameValue(left[key], right[key])) return false;
  for (const key in right) if (!(key in left)) return false;
  return true;
}

/** In the order of `Object.values`, which reads a whole group several times faster than names do. */
const FIELDS = GROUPS.map(({ initial, longhands }) => {
  const byField = new Map(longhands.map((longhand) => [longhand.field, longhand]));
  return Object.keys(initial).map((field) => byField.get(field)!);
});

export function sameGroup(a: object, b: object): boolean {
  return a === b || sameValue(Object.values(a), Object.values(b));
}

/** Those whose fields differ, derived ones too. */
export function changedFields(group: Group, a: object, b: object): Longhand[] {
  if (a === b) return [];
  const before = Object.values(a);
  const after = Object.values(b);
  return FIELDS[group.index].filter((_, index) => before[index] !== after[index] && !sameValue(before[index], after[index]));
}

export interface StyleDifference {
  /** `Damage.None` does not mean equal: `cursor` damages nothing. */
  readonly isEqual: boolean;
  readonly reachesChildren: boolean;
  readonly damage: Damage;
}

export function compareStyles(old: ComputedStyle, next: ComputedStyle): StyleDifference {
  const oldGroups = groupsOfStyle(old);
  const nextGroups = groupsOfStyle(next);
  let isEqual = true;
  let reachesChildren = Boolean(old.flex.justifyItems.legacy || next.flex.justifyItems.legacy)
    && !sameValue(old.flex.justifyItems, next.flex.justifyItems);
  let worst = Damage.None;
  for (let group = 0; group < GROUPS.length; group++) {
    if (oldGroups[group] === nextGroups[group]) continue;
    const before = Object.values(oldGroups[group]);
    const after = Object.values(nextGroups[group]);
    for (let index = 0; index < before.length; index++) {
      if (before[index] === after[index] || sameValue(before[index], after[index])) continue;
      const { damage } = FIELDS[group][index];
      isEqual = false;
      reachesChildren ||= group < INHERITED_GROUP_COUNT;
      worst = Math.max(worst, typeof damage === 'number' ? damage : damage(before[index], after[index], next));
    }
  }
  return { isEqual, reachesChildren, damage: worst };
}

export function diffStyles(old: ComputedStyle, next: ComputedStyle): Damage {
  return old === next ? Damage.None : compareStyles(old, next).damage;
}
