import type { PseudoElement } from '../computed/index.ts';
import { GROUPS } from './property-table.ts';

/** By longhand id. A pattern is matched against `group.name`. */
function allowing(...patterns: readonly string[]): readonly boolean[] {
  const allowed = new RegExp(`^(?:${patterns.join('|')})`);
  return GROUPS.flatMap((group) => group.longhands.map(({ name }) => allowed.test(`${group.name}.${name}`)));
}

const TEXT_INK = 'ink.(?:color|text-|-webkit-text-|visibility)|decoration.text-|svg.(?:fill|stroke)';
const FIRST_LINE = `${TEXT_INK}|font|background|text.(?:line-height|text-transform|text-justify)|box.vertical-align|effects.opacity`;

/** What an author may set on a pseudo-element, where that is not everything: https://drafts.csswg.org/css-pseudo/ */
export const PSEUDO_PROPERTIES: ReadonlyMap<PseudoElement | null, readonly boolean[]> = new Map([
  ['first-line', allowing(FIRST_LINE)],
  ['first-letter', allowing(FIRST_LINE, 'border', 'spacing.(?:margin|padding)', 'box.float')],
  ['marker', allowing(
    'font', 'text.(?!text-align|text-indent)', 'ink', 'animation', 'generated.content', 'box.unicode-bidi', 'structure.quotes',
  )],
  ['selection', allowing(TEXT_INK, 'background.background-color', 'ink.caret-color')],
]);
