/** Adjoining vertical margins, collapsed: the largest and the most negative. */
export interface MarginStrut {
  readonly positive: number;
  readonly negative: number;
}

export const NO_MARGINS: MarginStrut = { positive: 0, negative: 0 };

export function addMargin(strut: MarginStrut, margin: number): MarginStrut {
  if (margin > strut.positive) return { positive: margin, negative: strut.negative };
  return margin < strut.negative ? { positive: strut.positive, negative: margin } : strut;
}

export function joinStruts(a: MarginStrut, b: MarginStrut): MarginStrut {
  return a === NO_MARGINS ? b : addMargin(addMargin(a, b.positive), b.negative);
}

export function strutSize({ positive, negative }: MarginStrut): number {
  return positive + negative;
}

export function sameStrut(a: MarginStrut, b: MarginStrut): boolean {
  return a.positive === b.positive && a.negative === b.negative;
}
