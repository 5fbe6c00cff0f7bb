import type { LayoutHost } from '../core/layout-pass.ts';
import type { Box, InlineItem } from '../tree/box.ts';
import type { InlineContent, StyleLookup } from './content.ts';
import { withFirstLetter } from './first-letter.ts';
import { firstLineContainers, firstLineStyles, isFirstInFlow, pseudoOf, wrapItems } from './first-line.ts';
import { Opportunities } from './opportunities.ts';
import { isShapingCurrent, shapeContent } from './shaping.ts';

export interface BreakableContent {
  readonly content: InlineContent;
  readonly opportunities: Opportunities;
}

/** What a paragraph keeps between layouts. */
export interface Prepared extends BreakableContent {
  /** The same content in the styles of `::first-line`, with as many more pieces at its start as it has `wrappers`. */
  readonly firstLine: (BreakableContent & { readonly wrappers: number }) | null;
  /** The styles that others were derived from, for `::first-line` and `::first-letter`. */
  readonly derivedFrom: readonly unknown[];
  /** Whether its first line was that of its container, when it was last broken into lines. */
  isFirstContent: boolean;
}

const OWN_STYLE: StyleLookup = (box) => box.style;
const NOTHING: readonly never[] = [];

/** Whether a paragraph was laid out for an indent, a first line or a first letter that a change of its neighbours has given or taken. */
export function startsDifferently(paragraph: Box): boolean {
  const known = paragraph.prepared as Prepared | null;
  if (!known) return false;
  const isFirstContent = isFirstInFlow(paragraph);
  if (isFirstContent !== known.isFirstContent && paragraph.style.text.textIndent.length !== 0) return true;
  return known.derivedFrom.length > 0 || (isFirstContent && firstLineContainers(paragraph).length > 0);
}

export function prepare(box: Box, host: LayoutHost): Prepared {
  const isFirstContent = isFirstInFlow(box);
  const containers = isFirstContent ? firstLineContainers(box) : NOTHING;
  const derivedFrom = containers.length === 0 ? NOTHING : stylesBehind(box, containers);
  const known = box.prepared as Prepared | null;
  const isCurrent = known?.derivedFrom.length === derivedFrom.length && derivedFrom.every((style, at) => style === known.derivedFrom[at]);
  if (isCurrent && isShapingCurrent(known.content)) {
    known.isFirstContent = isFirstContent;
    return known;
  }

  const breakable = (items: readonly InlineItem[], styleOf: StyleLookup): BreakableContent => {
    const content = shapeContent(box, items, styleOf, host);
    return { content, opportunities: new Opportunities(content) };
  };
  if (box.rare.derivesStyles !== containers.length > 0) box.editRare().derivesStyles = containers.length > 0;
  const line = firstLineStyles(box, containers);
  const lineStyleOf: StyleLookup = line ? (inline) => line.styles.get(inline) ?? inline.style : OWN_STYLE;
  const letterOwner = containers.findLast((container) => pseudoOf(container, 'first-letter'))?.element;
  const items = letterOwner ? withFirstLetter(box, letterOwner, lineStyleOf) : box.items;
  const { content, opportunities } = breakable(items, OWN_STYLE);
  const firstLine = line && { ...breakable(wrapItems(items, line.wrappers), lineStyleOf), wrappers: line.wrappers.length };
  return (box.prepared = { content, opportunities, firstLine, derivedFrom, isFirstContent });
}

function stylesBehind(paragraph: Box, containers: readonly Box[]): unknown[] {
  return [
    paragraph.style,
    ...containers.flatMap((box) => [box.style, pseudoOf(box, 'first-line'), pseudoOf(box, 'first-letter')]),
    ...paragraph.items.flatMap((item) => (item.type === 'open' ? item.box.style : [])),
  ];
}
