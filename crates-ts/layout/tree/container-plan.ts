import { isInnerTablePart } from './box-roles.ts';
import type { Box, BoxKind } from './box.ts';
import { type AnonymousPlan, type Content, type Plan, collapsesAway, isWhiteSpace, planAnonymous, planParagraph } from './content.ts';
import { FlowPlanner } from './flow-plan.ts';

/** Makes the anonymous table around table parts inside an inline box. A paragraph's items must be real boxes. */
export type InlineTableMaker = (plan: AnonymousPlan, inline: Box) => Box;

const isCaption = ({ kind, style }: Box): boolean => kind === 'block' && style.box.display === 'table-caption';
const isTablePart = (box: Box): boolean => isInnerTablePart(box) || isCaption(box);
export const isTableChild = (box: Box): boolean => isTablePart(box) && box.kind !== 'table-row' && box.kind !== 'table-cell';

/** The children that a container of this kind has for its content. https://drafts.csswg.org/css-tables/#fixup-algorithm */
export function planChildren(kind: BoxKind, contents: readonly Content[], makeInlineTable: InlineTableMaker): Plan[] {
  if (contents.length === 0) return [];
  const wrapIn = (wrapper: BoxKind, display: AnonymousPlan['display']) => (strays: Content[]): Plan =>
    planAnonymous(wrapper, display, planChildren(wrapper, strays, makeInlineTable));
  switch (kind) {
    case 'flex':
    case 'grid':
      return wrapStrays(contents, (box) => !isTablePart(box), wrapIn('block', 'block'));
    case 'table':
      return wrapStrays(contents, isTableChild, wrapIn('table-section', 'table-row-group'));
    case 'table-section':
      return wrapStrays(contents, (box) => box.kind === 'table-row', wrapIn('table-row', 'table-row'));
    case 'table-row':
      return wrapStrays(contents, (box) => box.kind === 'table-cell', wrapIn('table-cell', 'table-cell'));
    case 'table-column-group':
      return contents.flatMap((content) => (content.type === 'box' && content.box.kind === 'table-column' ? [content.box] : []));
    default: {
      const [only] = contents;
      if (contents.length === 1 && only.type === 'text' && only.whiteSpace === 'collapse' && !only.carrier) {
        return collapsesAway(only) ? [] : [planParagraph([{ type: 'text', text: only.text, node: only.node }])];
      }
      const planner = new FlowPlanner();
      addToFlow(planner, contents, null, makeInlineTable);
      return planner.finish();
    }
  }
}

/** Keeps the boxes that belong, and wraps each stretch between them that is more than white space. */
function wrapStrays(contents: readonly Content[], belongs: (box: Box) => boolean, wrap: (strays: Content[]) => Plan): Plan[] {
  const plans: Plan[] = [];
  let strays: Content[] = [];
  const flush = (): void => {
    if (strays.length === 0) return;
    if (!strays.every(isWhiteSpace)) plans.push(wrap(strays));
    strays = [];
  };
  for (const content of contents) {
    if (content.type === 'box' && belongs(content.box)) {
      flush();
      plans.push(content.box);
    } else strays.push(content);
  }
  flush();
  return plans;
}

function addToFlow(planner: FlowPlanner, contents: readonly Content[], inline: Box | null, makeInlineTable: InlineTableMaker): void {
  for (let index = 0; index < contents.length; index++) {
    const content = contents[index];
    if (content.type === 'inline') {
      planner.open(content.box);
      addToFlow(planner, content.children, content.box, makeInlineTable);
      planner.close(content.box);
    } else if (content.type === 'box' && isTablePart(content.box)) {
      const last = lastAdjoiningTablePart(contents, index);
      const children = planChildren('table', contents.slice(index, last + 1), makeInlineTable);
      if (inline) planner.addAtomic(makeInlineTable(planAnonymous('table', 'inline-table', children), inline));
      else planner.addBlock(planAnonymous('table', 'table', children));
      index = last;
    } else planner.add(content);
  }
}

function lastAdjoiningTablePart(contents: readonly Content[], first: number): number {
  let last = first;
  for (let index = first + 1; index < contents.length; index++) {
    const content = contents[index];
    if (content.type === 'box' && isTablePart(content.box)) last = index;
    else if (!isWhiteSpace(content)) break;
  }
  return last;
}
