import type { Element } from '../../dom/index.ts';
import { Combinator, type Compound, SimpleKind, keysOf } from './selector.ts';

const SLOTS = 4096;
const MOST_SLOTS_PER_SELECTOR = 4;
const NO_SLOTS: readonly number[] = [];

/** Blind to ASCII case, which quirks mode and tag names need. */
function slotOf(kind: SimpleKind, name: string): number {
  let hash: number = kind;
  for (let index = 0; index < name.length; index++) hash = Math.imul(hash ^ (name.charCodeAt(index) | 0x20), 0x01000193);
  return (hash ^ (hash >>> 15)) & (SLOTS - 1);
}

/** The slots that the ancestors of an element must fill for the selector to match it. */
export function ancestorSlotsOf(subject: Compound): readonly number[] {
  if (!subject.left) return NO_SLOTS;
  const slots: number[] = [];
  for (let compound = subject; compound.left && slots.length < MOST_SLOTS_PER_SELECTOR; compound = compound.left) {
    if (compound.combinator !== Combinator.Descendant && compound.combinator !== Combinator.Child) continue;
    const keys = keysOf(compound.left);
    if (keys.length === 1 && keys[0].kind !== SimpleKind.Attribute) slots.push(slotOf(keys[0].kind, keys[0].name));
  }
  return slots;
}

/** A counting Bloom filter of the tags, ids and classes above the element being styled. */
export class AncestorFilter {
  private readonly counts = new Uint32Array(SLOTS);
  private readonly filled: number[] = [];

  /** Returns the mark that `popTo` takes. */
  push(element: Element): number {
    const mark = this.filled.length;
    this.fill(slotOf(SimpleKind.Type, element.localName));
    if (element.id !== '') this.fill(slotOf(SimpleKind.Id, element.id));
    for (const name of element.classNames) this.fill(slotOf(SimpleKind.Class, name));
    return mark;
  }

  popTo(mark: number): void {
    while (this.filled.length > mark) this.counts[this.filled.pop()!]--;
  }

  mayHaveAll(slots: readonly number[]): boolean {
    for (let index = 0; index < slots.length; index++) if (this.counts[slots[index]] === 0) return false;
    return true;
  }

  private fill(slot: number): void {
    this.counts[slot]++;
    this.filled.push(slot);
  }
}
