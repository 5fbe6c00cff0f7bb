import type { Box, Fragment } from '../../layout/index.ts';
import { Mark, type Tracer } from '../../perf/index.ts';
import { type ComputedStyle, Damage, diffStyles, sameValue } from '../../style/index.ts';

export type Culprit = readonly [box: Box, mark: Mark];

const mayMove = (old: ComputedStyle, next: ComputedStyle): boolean =>
  diffStyles(old, next) >= Damage.Reposition || !sameValue(old.effects, next.effects);

/**
 * Decides, for explanations, which change pays for the damage at each fragment. One that looks different is charged to what changed
 * its box. One that has only been moved is charged to the last thing before it that came, went or changed its size.
 */
export class DamageCauses {
  /** What has moved the fragment at hand. */
  mover: Culprit | null = null;
  /** For each fragment entered: the mover to go on with after it, or undefined to keep the one that is found inside. */
  private readonly moversAfter: (Culprit | null | undefined)[] = [];

  constructor(private readonly trace: Tracer) {}

  enterPair(old: Fragment, next: Fragment, isInPlace: boolean): void {
    const { box } = next;
    const isResized = old.width !== next.width || old.height !== next.height;
    this.moversAfter.push(isResized ? undefined : this.mover);
    if (!isInPlace && mayMove(old.style, next.style)) this.mover = this.firstMarked(box, Mark.Placed, Mark.Restyled) ?? this.mover;
    const placer = this.firstMarked(box, Mark.Placed);
    const own = (isResized ? placer : null) ?? this.firstMarked(box, Mark.Restyled, Mark.Changed, Mark.Placed, Mark.Path);
    this.enter(isInPlace ? own : (this.mover ?? own));
    if (isInPlace || isResized) this.mover = placer ?? this.mover;
  }

  /** For a fragment that has no partner in the other frame. */
  enterLone({ box }: Fragment): void {
    this.moversAfter.push(undefined);
    this.mover = this.firstMarked(box, Mark.Placed) ?? this.mover;
    this.enter(this.mover);
  }

  leave(): void {
    const mover = this.moversAfter.pop();
    if (mover !== undefined) this.mover = mover;
    this.trace.leave();
  }

  private enter(culprit: Culprit | null): void {
    this.trace.enter(culprit?.[0] ?? null, culprit?.[1]);
  }

  private firstMarked(box: Box, ...marks: Mark[]): Culprit | null {
    const mark = marks.find((each) => this.trace.hasMark(box, each));
    return mark === undefined ? null : [box, mark];
  }
}
