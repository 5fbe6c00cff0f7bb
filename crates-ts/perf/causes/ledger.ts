import type { Rect } from '../../geometry/index.ts';
import { COUNTER_NAMES, type CounterName, WORK_COUNTER_NAMES } from '../counter-table.ts';
import { type Account, CauseAccount, type Change } from './account.ts';
import type { Cause, CauseKind, FrameExplanation, Happening, Work } from './explanation.ts';

const MOST_CAUSES = 256;
const FULL_REPAINT = 'repaint_full_';
const ONCE_A_FRAME =
  /^(?:style_resolves|layout_resolves|layout_skipped_paint_only|paint_frames|repaint_\w+|damage_rects|surface_px|rerender_events_queued)$/;

/** Names for the work that was done outside any change, by its counter. The last takes the rest. */
const UNCLAIMED: readonly (readonly [RegExp, string])[] = [
  [/^(?:hit_|focus_)/, 'finding elements at a point, and where the focus may be'],
  [/^observations_/, 'resize and intersection observers'],
  [/^(?:effect_|memo_|keyed_)/, 'components and effects run for the first time'],
  [/^animations_/, 'checking which animations run and can be seen'],
  [/^events_/, 'events sent by the program or by the frame'],
  [/^edit_/, 'ranges, the selection and the caret'],
  [/^index_steps$/, 'finding boxes, for reads of geometry and at the root'],
  [/./, 'work that no single change accounts for'],
];

export function fixedCause(kind: CauseKind, text: string): CauseAccount {
  const cause = new CauseAccount({ kind, text }, text, null, null);
  cause.times = 1;
  return cause;
}

/** The accounts of one frame. */
export class Ledger {
  readonly damage: Rect[] = [];
  private readonly known = new Map<string, CauseAccount>();
  private readonly charged = new Set<CauseAccount>();
  private readonly frame = fixedCause('frame', 'once for the frame');
  private readonly unclaimed = UNCLAIMED.map(([, text]) => fixedCause('shared', text));
  private readonly overflow = fixedCause('shared', `changes after the first ${MOST_CAUSES} kinds`);

  causeOf(change: Change, source: Happening['source'], trigger: CauseAccount | null): CauseAccount {
    const key = [change.text, change.target?.family, source?.file, source?.line, trigger?.key].join('\n');
    let cause = this.known.get(key);
    if (!cause && this.known.size >= MOST_CAUSES) return this.overflow;
    if (!cause) this.known.set(key, (cause = new CauseAccount(change, key, source, trigger)));
    cause.happenedTo(change.target);
    return cause;
  }

  charge(account: Account | null, slot: number, amount: number): void {
    if (amount === 0) return;
    const payer = IS_ONCE_A_FRAME[slot] ? this.frame.own : (account ?? this.unclaimed[UNCLAIMED_INDEX[slot]].own);
    payer.counts[slot] += amount;
    this.charged.add(payer.cause);
  }

  /** The causes stay, for their work may still be to come. */
  zero(): void {
    for (const { own, effects } of this.charged) for (const { counts } of [own, ...effects.values()]) counts.fill(0);
    this.charged.clear();
  }

  explanation(frame: number): FrameExplanation {
    const causes = largestFirst([...this.charged].map(reportOn));
    const reason = Object.keys(workOf([this.frame.own])).find((name) => name.startsWith(FULL_REPAINT));
    return { frame, causes, fullRepaint: reason?.slice(FULL_REPAINT.length) ?? null, damage: this.damage };
  }
}

const IS_ONCE_A_FRAME = COUNTER_NAMES.map((name) => ONCE_A_FRAME.test(name));
const UNCLAIMED_INDEX = COUNTER_NAMES.map((name) => UNCLAIMED.findIndex(([pattern]) => pattern.test(name)));

function reportOn(cause: CauseAccount): Cause {
  const accounts = [...cause.effects.values()];
  const effects = accounts
    .map((effect) => ({ rules: effect.rules, work: workOf([effect]) }))
    .filter(({ work }) => Object.keys(work).length > 0);
  const triggers: Happening[] = [];
  for (let { trigger } = cause; trigger; trigger = trigger.trigger) triggers.push(trigger.happening);
  return { ...cause.happening, times: cause.times, triggers, work: workOf([cause.own, ...accounts]), effects: largestFirst(effects) };
}

function workOf(accounts: readonly Account[]): Work {
  const totals = WORK_COUNTER_NAMES.map((name, slot) => [name, accounts.reduce((sum, { counts }) => sum + counts[slot], 0)]);
  return Object.fromEntries(totals.filter(([, count]) => count !== 0));
}

/** Roughly by time, but from the counts, so that the order is the same on every machine. */
function weightOf(name: CounterName): number {
  if (ONCE_A_FRAME.test(name)) return 0;
  if (name.endsWith('_px')) return name === 'scrolled_px' ? 1 / 4096 : 1 / 256;
  if (name === 'forced_layouts') return 32;
  if (/^(?:elements_cascaded|boxes_laid_out|boxes_measured|words_shaped|\w+_cache_misses|effect_runs)$/.test(name)) return 8;
  return name === 'index_steps' ? 1 / 16 : 1;
}

function sizeOf(work: Work): number {
  return Object.entries(work).reduce((size, [name, count]) => size + count * weightOf(name as CounterName), 0);
}

export function largestFirst<Entry extends { readonly work: Work }>(entries: Entry[]): Entry[] {
  return entries.map((entry) => ({ entry, size: sizeOf(entry.work) })).sort((a, b) => b.size - a.size).map(({ entry }) => entry);
}
