import type { LayoutHost } from '../core/layout-pass.ts';
import type { Box, InlineItem } from '../tree/box.ts';
import { type InlineContent, OWN_STYLE, type StyleLookup } from './content.ts';
import { withFirstLetter } from './first-letter.ts';
import { firstLineContainers, firstLineStyles, isFirstInFlow, pseudoOf, wrapItems } from './first-line.ts';
import { Opportunities } from './opportunities.ts';
import { PlainText } from './plain-text.ts';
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

const NOTHING: readonly never[] = [];

/** Whether a paragraph was laid out for an indent, a first line or a first letter that a change of its neighbours has given or taken. */
export function startsDifferently(paragraph: Box): boolean {
  if (!paragraph.prepared) return false;
  const known = knownContentOf(paragraph);
  const isFirstContent = isFirstInFlow(paragraph);
  if (isFirstContent !== known?.isFirstContent && paragraph.style.text.textIndent.length !== 0) return true;
  return (known !== null && known.derivedFrom.length > 0) || (isFirstContent && firstLineContainers(paragraph).length > 0);
}

function knownContentOf({ prepared }: Box): Prepared | null {
  return prepared instanceof PlainText ? prepared.breakable : (prepared as Prepared | null);
}

/** The paragraph's shaped text, if it is plain. */
export function plainTextOf(box: Box, host: LayoutHost): PlainText | null {
  const known = box.prepared as PlainText | Prepared | null;
  if (known && !(known instanceof PlainText) && known.derivedFrom.length === 0) return null;
  if (isFirstInFlow(box) && firstLineContainers(box).length > 0) return null;
  if (known instanceof PlainText) return known;
  const plain = PlainText.shape(box, host);
  if (!plain) return null;
  if (box.rare.derivesStyles) box.editRare().derivesStyles = false;
  return (box.prepared = plain);
}

/** The paragraph's content, as the line breaker needs it. */
export function prepare(box: Box, host: LayoutHost): Prepared {
  const isFirstContent = isFirstInFlow(box);
  const plain = plainTextOf(box, host);
  if (!plain) return prepareItems(box, isFirstContent, host);
  if (!plain.breakable) {
    const content = plain.contentIn(box);
    plain.breakable = { content, opportunities: new Opportunities(content), firstLine: null, derivedFrom: NOTHING, isFirstContent };
  }
  plain.breakable.isFirstContent = isFirstContent;
  return plain.breakable;
}

function prepareItems(box: Box, isFirstContent: boolean, host: LayoutHost): Prepared {
  const containers = isFirstContent ? firstLineContainers(box) : NOTHING;
  const derivedFrom = containers.length === 0 ? NOTHING : stylesBehind(box, containers);
  const known = knownContentOf(box);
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
