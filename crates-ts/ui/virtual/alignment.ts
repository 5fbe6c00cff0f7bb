import { refuseOption } from '../../diagnostics/index.ts';

const ALIGNMENTS = ['nearest', 'start', 'center', 'end'] as const;

/** As in `scrollIntoView`. */
export type Alignment = (typeof ALIGNMENTS)[number];

export function checkAlignment(align: Alignment): void {
  if (ALIGNMENTS.includes(align)) return;
  refuseOption(`align must be one of ${ALIGNMENTS.join(', ')}; not ${String(align)}`);
}

/** The scroll offset at which a port of size `port`, now at `current`, shows the stretch of `size` from `start`. */
export function offsetShowing(start: number, size: number, port: number, current: number, align: Alignment): number {
  const atEnd = start + size - port;
  if (align === 'nearest') return Math.min(start, Math.max(current, atEnd));
  return { start, center: (start + atEnd) / 2, end: atEnd }[align];
}
