import { isInlineLevel, isOutOfFlow } from './box-roles.ts';
import type { Box, InlineItem } from './box.ts';
import { type Content, type Plan, type TextContent, collapsesAway, planAnonymous, planParagraph } from './content.ts';

export type FlowRole = 'block' | 'atomic' | 'float' | 'out-of-flow';

export function flowRoleOf({ style, principalElement: element }: Box): FlowRole {
  if (isOutOfFlow(style)) return 'out-of-flow';
  if (style.box.float !== 'none') return 'float';
  if (element?.localName === 'legend' && element.parentElement?.localName === 'fieldset') return 'block';
  return isInlineLevel(style) ? 'atomic' : 'block';
}

/** A float or a positioned block needs no line to sit on, unless one has already begun. */
export function standsWithoutLine(box: Box, role: FlowRole): boolean {
  return role === 'float' || (role === 'out-of-flow' && !box.style.box.wasInlineLevel);
}

const LINES = /[^\n]*\n|[^\n]+/g;

/**
 * Sorts a block container's content into blocks and paragraphs. A paragraph ends at each forced break, so that long
 * text is a wide container like any other. https://drafts.csswg.org/css2/#anonymous-block-level
 */
export class FlowPlanner {
  private readonly plans: Plan[] = [];
  private items: InlineItem[] | null = null;
  /** The paragraph has had its forced break, and takes only the ends of inline boxes. */
  private isBroken = false;
  private readonly openBoxes: Box[] = [];
  /** Where the next block goes, while nothing has come between it and the last. */
  private blockSiblings: Plan[] | null = null;

  add(content: Content): void {
    if (content.type === 'text') this.addText(content);
    else if (content.type === 'box') this.addBox(content.box);
    else if (content.type === 'break-opportunity') this.line().push({ type: content.type, box: content.box });
    else if (content.type === 'break') this.addBreak(content.box);
  }

  open(box: Box): void {
    this.line().push({ type: 'open', box, isSplit: false });
    this.openBoxes.push(box);
  }

  close(box: Box): void {
    (this.items ?? this.line()).push({ type: 'close', box, isSplit: false });
    this.openBoxes.pop();
  }

  addBlock(plan: Plan): void {
    this.endParagraph();
    this.blockSiblings ??= this.openBoxes.reduce((siblings, inline) => {
      const wrapper = planAnonymous('block', 'block', [], inline);
      siblings.push(wrapper);
      return wrapper.children;
    }, this.plans);
    this.blockSiblings.push(plan);
  }

  addAtomic(box: Box): void {
    this.line().push({ type: 'atomic', box });
  }

  finish(): Plan[] {
    this.endParagraph();
    return this.plans;
  }

  private addBox(box: Box): void {
    const role = flowRoleOf(box);
    const isBetweenLines = (this.items === null || this.isBroken) && this.openBoxes.length === 0;
    if (role === 'block' || (isBetweenLines && standsWithoutLine(box, role))) this.addBlock(box);
    else this.line().push({ type: role, box });
  }

  private addText(content: TextContent): void {
    if ((this.items === null || this.isBroken) && collapsesAway(content)) return;
    const { text, node, whiteSpace, carrier } = content;
    if (carrier) this.open(carrier);
    if (whiteSpace === 'collapse') this.line().push({ type: 'text', text, node });
    else {
      for (const part of text.match(LINES) ?? []) {
        this.line().push({ type: 'text', text: part, node });
        if (part.endsWith('\n')) this.breakParagraph();
      }
    }
    if (carrier) this.close(carrier);
  }

  private addBreak(box: Box): void {
    this.line().push({ type: 'break', box });
    this.breakParagraph();
  }

  /** A positioned inline box stays in one paragraph, which can then tell the containing block that it makes. */
  private breakParagraph(): void {
    this.isBroken = this.openBoxes.every(({ style }) => style.box.position === 'static');
  }

  /** The items of the paragraph that takes the next inline content. */
  private line(): InlineItem[] {
    if (this.isBroken) this.endParagraph();
    this.blockSiblings = null;
    return (this.items ??= this.openBoxes.map((box) => ({ type: 'open', box, isSplit: true })));
  }

  private endParagraph(): void {
    if (!this.items) return;
    for (const box of this.openBoxes.toReversed()) this.items.push({ type: 'close', box, isSplit: true });
    this.plans.push(planParagraph(this.items.slice()));
    this.items = null;
    this.isBroken = false;
  }
}
