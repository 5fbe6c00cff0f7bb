/** An edit that has been made. Each method says false, and changes nothing, if a program has since changed what it needs. */
export interface Change {
  undo(): boolean;
  redo(): boolean;
}

const MOST_STEPS = 1000;
/** Typing without a pause would else make one step that grows for ever. */
const MOST_CHANGES_IN_STEP = 1000;
const MOST_CHANGES = 10_000;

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
    const last = this.done.at(-1);
    if (joinsLastStep && last && last.length < MOST_CHANGES_IN_STEP) last.push(change);
    else this.startStep(change);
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

  private startStep(change: Change): void {
    const { done } = this;
    done.push([change]);
    let changes = done.reduce((sum, step) => sum + step.length, 0);
    while (done.length > MOST_STEPS || changes > MOST_CHANGES) changes -= done.shift()?.length ?? 0;
  }
}
