import type { LayoutAlgorithm } from '../core/layout-pass.ts';
import { layoutBlock } from './block-layout.ts';
import { blockContentWidths } from './block-widths.ts';

export const blockAlgorithm: LayoutAlgorithm = { layout: layoutBlock, contentWidths: blockContentWidths };
