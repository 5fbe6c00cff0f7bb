import type { Element } from '../../dom/index.ts';
import { type ComputedStyle, depthOf } from '../../style/index.ts';
import type { LayoutHost } from '../core/layout-pass.ts';
import { isWidgetElement } from './box-roles.ts';

const TABLE_ELEMENTS = new Set(['table', 'caption', 'colgroup', 'col', 'thead', 'tbody', 'tfoot', 'tr', 'td', 'th']);

/** Layout and paint recurse. An element that is nested too deeply for a box of its own still shows its content. */
export function withinNestingLimit(element: Element, style: ComputedStyle | null, host: LayoutHost): ComputedStyle | null {
  const depth = depthOf(element);
  const { boxDepth } = host.diagnostics.limits;
  // An element that is only displayed as a table or a part of one may come with three anonymous boxes.
  if (!style || 2 * depth <= boxDepth || style.box.display === 'none') return style;
  if (depth <= boxDepth && (!style.box.display.includes('table') || TABLE_ELEMENTS.has(element.localName))) return style;
  if (host.isReplaced(element) || element.localName === 'br' || (isWidgetElement(element) && element.localName !== 'button')) return style;
  host.diagnostics.reportExcess('boxDepth', 'the nesting of elements, which counts double for those with a table display,');
  return { ...style, box: { ...style.box, display: 'contents' } };
}
