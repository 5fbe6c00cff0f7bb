import type { Boundary } from './boundary.ts';

export interface Follower {
  /** Moves each of its boundaries as a change to the tree demands. */
  follow(move: (boundary: Boundary) => Boundary): void;
}

/** The ranges that a document keeps up to date. One that no program holds any more is let go. */
export class LiveRanges {
  private readonly followers = new Set<WeakRef<Follower>>();

  get isEmpty(): boolean {
    return this.followers.size === 0;
  }

  add(follower: WeakRef<Follower>): void {
    this.followers.add(follower);
  }

  delete(follower: WeakRef<Follower>): void {
    this.followers.delete(follower);
  }

  follow(move: (boundary: Boundary) => Boundary): void {
    for (const reference of this.followers) {
      const follower = reference.deref();
      if (follower) follower.follow(move);
      else this.followers.delete(reference);
    }
  }
}
