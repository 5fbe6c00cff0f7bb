import { snap } from '../core/units.ts';

export function sum<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}

/** Hands out `amount` by weight, or evenly if nothing has any. The last item takes what rounding leaves. */
export function shareOut<Item>(
  amount: number, items: readonly Item[], weightOf: (item: Item) => number, give: (item: Item, share: number) => void,
): void {
  const total = sum(items, weightOf);
  let left = amount;
  items.forEach((item, index) => {
    const share = index === items.length - 1 ? left : snap(total > 0 ? (amount * weightOf(item)) / total : amount / items.length);
    left -= share;
    give(item, share);
  });
}

/** The first of the groups that has any members. */
export function firstFilled<Item>(...groups: (readonly Item[])[]): readonly Item[] {
  return groups.find((group) => group.length > 0) ?? [];
}
