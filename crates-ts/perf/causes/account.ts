import { COUNTER_NAMES } from '../counter-table.ts';
import type { CauseKind, Happening, RuleChange } from './explanation.ts';

const MOST_EFFECTS = 32;

/** Something that happened, as the code that saw it describes it. */
export interface Change {
  readonly kind: CauseKind;
  /** The sentence, with `%` for the target. */
  readonly text: string;
  readonly target?: Target;
}

export interface Target {
  readonly identity: object;
  /** As in `li#first.row`. */
  readonly name: string;
  /** What like targets have in common, as in `li.row`. */
  readonly family: string;
}

/** What work is charged to: a cause, or one of its effects. */
export class Account {
  readonly counts = new Float64Array(COUNTER_NAMES.length);
  readonly cause: CauseAccount;
  readonly rules: readonly RuleChange[];

  constructor(cause: CauseAccount, rules: readonly RuleChange[]) {
    this.cause = cause;
    this.rules = rules;
  }
}

/** Like changes, made from one place for one reason. */
export class CauseAccount {
  /** For the work that came through no rule. */
  readonly own = new Account(this, []);
  readonly effects = new Map<string, Account>();
  times = 0;
  private readonly targets = new WeakSet<object>();
  private targetCount = 0;
  private readonly kind: CauseKind;
  private readonly text: string;
  private readonly firstTarget: string;

  constructor(
    { kind, text, target }: Change, readonly key: string, private readonly source: Happening['source'], readonly trigger: CauseAccount | null,
  ) {
    this.kind = kind;
    this.text = text;
    this.firstTarget = target?.name ?? '';
  }

  get happening(): Happening {
    const { kind, text, source, firstTarget, targetCount } = this;
    const targets = targetCount > 1 ? `${firstTarget} and ${targetCount - 1} like it` : firstTarget;
    // The text may quote a name that holds the sign, and that comes before the target.
    const at = targetCount > 0 ? text.lastIndexOf('%') : -1;
    return { kind, summary: at < 0 ? text : text.slice(0, at) + targets + text.slice(at + 1), source };
  }

  happenedTo(target: Target | undefined): void {
    this.times++;
    if (!target || this.targets.has(target.identity)) return;
    this.targets.add(target.identity);
    this.targetCount++;
  }

  effectOf(rules: readonly RuleChange[]): Account {
    const key = JSON.stringify(rules);
    if (!this.effects.has(key) && this.effects.size < MOST_EFFECTS) this.effects.set(key, new Account(this, rules));
    return this.effects.get(key) ?? this.own;
  }
}
