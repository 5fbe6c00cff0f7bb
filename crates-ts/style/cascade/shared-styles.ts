import { type ComputedStyle, Damage } from '../computed/index.ts';
import { type StyleResult, diffStyles, inheritedStylesEqual, rebaseStyle, stylesEqual } from '../properties/index.ts';
import type { MatchedRules } from './matched-rules.ts';

export interface StyleChange {
  readonly old: ComputedStyle;
  readonly isEqual: boolean;
  readonly reachesChildren: boolean;
  readonly damage: Damage;
}

const MOST_ENTRIES = 8192;

/**
 * What like elements need worked out only once. It lasts for one pass, in which the environment stands still, so its keys are
 * complete and its counts owe nothing to earlier frames.
 */
export class SharedStyles {
  /** By the parent's result, and then by the rules that were cascaded or the result that was rebased. */
  private readonly results = new Map<StyleResult, Map<MatchedRules | StyleResult, StyleResult>>();
  /** By the new style. */
  private readonly changes = new Map<ComputedStyle, StyleChange>();
  private size = 0;

  clear(): void {
    this.results.clear();
    this.changes.clear();
    this.size = 0;
  }

  get(parent: StyleResult, source: MatchedRules | StyleResult): StyleResult | undefined {
    return this.results.get(parent)?.get(source);
  }

  set(parent: StyleResult, source: MatchedRules | StyleResult, result: StyleResult): void {
    if (++this.size > MOST_ENTRIES) this.clear();
    let children = this.results.get(parent);
    if (!children) this.results.set(parent, (children = new Map()));
    children.set(source, result);
  }

  rebase(result: StyleResult, oldParent: StyleResult, parent: StyleResult): StyleResult {
    if (oldParent.customProperties.inheritable === parent.customProperties.inheritable) return result;
    let rebased = this.get(parent, result);
    if (!rebased) this.set(parent, result, (rebased = rebaseStyle(result, oldParent, parent)));
    return rebased;
  }

  compare(old: ComputedStyle, next: ComputedStyle): StyleChange {
    const known = this.changes.get(next);
    if (known?.old === old) return known;
    const damage = diffStyles(old, next);
    const isEqual = damage === Damage.None && stylesEqual(old, next);
    const change = { old, isEqual, reachesChildren: !isEqual && !inheritedStylesEqual(old, next), damage };
    if (++this.size > MOST_ENTRIES) this.clear();
    this.changes.set(next, change);
    return change;
  }
}
