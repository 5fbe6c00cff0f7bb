import type { LayoutAlgorithm } from '../core/layout-pass.ts';
import { layoutFlex } from './flex-layout.ts';
import { flexContentWidths } from './flex-widths.ts';

export const flexAlgorithm: LayoutAlgorithm = { layout: layoutFlex, contentWidths: flexContentWidths };
