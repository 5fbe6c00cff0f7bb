import { isInnerTablePart } from './box-roles.ts';
import type { Box, BoxKind } from './box.ts';
import { type AnonymousPlan, type Content, type Plan, collapsesAway, isWhiteSpace, planAnonymous, planParagraph } from './content.ts';
import { FlowPlanner } from './flow-plan.ts';

/** Makes the anonymous table around table parts inside an inline box. A paragraph's items must be real boxes. */
export type InlineTableMaker = (plan: AnonymousPlan, inline: Box) => Box;

const isCaption = ({ kind, style }: Box): boolean => kind === 'block' && style.box.display === 'table-caption';
const isTablePart = (box: Box): boolean => isInnerTablePart(box) || isCaption(box);
export const isTableChild = (box: Box): boolean => isTablePart(box) && box.kind !== 'table-row' && box.kind !== 'table-cell';
const isItem = (box: Box): boolean => !isTablePart(box);
const isRow = ({ kind }: Box): boolean => kind === 'table-row';
const isCell = ({ kind }: Box): boolean => kind === 'table-cell';

type Wrapper = 'block' | 'table-section' | 'table-row' | 'table-cell';

/** The children that a container of this kind has for its content. https://drafts.csswg.org/css-tables/#fixup-algorithm */
export function planChildren(kind: BoxKind, contents: readonly Content[], makeInlineTable: InlineTableMaker): Plan[] {
  switch (kind) {
    case 'flex':
    case 'grid': return wrapStrays(contents, isItem, 'block', makeInlineTable);
    case 'table': return wrapStrays(contents, isTableChild, 'table-section', makeInlineTable);
    case 'table-section': return wrapStrays(contents, isRow, 'table-row', makeInlineTable);
    case 'table-row': return wrapStrays(contents, isCell, 'table-cell', makeInlineTable);
    case 'table-column-group':
      return contents.flatMap((content) => (content.type === 'box' && content.box.kind === 'table-column' ? [content.box] : []));
    default: return planFlow(contents, makeInlineTable);
  }
}

function planFlow(contents: readonly Content[], makeInlineTable: InlineTableMaker): Plan[] {
  if (contents.length === 0) return [];
  const only = contents[0];
  if (contents.length === 1 && only.type === 'text' && only.whiteSpace === 'collapse' && !only.carrier) {
    return collapsesAway(only) ? [] : [planParagraph([{ type: 'text', text: only.text, node: only.node }])];
  }
  const planner = new FlowPlanner();
  addToFlow(planner, contents, null, makeInlineTable);
  return planner.finish();
}

/** Keeps the boxes that belong, and wraps each stretch between them that is more than white space. */
function wrapStrays(
  contents: readonly Content[], belongs: (box: Box) => boolean, wrapper: Wrapper, makeInlineTable: InlineTableMaker,
): Plan[] {
  const plans: Plan[] = [];
  let firstStray = 0;
  for (let index = 0; index <= contents.length; index++) {
    const content = index < contents.length ? contents[index] : null;
    if (content && !(content.type === 'box' && belongs(content.box))) continue;
    const strays = index > firstStray ? contents.slice(firstStray, index) : null;
    if (strays && !strays.every(isWhiteSpace)) {
      const display = wrapper === 'table-section' ? 'table-row-group' : wrapper;
      plans.push(planAnonymous(wrapper, display, planChildren(wrapper, strays, makeInlineTable)));
    }
    if (content?.type === 'box') plans.push(content.box);
    firstStray = index + 1;
  }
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
