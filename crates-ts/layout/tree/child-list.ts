import { type Few, fewOf, isMany, listOf } from '../core/few.ts';
import type { Box } from './box.ts';
import { type ChildRun, RUN_CAPACITY, RunTree } from './run-tree.ts';

export type Children = Few<Box> | RunTree;

/** The children of a box, in order. It is only a view: most boxes have so few that they keep no more than an array. */
export class ChildList {
  private readonly owner: Box;

  constructor(owner: Box) {
    this.owner = owner;
  }

  /** Null unless the container is wide, or has been. */
  get root(): ChildRun | null {
    const { kept } = this;
    return kept instanceof RunTree ? kept.root : null;
  }

  get size(): number {
    const { kept } = this;
    return kept instanceof RunTree ? kept.size : isMany(kept) ? kept.length : Number(kept !== null);
  }

  get first(): Box | null {
    const { kept } = this;
    return kept instanceof RunTree ? kept.first : isMany(kept) ? kept[0] : kept;
  }

  get last(): Box | null {
    const { kept } = this;
    return kept instanceof RunTree ? kept.last : isMany(kept) ? kept[kept.length - 1] : kept;
  }

  /** Linear for a wide container. */
  toArray(): readonly Box[] {
    const { kept } = this;
    return kept instanceof RunTree ? kept.toArray() : listOf(kept);
  }

  /** For a box whose parent is the owner: a marker, or a box that was removed, is not listed. */
  lists(box: Box): boolean {
    const { kept } = this;
    return kept instanceof RunTree ? box.run !== null : isMany(kept) ? kept.includes(box) : kept === box;
  }

  after(box: Box): Box | null {
    const { kept } = this;
    if (kept instanceof RunTree) return kept.after(box);
    return isMany(kept) && box !== kept[kept.length - 1] ? kept[kept.indexOf(box) + 1] : null;
  }

  before(box: Box): Box | null {
    const { kept } = this;
    if (kept instanceof RunTree) return kept.before(box);
    return isMany(kept) && box !== kept[0] ? kept[kept.indexOf(box) - 1] : null;
  }

  insertAfter(previous: Box | null, boxes: readonly Box[]): void {
    const { kept, owner } = this;
    if (kept instanceof RunTree) {
      boxes.forEach((box, index) => kept.insertAfter(index === 0 ? previous : boxes[index - 1], box));
      return;
    }
    const old = listOf(kept);
    const at = previous ? old.indexOf(previous) + 1 : 0;
    const all = old.length === 0 ? boxes : old.slice(0, at).concat(boxes, old.slice(at));
    owner.content = all.length > RUN_CAPACITY ? new RunTree() : fewOf(all);
    if (all.length > RUN_CAPACITY) this.insertAfter(null, all);
  }

  remove(box: Box): void {
    const { kept } = this;
    if (kept instanceof RunTree) kept.remove(box);
    else this.owner.content = isMany(kept) ? fewOf(kept.toSpliced(kept.indexOf(box), 1)) : null;
  }

  /** Lists the children of another box, which stay that box's. */
  borrow(boxes: readonly Box[]): void {
    this.owner.content = fewOf(boxes);
  }

  private get kept(): Children {
    const { kind, content } = this.owner;
    return kind === 'paragraph' || kind === 'inline' ? null : (content as Children);
  }
}

export function isListed(box: Box): boolean {
  return box.parent !== null && box.parent.children.lists(box);
}
