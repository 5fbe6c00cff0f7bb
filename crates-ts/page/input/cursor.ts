import { type Element, flatAncestors } from '../../dom/index.ts';
import { pseudoStyleOf, styleOf } from '../../style/index.ts';
import type { Found } from './hit-finder.ts';

/** The keyword of the cursor, with `auto` resolved. https://drafts.csswg.org/css-ui/#cursor */
export function cursorAt(found: Found | null, holder: Element | null): string {
  if (holder) return styleOf(holder)?.ink.cursor.replace(/^auto$/, 'default') ?? 'default';
  if (!found || found.hit.scrollbar) return 'default';
  const { element, hit: { spot: { fragment } } } = found;
  const { pseudo } = fragment.box;
  const cursor = ((pseudo && pseudoStyleOf(element, pseudo)) ?? styleOf(element))?.ink.cursor ?? 'default';
  if (cursor !== 'auto') return cursor;
  const ancestors = flatAncestors(element);
  const editable = ancestors.find((each) => each.hasAttribute('contenteditable'))?.getAttribute('contenteditable') ?? 'false';
  if (editable.toLowerCase() !== 'false') return 'text';
  const selection = ancestors.map((each) => styleOf(each)?.box.userSelect).find((value) => value !== 'auto');
  return fragment.type === 'text' && selection !== 'none' ? 'text' : 'default';
}
