import type { ComputedStyle } from '../computed/index.ts';
import { type StyleDifference, type StyleResult, compareStyles, rebaseStyle } from '../properties/index.ts';
import type { MatchedRules } from './matched-rules.ts';

const MOST_ENTRIES = 8192;

/** Results by the result of the parent, and then by what else they came of. They go when the parent's does. */
class ResultTable<Source> {
  private byParent = new WeakMap<StyleResult, Map<Source, StyleResult>>();
  private size = 0;

  clear(): void {
    if (this.size > 0) this.byParent = new WeakMap();
    this.size = 0;
  }

  get(parent: StyleResult, source: Source): StyleResult | undefined {
    return this.byParent.get(parent)?.get(source);
  }

  set(parent: StyleResult, source: Source, result: StyleResult): void {
    if (this.size === MOST_ENTRIES) this.clear();
    let results = this.byParent.get(parent);
    if (!results) this.byParent.set(parent, (results = new Map()));
    results.set(source, result);
    this.size++;
  }
}

/** What like elements need worked out only once. */
export class SharedStyles {
  /** Those of the rules of sheets alone. They hold for as long as the environment stands still. */
  private readonly lasting = new ResultTable<MatchedRules>();
  /** For one pass: those with inline styles or hints, and those that were rebased. */
  private readonly passing = new ResultTable<MatchedRules | StyleResult>();
  /** For one pass, by the new style. */
  private readonly differences = new Map<ComputedStyle, { readonly old: ComputedStyle; readonly difference: StyleDifference }>();

  endPass(): void {
    this.passing.clear();
    if (this.differences.size > 0) this.differences.clear();
  }

  /** After a change of the viewport, the fonts, the root's style or the rules. */
  forgetLasting(): void {
    this.lasting.clear();
  }

  get(parent: StyleResult, matched: MatchedRules): StyleResult | undefined {
    return (matched.isLasting ? this.lasting : this.passing).get(parent, matched);
  }

  set(parent: StyleResult, matched: MatchedRules, result: StyleResult): void {
    (matched.isLasting ? this.lasting : this.passing).set(parent, matched, result);
  }

  rebase(result: StyleResult, oldParent: StyleResult, parent: StyleResult): StyleResult {
    if (oldParent.customProperties.inheritable === parent.customProperties.inheritable) return result;
    let rebased = this.passing.get(parent, result);
    if (!rebased) this.passing.set(parent, result, (rebased = rebaseStyle(result, oldParent, parent)));
    return rebased;
  }

  compare(old: ComputedStyle, next: ComputedStyle): StyleDifference {
    const known = this.differences.get(next);
    if (known?.old === old) return known.difference;
    const difference = compareStyles(old, next);
    if (this.differences.size === MOST_ENTRIES) this.differences.clear();
    this.differences.set(next, { old, difference });
    return difference;
  }
}
