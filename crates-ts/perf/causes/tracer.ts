import type { Rect } from '../../geometry/index.ts';
import { WORK_COUNTER_NAMES } from '../counter-table.ts';
import type { Account, CauseAccount, Change } from './account.ts';
import { describeEntry, findCallSite } from './call-site.ts';
import type { FrameExplanation, Happening, RuleChange } from './explanation.ts';
import { Ledger, fixedCause } from './ledger.ts';
import { PixelClaims, apportion } from './pixel-claims.ts';

const MOST_EXPLANATIONS = 64;
const MOST_TRIGGERS = 4;

export interface TracerHost {
  /** The name to show for a file on the stack. */
  describeScript(file: string): string;
  /** The stages that have work waiting, among those that do not mark what it is for. The first change that gave each any pays for it. */
  waitingStages(): Iterable<object>;
}

/** The marks that several stages share. */
export enum Mark {
  /** On a stage that has work waiting. */
  Stage,
  /** On a box that needs layout. */
  Layout,
  /** On a box that has another style. */
  Restyled,
  /** On a box that has changed in any way. */
  Changed,
  /** On a box that has been laid out, scrolled or dropped, which may have moved others. */
  Placed,
  /** On a box that has changed, and on those around it. */
  Path,
}

/** Which of a subject's marks is meant: a `Mark`, or any value that the code which marks and the code which enters agree on. */
type Aspect = unknown;

/**
 * Charges every count of one document to a cause. At each moment one account is current, and pays for what the counters gain.
 * A stage that puts work off `mark`s its subject, and `enter`s the subject when it does the work, so that the same account pays.
 * Every `begin…` and `enter` is followed by a `leave`, or by its `end…`.
 */
export class Tracer {
  /** Those of the latest frames that had work, oldest first. */
  readonly explanations: FrameExplanation[] = [];
  private ledger = new Ledger();
  private claims = new PixelClaims();
  private readonly marks = new Map<Aspect, WeakMap<object, Account>>();
  /** Null for work that nothing has claimed. */
  private current: Account | null;
  private readonly outer: (Account | null)[] = [];
  private trigger: CauseAccount | null = null;
  private passDepth = 0;
  private isBlamed = false;
  /** Pays for the work that was waiting, unmarked, when tracing began. */
  private earlier: Account | null;
  /** The counts that have been charged. */
  private readonly settled = new Float64Array(WORK_COUNTER_NAMES.length);

  /** `counts` are those of the frame in progress. `earlier` names what they, and any work now waiting, came from. */
  constructor(private readonly counts: Float64Array, private readonly host: TracerHost, earlier: string, isWorkWaiting: boolean) {
    this.current = fixedCause('earlier', earlier).own;
    this.earlier = isWorkWaiting ? this.current : null;
    this.turnTo(null);
  }

  /** Whether the engine is bringing the page up to date, so that what it changes has a cause already. */
  get isInPass(): boolean {
    return this.passDepth > 0;
  }

  /** The line of the program that is calling the engine. */
  callSite(): Happening['source'] {
    return this.shown(findCallSite()?.source);
  }

  beginChange(change: Change): void {
    this.push(this.causeOf(change).own);
  }

  endChange(): void {
    for (const stage of this.host.waitingStages()) this.markOnce(stage, Mark.Stage);
    this.leave();
  }

  /** Runs `work`, which makes the change. */
  change<Result>(change: Change, work: () => Result): Result {
    this.beginChange(change);
    try {
      return work();
    } finally {
      this.endChange();
    }
  }

  beginForcedLayout(): void {
    const site = findCallSite();
    const text = site ? `${describeEntry(site.entry)} after a write` : 'the engine or a library read geometry after a write';
    this.push(this.ledger.causeOf({ kind: 'forced-layout', text }, this.shown(site?.source), this.trigger).own);
  }

  /** Runs `work` as the reason for the changes that it makes. */
  triggering<Result>(change: Change, work: () => Result): Result {
    return this.runTriggered(this.causeOf(change), work);
  }

  /** The same, for the change that marked `subject`, if one did. */
  triggeredBy<Result>(subject: object, work: () => Result): Result {
    const account = this.markOf(subject, null);
    return account ? this.runTriggered(account.cause, work) : work();
  }

  beginPass(): void {
    this.passDepth++;
    this.push(this.earlier);
  }

  endPass(): void {
    this.passDepth = Math.max(0, this.passDepth - 1);
    this.leave();
  }

  mark(subject: object, aspect: Aspect = null): void {
    if (!this.current) return;
    if (!this.marks.has(aspect)) this.marks.set(aspect, new WeakMap());
    this.marks.get(aspect)?.set(subject, this.current);
  }

  hasMark(subject: object, aspect: Aspect): boolean {
    return this.markOf(subject, aspect) !== undefined;
  }

