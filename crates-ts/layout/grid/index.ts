import type { LayoutAlgorithm } from '../core/layout-pass.ts';
import { gridContentWidths, layoutGrid } from './grid-layout.ts';

export const gridAlgorithm: LayoutAlgorithm = { layout: layoutGrid, contentWidths: gridContentWidths };
