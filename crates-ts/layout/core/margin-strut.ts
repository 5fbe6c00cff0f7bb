/** Adjoining vertical margins, collapsed: the largest and the most negative. */
export interface MarginStrut {
  readonly positive: number;
  readonly negative: number;
  /** The largest but for the default margins that quirks mode may drop. */
  readonly firm: number;
}

export const NO_MARGINS: MarginStrut = { positive: 0, negative: 0, firm: 0 };

export function addMargin(strut: MarginStrut, margin: number, isQuirky = false): MarginStrut {
  const { positive, negative, firm } = strut;
  if (margin < negative) return { positive, negative: margin, firm };
  if (margin <= (isQuirky ? positive : firm)) return strut;
  return { positive: Math.max(positive, margin), negative, firm: isQuirky ? firm : margin };
}

export function joinStruts(a: MarginStrut, b: MarginStrut): MarginStrut {
  return a === NO_MARGINS ? b : addMargin(addMargin(addMargin(a, b.firm), b.positive, true), b.negative);
}

export function strutSize({ positive, negative }: MarginStrut): number {
  return positive + negative;
}

export function sameStrut(a: MarginStrut, b: MarginStrut): boolean {
  return a.positive === b.positive && a.negative === b.negative && a.firm === b.firm;
}
