import type { LayoutAlgorithm } from '../core/layout-pass.ts';
import { ParagraphLayout } from './paragraph-layout.ts';
import { paragraphWidths } from './paragraph-widths.ts';
import { layoutPlainLine, plainTextWidths } from './plain-layout.ts';

export { type DecoratingBox, InlineDetails, TextDetails } from './details.ts';
export { isInFlow, leadingParagraph } from './first-line.ts';
export { startsDifferently } from './prepare.ts';
export { usedLineHeight } from './vertical-alignment.ts';

export const paragraphAlgorithm: LayoutAlgorithm = {
  layout: (box, space, pass) => layoutPlainLine(box, space, pass.host) ?? new ParagraphLayout(box, space, pass).run(),
  contentWidths: (box, height, pass) => plainTextWidths(box, pass.host) ?? paragraphWidths(box, height, pass),
};
