import { blockAlgorithm } from '../block/index.ts';
import type { LayoutAlgorithm } from '../core/layout-pass.ts';

export const tableAlgorithm: LayoutAlgorithm = blockAlgorithm;
export const tableCellAlgorithm: LayoutAlgorithm = blockAlgorithm;
