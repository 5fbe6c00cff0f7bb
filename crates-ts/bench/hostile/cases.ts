import type { LimitName } from '../../diagnostics/index.ts';
import type { PageOptions } from '../../node/index.ts';

/** A page far past one limit. */
export interface PastLimit {
  readonly limit: LimitName;
  page(): PageOptions;
}

/** A page within the limits, whose cost should be in line with its size. */
export interface Growth {
  readonly usual: number;
  page(size: number): PageOptions;
}

export const times = (count: number, make: (index: number) => string, separator = ''): string =>
  Array.from({ length: count }, (_, index) => make(index)).join(separator);
