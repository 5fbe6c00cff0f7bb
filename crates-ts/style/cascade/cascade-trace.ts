import type { Element } from '../../dom/index.ts';
import type { PseudoElement } from '../computed/index.ts';
import { type CustomDeclaration, type LonghandDeclaration, ValueKind } from '../properties/declaration.ts';
import type { CascadedBlock } from '../properties/index.ts';
import { PSEUDO_PROPERTIES } from '../properties/pseudo-properties.ts';
import { Rollback } from '../properties/revert.ts';
import type { CascadeContext } from './element-styler.ts';
import { inspectBlocks, inspectStyle } from './inspection.ts';

type AnyDeclaration = LonghandDeclaration | CustomDeclaration;

export interface TracedDeclaration {
  /** Empty for a part of a shorthand with `var()`. */
  readonly text: string;
  readonly isImportant: boolean;
  /** A shorthand set it to its initial value by leaving it out. */
  readonly isImplied: boolean;
  readonly origin: CascadedBlock['origin'];
  readonly rule: CascadedBlock['rule'];
}

export interface PropertyTrace {
  /** Null when all that was declared is reverted. */
  readonly winner: TracedDeclaration | null;
  /** The strongest first. */
  readonly losers: readonly TracedDeclaration[];
}

/** By custom property or physical longhand. */
export function traceCascade(context: CascadeContext, element: Element, pseudo: PseudoElement | null): Map<string, PropertyTrace> {
  const blocks = inspectBlocks(context, element, pseudo);
  const direction = inspectStyle(context, element, pseudo)?.text.direction ?? 'ltr';
  const nameOf = (declaration: AnyDeclaration): string => (declaration.ltr === null ? declaration.name : declaration[direction].name);
  const allowedToAuthors = pseudo && PSEUDO_PROPERTIES.get(pseudo);
  const rivals = new Map<string, Map<AnyDeclaration, TracedDeclaration>>();
  for (const { declarations, origin, rule } of blocks.toReversed()) {
    for (const declaration of (declarations as readonly AnyDeclaration[]).toReversed()) {
      if (declaration.ltr && origin === 'author' && allowedToAuthors && !allowedToAuthors[declaration[direction].id]) continue;
      const name = nameOf(declaration);
      const isImplied = declaration.ltr !== null && declaration.isImplied;
      const traced = { text: declaration.text, isImportant: declaration.important, isImplied, origin, rule };
      // A sheet that is used twice gives the same declaration twice.
      if (!rivals.get(name)?.has(declaration)) rivals.set(name, (rivals.get(name) ?? new Map()).set(declaration, traced));
    }
  }
  return new Map([...rivals].map(([name, traces]) => {
    let winner: AnyDeclaration | null = [...traces.keys()][0];
    const rollback = new Rollback<AnyDeclaration>(blocks, winner, (other) => nameOf(other) === name);
    while (winner && winner.kind >= ValueKind.Revert) winner = rollback.next(winner.kind);
    const won = (winner && traces.get(winner)) ?? null;
    return [name, { winner: won, losers: [...traces.values()].filter((each) => each !== won) }];
  }));
}
