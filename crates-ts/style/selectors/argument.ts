import { type Compound, type Selector, SimpleKind } from './selector.ts';

/** A list of selectors inside a pseudo-class or behind `&`, with what it adds to the selector that holds it. */
export interface Argument extends Pick<Selector, 'specificity' | 'size' | 'depth' | 'count'> {
  readonly subjects: readonly Compound[];
  readonly isCostly: boolean;
}

/** Whether an argument of its own goes on to other elements, so that the work would multiply at each level. */
function holdsWalk(selector: Compound): boolean {
  for (let compound: Compound | null = selector; compound; compound = compound.left) {
    for (const { kind, selectors, isCostly } of compound.simples) {
      const countsSiblings = kind === SimpleKind.Nth || kind === SimpleKind.NthLast;
      if (isCostly || selectors.some(({ left }) => countsSiblings || left !== null)) return true;
    }
  }
  return false;
}

export function argumentOf(selectors: readonly Selector[]): Argument {
  const subjects = selectors.map(({ subject }) => subject);
  const argument = { subjects, isCostly: subjects.some(holdsWalk), specificity: 0, size: 0, depth: 0, count: 0 };
  for (const { specificity, size, depth, count } of selectors) {
    argument.specificity = Math.max(argument.specificity, specificity);
    argument.depth = Math.max(argument.depth, depth);
    argument.size += size;
    argument.count += count;
  }
  return argument;
}