  markOnce(subject: object, aspect: Aspect = null): void {
    if (!this.hasMark(subject, aspect)) this.mark(subject, aspect);
  }

  forget(aspect: Aspect): void {
    this.marks.delete(aspect);
  }

  /** A subject that has no mark leaves the current account to pay. */
  enter(subject: object | null, aspect: Aspect = null): void {
    this.push(this.markOf(subject, aspect) ?? this.current);
  }

  leave(): void {
    this.turnTo(this.outer.pop() ?? null);
  }

  /** Within a pass: what follows is the work that `stage` had waiting. */
  resume(stage: object | null, aspect: Aspect = Mark.Stage): void {
    this.turnTo(this.markOf(stage, aspect) ?? this.earlier);
  }

  /** Yields each subject, entered. */
  *each<Subject extends object>(subjects: Iterable<Subject>, aspect: Aspect = null): Generator<Subject> {
    for (const subject of subjects) {
      this.enter(subject, aspect);
      try {
        yield subject;
      } finally {
        this.leave();
      }
    }
  }

  /** The work since the last `enter`, and until its `leave`, came through these rules. The first call that names any counts. */
  blame(rules: readonly RuleChange[]): void {
    if (rules.length === 0 || this.isBlamed || !this.current) return;
    this.current = this.current.cause.effectOf(rules);
    this.isBlamed = true;
  }

  /** The current account has damaged these device pixels. */
  claim(pixels: Rect): void {
    if (this.current) this.claims.add(this.current, pixels);
  }

  /** Whoever marked `subject` has damaged these. */
  claimFor(subject: object | null, aspect: Aspect, rects: readonly Rect[]): void {
    const account = this.markOf(subject, aspect) ?? this.current;
    if (account) for (const pixels of rects) this.claims.add(account, pixels);
  }

  /** Yields each rectangle, and shares the work of repainting it among those that damaged it. */
  *repainting(rects: readonly Rect[]): Generator<Rect> {
    for (const pixels of rects) {
      this.settle();
      this.ledger.damage.push(pixels);
      yield pixels;
      const shares = this.claims.sharesOf(pixels);
      if (shares.length === 0) continue;
      this.takeGains((slot, gain) => {
        apportion(gain, shares.map(([, area]) => area)).forEach((part, index) => this.ledger.charge(shares[index][0], slot, part));
      });
    }
  }

  /** Called before the counts are zeroed. */
  endFrame(frame: number): FrameExplanation {
    this.settle();
    const explanation = this.ledger.explanation(frame);
    if (explanation.causes.length > 0 && this.explanations.push(explanation) > MOST_EXPLANATIONS) this.explanations.shift();
    this.ledger.zero();
    this.settled.fill(0);
    this.ledger = new Ledger();
    this.claims = new PixelClaims();
    this.marks.clear();
    // This also mends the pairs that an exception has broken.
    this.current = this.earlier = null;
    this.outer.length = this.passDepth = 0;
    return explanation;
  }

  /** Called when the counts are zeroed in the midst of a frame. */
  reset(): void {
    this.ledger.zero();
    this.settled.fill(0);
    this.explanations.length = 0;
  }

  private runTriggered<Result>(cause: CauseAccount, work: () => Result): Result {
    const { trigger, current, outer: { length: depth } } = this;
    this.trigger = cause;
    this.turnTo(cause.own);
    try {
      return work();
    } finally {
      this.trigger = trigger;
      this.outer.length = Math.min(depth, this.outer.length);
      this.turnTo(current);
    }
  }

  private causeOf(change: Change): CauseAccount {
    // Of a long chain, such as effects that write signals, the start is kept.
    const chain: CauseAccount[] = [];
    for (let { trigger } = this; trigger; trigger = trigger.trigger) chain.unshift(trigger);
    return this.ledger.causeOf(change, this.callSite(), chain.slice(0, MOST_TRIGGERS).at(-1) ?? null);
  }

  private shown(source: Happening['source'] | undefined): Happening['source'] {
    return source ? { ...source, file: this.host.describeScript(source.file) } : null;
  }

  private markOf(subject: object | null, aspect: Aspect): Account | undefined {
    return subject ? this.marks.get(aspect)?.get(subject) : undefined;
  }

  private push(account: Account | null): void {
    this.outer.push(this.current);
    this.turnTo(account);
  }

  private turnTo(account: Account | null): void {
    this.settle();
    this.current = account;
    this.isBlamed = false;
  }

  private settle(): void {
    this.takeGains((slot, gain) => this.ledger.charge(this.current, slot, gain));
  }

  private takeGains(take: (slot: number, gain: number) => void): void {
    const { counts, settled } = this;
    for (let slot = 0; slot < settled.length; slot++) {
      if (counts[slot] === settled[slot]) continue;
      take(slot, counts[slot] - settled[slot]);
      settled[slot] = counts[slot];
    }
  }
}
