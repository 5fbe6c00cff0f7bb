import type { Element } from '../../dom/index.ts';
import { type ComputedStyle, depthOf } from '../../style/index.ts';
import type { LayoutHost } from '../core/layout-pass.ts';
import { isWidgetElement } from './box-roles.ts';

/** Layout and paint recurse. This many boxes of the costliest kind fit on Node's default stack with room to spare. */
const DEEPEST_BOX = 200;
/** An element that is only displayed as a table or a part of one may come with three anonymous boxes. */
const DEEPEST_TABLE_IMITATION = 100;
const TABLE_ELEMENTS = new Set(['table', 'caption', 'colgroup', 'col', 'thead', 'tbody', 'tfoot', 'tr', 'td', 'th']);

/** An element that is nested too deeply for a box of its own still shows its content. */
export function withinNestingLimit(element: Element, style: ComputedStyle | null, host: LayoutHost): ComputedStyle | null {
  const depth = depthOf(element);
  if (!style || depth <= DEEPEST_TABLE_IMITATION || style.box.display === 'none') return style;
  if (depth <= DEEPEST_BOX && (!style.box.display.includes('table') || TABLE_ELEMENTS.has(element.localName))) return style;
  if (host.isReplaced(element) || element.localName === 'br' || (isWidgetElement(element) && element.localName !== 'button')) return style;
  const limits = `${DEEPEST_BOX} deep, or ${DEEPEST_TABLE_IMITATION} with a table display`;
  host.diagnostics.report('nesting-too-deep', `elements nested over ${limits}, are shown as with display: contents`);
  return { ...style, box: { ...style.box, display: 'contents' } };
}
