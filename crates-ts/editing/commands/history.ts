/** An edit that has been made. Each method says false, and changes nothing, if a program has since changed what it needs. */
export interface Change {
  undo(): boolean;
  redo(): boolean;
}

const MOST_STEPS = 1000;

/** Undoes or redoes all of some changes, or none. */
export function replay(changes: readonly Change[], isUndo: boolean): boolean {
  const ordered = isUndo ? changes.toReversed() : changes;
  const failed = ordered.findIndex((change) => !(isUndo ? change.undo() : change.redo()));
  if (failed > 0) replay(isUndo ? ordered.slice(0, failed).reverse() : ordered.slice(0, failed), !isUndo);
  return failed < 0;
}

/** The steps of one field or editing host. */
export class History {
  private done: Change[][] = [];
  private undone: Change[][] = [];

  can(isUndo: boolean): boolean {
    return (isUndo ? this.done : this.undone).length > 0;
  }

  record(change: Change, joinsLastStep: boolean): void {
    if (!joinsLastStep || this.done.length === 0) this.done.push([]);
    this.done[this.done.length - 1].push(change);
    if (this.done.length > MOST_STEPS) this.done.shift();
    this.undone = [];
  }

  step(isUndo: boolean): boolean {
    const [from, to] = isUndo ? [this.done, this.undone] : [this.undone, this.done];
    const changes = from.pop();
    if (changes && replay(changes, isUndo)) return to.push(changes) > 0;
    if (changes) this.clear();
    return false;
  }

  clear(): void {
    this.done = [];
    this.undone = [];
  }
}
