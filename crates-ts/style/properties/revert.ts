import { ValueKind } from './declaration.ts';
import type { CascadedBlock, Declaration } from './types.ts';

/** What wins once `reverting`'s origin, or its layer, is rolled back: https://drafts.csswg.org/css-cascade-5/#revert-layer */
export function revertedDeclaration<Kind extends Declaration>(
  blocks: readonly CascadedBlock[], reverting: Kind, kind: ValueKind, setsSameProperty: (other: Kind) => boolean,
): Kind | null {
  let index = blocks.findLastIndex((block) => block.declarations.includes(reverting));
  const own = blocks[index];
  while (--index >= 0) {
    const { origin, layer, declarations } = blocks[index];
    const isRolledBack = origin === own.origin ? kind === ValueKind.Revert || layer >= own.layer : own.origin === 'user-agent';
    const found = isRolledBack ? undefined : (declarations as readonly Kind[]).findLast(setsSameProperty);
    if (found !== undefined) return found;
  }
  return null;
}
