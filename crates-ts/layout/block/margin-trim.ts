import type { LayoutPass } from '../core/layout-pass.ts';
import { type MarginStrut, NO_MARGINS, addMargin } from '../core/margin-strut.ts';
import type { Box } from '../tree/box.ts';

/** Which of its children's margins a container drops at one of its edges. */
export type MarginTrim = 'none' | 'quirky' | 'all';

/** https://drafts.csswg.org/css-box-4/#margin-trim and https://html.spec.whatwg.org/#margin-collapsing-quirks */
export function marginTrimOf(box: Box, edge: 'block-start' | 'block-end', pass: LayoutPass): MarginTrim {
  const { marginTrim } = box.style.box;
  if (marginTrim.length > 0 && (marginTrim.includes(edge) || marginTrim.includes('block'))) return 'all';
  return pass.host.mode === 'quirks' && (box.kind === 'table-cell' || box.principalElement?.localName === 'body') ? 'quirky' : 'none';
}

export function trimMargins(margins: MarginStrut, trim: MarginTrim): MarginStrut {
  if (trim === 'none') return margins;
  return trim === 'all' ? NO_MARGINS : addMargin(addMargin(NO_MARGINS, margins.firm), margins.negative);
}
