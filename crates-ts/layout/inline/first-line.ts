import { alphaOf } from '../../geometry/index.ts';
import { type ComputedStyle, inheritFrom, pseudoStyleOf, usedColor } from '../../style/index.ts';
import { isOutOfFlow } from '../tree/box-roles.ts';
import { Box, type InlineItem } from '../tree/box.ts';
import { isListed } from '../tree/child-list.ts';

export interface FirstLineStyles {
  /** For the paragraph and its inline boxes. */
  readonly styles: Map<Box, ComputedStyle>;
  /** An inline box around the whole line for each `::first-line` that has a background or is translucent, outermost first. */
  readonly wrappers: readonly Box[];
}

const NO_BOXES: readonly Box[] = [];

export function pseudoOf({ principalElement }: Box, pseudo: 'first-line' | 'first-letter'): ComputedStyle | null {
  return principalElement && pseudoStyleOf(principalElement, pseudo);
}

export function isInFlow({ style }: Box): boolean {
  return !isOutOfFlow(style) && style.box.float === 'none';
}

export function isFirstInFlow(box: Box): boolean {
  if (!isListed(box) || !isInFlow(box)) return false;
  const { children } = box.parent as Box;
  let before = children.before(box);
  while (before && !isInFlow(before)) before = children.before(before);
  return before === null;
}

/** The paragraph with the first line of this box or those after it. */
export function leadingParagraph(start: Box | null): Box | null {
  let box = start;
  while (box && box.kind !== 'paragraph') {
    if (!isInFlow(box)) box = (box.parent as Box).children.after(box);
    else box = box.kind === 'block' ? box.children.first : null;
  }
  return box;
}

/**
 * The containers whose first line is that of a paragraph which starts its own, from the outermost that styles it.
 * https://drafts.csswg.org/css-pseudo/#first-formatted-line
 */
export function firstLineContainers(paragraph: Box): readonly Box[] {
  let outermost: Box | null = null;
  for (let box = paragraph.parent as Box; ; box = box.parent) {
    if (pseudoOf(box, 'first-line') || pseudoOf(box, 'first-letter')) outermost = box;
    if (box.kind !== 'block' || (box.parent?.kind !== 'block' && box.parent?.kind !== 'table-cell') || !isFirstInFlow(box)) break;
  }
  if (!outermost) return NO_BOXES;
  const containers = [paragraph.parent as Box];
  while (containers[0] !== outermost) containers.unshift(containers[0].parent as Box);
  return containers;
}

function withInherited(own: ComputedStyle, { font, text, ink }: ComputedStyle): ComputedStyle {
  return { ...own, font, text, ink };
}

/** Only inherited properties come through a `::first-line`. https://drafts.csswg.org/css-pseudo/#first-line-inheritance */
function styleUnder({ element, pseudo, style }: Box, parent: ComputedStyle): ComputedStyle {
  return withInherited(style, element ? inheritFrom(element, pseudo, parent) : parent);
}

/** Null if none of the containers has a `::first-line`. */
export function firstLineStyles(paragraph: Box, containers: readonly Box[]): FirstLineStyles | null {
  const wrappers: Box[] = [];
  // Each stands inside the innermost block, in order, as the spec's fictional tags do.
  const own = (paragraph.parent as Box).style;
  let inherited = own;
  for (const container of containers) {
    if (!container.element || !pseudoOf(container, 'first-line')) continue;
    inherited = inheritFrom(container.element, 'first-line', inherited);
    const style = { ...inherited, box: { ...inherited.box, verticalAlign: 'baseline' } } as const;
    if (drawsBox(style)) wrappers.push(new Box('inline', style, container.element, 'first-line'));
  }
  if (inherited === own) return null;

  const open = [withInherited(paragraph.style, inherited)];
  const styles = new Map([[paragraph, open[0]]]);
  for (const item of paragraph.items) {
    if (item.type === 'close') open.pop();
    if (item.type !== 'open') continue;
    const style = styleUnder(item.box, open[open.length - 1]);
    styles.set(item.box, style);
    open.push(style);
  }
  return { styles, wrappers };
}

function drawsBox(style: ComputedStyle): boolean {
  const { backgroundColor, backgroundImage } = style.background;
  return alphaOf(usedColor(backgroundColor, style)) > 0 || backgroundImage.some((image) => image !== null) || style.effects.opacity < 1;
}

export function wrapItems(items: readonly InlineItem[], wrappers: readonly Box[]): readonly InlineItem[] {
  const edges = (type: 'open' | 'close'): InlineItem[] => wrappers.map((box) => ({ type, box, isSplit: true }));
  return [...edges('open'), ...items, ...edges('close').reverse()];
}
