import type { LayoutAlgorithm } from '../core/layout-pass.ts';
import { ParagraphLayout } from './paragraph-layout.ts';
import { paragraphWidths } from './paragraph-widths.ts';

export { type DecoratingBox, InlineDetails, TextDetails } from './details.ts';
export { isInFlow, leadingParagraph } from './first-line.ts';
export { startsDifferently } from './prepare.ts';
export { usedLineHeight } from './vertical-alignment.ts';

export const paragraphAlgorithm: LayoutAlgorithm = {
  layout: (box, space, pass) => new ParagraphLayout(box, space, pass).run(),
  contentWidths: paragraphWidths,
};
