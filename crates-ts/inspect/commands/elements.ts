import { z } from 'zod';
import { RinchError } from '../../diagnostics/index.ts';
import { type Document, type Element, describeNode } from '../../dom/index.ts';
import type { Rect } from '../../geometry/index.ts';
import type { CommandContext } from './command.ts';
import { clip } from './paging.ts';

export const SELECTOR = z.string().min(1).max(2000);
export const ELEMENT_CHOICE = {
  selector: SELECTOR.optional().describe('A CSS selector; its first match is taken'),
  ref: z.int().min(1).optional().describe('In place of a selector: the ref of an element in an earlier reply'),
};
export const BOX = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });
export const ELEMENT = z.object({ ref: z.int(), element: z.string() });

export interface ElementChoice {
  readonly selector?: string;
  readonly ref?: number;
}

/** Numbers by which a client names elements. They keep no element alive. */
export class ElementRefs {
  private readonly numbers = new WeakMap<Element, number>();
  private readonly elements = new Map<number, WeakRef<Element>>();
  private readonly collected = new FinalizationRegistry<number>((ref) => this.elements.delete(ref));
  private count = 0;

  of(element: Element): number {
    const known = this.numbers.get(element);
    if (known) return known;
    const ref = ++this.count;
    this.numbers.set(element, ref);
    this.elements.set(ref, new WeakRef(element));
    this.collected.register(element, ref);
    return ref;
  }

  identify(element: Element): z.infer<typeof ELEMENT> {
    return { ref: this.of(element), element: labelOf(element) };
  }

  find(ref: number): Element {
    const element = this.elements.get(ref)?.deref();
    if (element?.isConnected) return element;
    const fault = ref > this.count ? `no element has the ref ${ref}` : `the element with the ref ${ref} has left the document`;
    throw new RinchError('no-match', `${fault}: get a new ref from snapshot, dom_tree or query_selector`);
  }
}

export const labelOf = (element: Element): string => clip(describeNode(element));

export function queryAll(document: Document, selector: string): Element[] {
  try {
    return [...document.querySelectorAll(selector)];
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    throw new RinchError('invalid-selector', `${error.message}: use CSS, or find an element by its text in snapshot and pass its ref`);
  }
}

/** Null if the caller chose none. */
export function chosenElement({ page, refs }: CommandContext, { selector, ref }: ElementChoice): Element | null {
  if (selector !== undefined && ref !== undefined) throw new RinchError('invalid-argument', 'give selector or ref, not both');
  if (selector === undefined) return ref === undefined ? null : refs.find(ref);
  const [element] = queryAll(page.document, selector);
  if (!element) throw new RinchError('no-match', `no element matches ${selector}: snapshot and dom_tree show what there is`);
  return element;
}

export function requiredElement(context: CommandContext, choice: ElementChoice): Element {
  const element = chosenElement(context, choice);
  if (!element) throw new RinchError('invalid-argument', 'name an element with selector or ref');
  return element;
}

export function elementOrBody(context: CommandContext, choice: ElementChoice): Element {
  const { body, documentElement } = context.page.document;
  const element: Element | null = chosenElement(context, choice) ?? body ?? documentElement;
  if (!element) throw new RinchError('no-match', 'the document has no elements');
  return element;
}

export const rounded = (length: number): number => Math.round(length * 100) / 100 + 0;

export function roundedRect({ x, y, width, height }: Rect): Rect {
  return { x: rounded(x), y: rounded(y), width: rounded(width), height: rounded(height) };
}

/** Its border box in the viewport, if it has one. */
export function boxOf(element: Element): Rect | undefined {
  return element.getClientRects().length > 0 ? roundedRect(element.getBoundingClientRect()) : undefined;
}

export const formatBox = ({ x, y, width, height }: Rect): string => `${x},${y} ${width}x${height}`;

/** The parts of an element that can be seen. It throws if there are none. */
export function visibleParts({ page, refs }: CommandContext, element: Element): Rect[] {
  const parts = page.inspector.visibleRects(element);
  if (parts.length > 0 && page.document.services.isShown(element)) return parts;
  const box = boxOf(element);
  const [name, ref] = [labelOf(element), refs.of(element)];
  if (box && box.width > 0 && box.height > 0 && parts.length === 0) {
    throw new RinchError('out-of-view', `${name} is out of view, at ${formatBox(box)}: call scroll with ref: ${ref} to bring it in`);
  }
  throw new RinchError('no-box', `${name} is hidden or has no size: get_computed_styles with ref: ${ref} says why`);
}
