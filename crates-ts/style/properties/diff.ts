import { type ComputedStyle, Damage } from '../computed/index.ts';
import { type Group, GROUPS, groupsOfStyle, type GroupValues, INHERITED_GROUP_COUNT } from './property-table.ts';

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

export function sameGroup(group: Group, a: GroupValues, b: GroupValues): boolean {
  if (a === b) return true;
  for (const { field } of group.longhands) if (!sameValue(a[field], b[field])) return false;
  return true;
}

function firstGroupsEqual(a: ComputedStyle, b: ComputedStyle, count: number): boolean {
  if (a === b) return true;
  const left = groupsOfStyle(a);
  const right = groupsOfStyle(b);
  for (let index = 0; index < count; index++) if (!sameGroup(GROUPS[index], left[index], right[index])) return false;
  return true;
}

/** `Damage.None` does not mean equal: `cursor` damages nothing. */
export const stylesEqual = (a: ComputedStyle, b: ComputedStyle): boolean => firstGroupsEqual(a, b, GROUPS.length);

export function inheritedStylesEqual(a: ComputedStyle, b: ComputedStyle): boolean {
  const passesOnAlignment = a.flex.justifyItems.legacy || b.flex.justifyItems.legacy;
  return firstGroupsEqual(a, b, INHERITED_GROUP_COUNT) && (!passesOnAlignment || sameValue(a.flex.justifyItems, b.flex.justifyItems));
}

export function diffStyles(old: ComputedStyle, next: ComputedStyle): Damage {
  let worst = Damage.None;
  if (old === next) return worst;
  const oldGroups = groupsOfStyle(old);
  const nextGroups = groupsOfStyle(next);
  for (let index = 0; index < GROUPS.length; index++) {
    const before = oldGroups[index];
    const after = nextGroups[index];
    if (before === after) continue;
    for (const { field, damage } of GROUPS[index].longhands) {
      if ((typeof damage === 'number' && damage <= worst) || sameValue(before[field], after[field])) continue;
      worst = Math.max(worst, typeof damage === 'number' ? damage : damage(before[field], after[field], next));
    }
  }
  return worst;
}
