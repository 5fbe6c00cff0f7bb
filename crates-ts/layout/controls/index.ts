import type { LayoutAlgorithm } from '../core/layout-pass.ts';
import type { Box } from '../tree/box.ts';

export function controlAlgorithmOf(_box: Box): LayoutAlgorithm | null {
  return null;
}
