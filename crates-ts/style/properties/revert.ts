import { ValueKind } from './declaration.ts';
import type { CascadedBlock, Declaration } from './types.ts';

/** Goes down the cascade of one property from its winner: https://drafts.csswg.org/css-cascade-5/#revert-layer */
export class Rollback<Kind extends Declaration> {
  private index: number;

  constructor(
    private readonly blocks: readonly CascadedBlock[], winner: Kind, private readonly setsSameProperty: (other: Kind) => boolean,
  ) {
    this.index = blocks.findLastIndex((block) => block.declarations.includes(winner));
  }

  /** What wins once the origin or the layer of the last winner is rolled back. */
  next(kind: ValueKind): Kind | null {
    const own = this.blocks[this.index];
    while (--this.index >= 0) {
      const { origin, layer, declarations } = this.blocks[this.index];
      const isRolledBack = origin === own.origin ? kind === ValueKind.Revert || layer >= own.layer : own.origin === 'user-agent';
      const found = isRolledBack ? undefined : (declarations as readonly Kind[]).findLast(this.setsSameProperty);
      if (found !== undefined) return found;
    }
    return null;
  }
}
