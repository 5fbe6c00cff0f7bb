import type { Element } from '../../dom/index.ts';
import { Combinator, type Compound, SimpleKind } from './selector.ts';

const SLOTS = 4096;
const MOST_SLOTS_PER_SELECTOR = 4;
const NO_SLOTS: readonly number[] = [];

const isHashed = (kind: SimpleKind): boolean =>
  kind === SimpleKind.Class || kind === SimpleKind.Id || kind === SimpleKind.Type || kind === SimpleKind.Attribute;

/** Blind to ASCII case, which quirks mode and tag names need. */
function slotOf(kind: SimpleKind, name: string): number {
  let hash: number = kind;
  for (let index = 0; index < name.length; index++) hash = Math.imul(hash ^ (name.charCodeAt(index) | 0x20), 0x01000193);
  return (hash ^ (hash >>> 15)) & (SLOTS - 1);
}

/** The slots that the ancestors of an element must fill for the selector to match it. */
export function ancestorSlotsOf(subject: Compound): readonly number[] {
  if (!subject.left && subject.simples.every(({ kind }) => kind !== SimpleKind.Is)) return NO_SLOTS;
  const slots: number[] = [];
  addSlots(subject, false, slots);
  return slots.length > 0 ? slots : NO_SLOTS;
}

/** A lone argument of `:is()` counts too: it is what nesting and Tailwind's variants come to. */
function addSlots(subject: Compound, isAncestor: boolean, slots: number[]): void {
  for (let compound: Compound | null = subject; compound; compound = compound.left) {
    for (const { kind, name, selectors } of compound.simples) {
      if (slots.length === MOST_SLOTS_PER_SELECTOR) return;
      if (kind === SimpleKind.Is && selectors.length === 1) addSlots(selectors[0], isAncestor, slots);
      else if (isAncestor && isHashed(kind)) slots.push(slotOf(kind, name));
    }
    isAncestor = compound.combinator === Combinator.Descendant || compound.combinator === Combinator.Child;
  }
}

/** A counting Bloom filter of the tags, ids, classes and attributes above the element being styled. They are hashed at first need. */
export class AncestorFilter {
  private readonly counts = new Uint32Array(SLOTS);
  private readonly filled: number[] = [];
  private readonly ancestors: Element[] = [];
  /** For each ancestor that has been hashed, how many slots were filled before it. */
  private readonly marks: number[] = [];

  push(element: Element): void {
    this.ancestors.push(element);
  }

  pop(): void {
    this.ancestors.pop();
    if (this.marks.length <= this.ancestors.length) return;
    for (const mark = this.marks.pop()!; this.filled.length > mark; ) this.counts[this.filled.pop()!]--;
  }

  clear(): void {
    while (this.ancestors.length > 0) this.pop();
  }

  mayHaveAll(slots: readonly number[]): boolean {
    if (slots.length === 0) return true;
    while (this.marks.length < this.ancestors.length) this.hash(this.ancestors[this.marks.length]);
    for (let index = 0; index < slots.length; index++) if (this.counts[slots[index]] === 0) return false;
    return true;
  }

  private hash(element: Element): void {
    this.marks.push(this.filled.length);
    this.fill(slotOf(SimpleKind.Type, element.localName));
    if (element.id !== '') this.fill(slotOf(SimpleKind.Id, element.id));
    for (const name of element.classTokens) this.fill(slotOf(SimpleKind.Class, name));
    for (const { localName } of element.attributeList) this.fill(slotOf(SimpleKind.Attribute, localName));
  }

  private fill(slot: number): void {
    this.counts[slot]++;
    this.filled.push(slot);
  }
}
