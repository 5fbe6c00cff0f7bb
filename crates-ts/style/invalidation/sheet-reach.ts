import { Dirt } from '../cascade/node-style.ts';
import { keptPseudoOf } from '../cascade/rule-set.ts';
import type { SheetsChange } from '../cascade/tree-scopes.ts';
import { KeyTable } from '../selectors/key-table.ts';
import { Combinator, type Compound, type Key, type Selector, SimpleKind, keysOf } from '../selectors/selector.ts';
import type { Rule } from '../sheets/rules.ts';

/** Whom a change of sheets can restyle: the elements with certain ids, classes and attributes, and perhaps all below them. */
export class SheetReach {
  readonly dirtByKey = new KeyTable<Dirt>();
  isEmpty = true;
  private hasLayers = false;

  /** Null when it cannot be narrowed so, or may have changed what other sheets mean, as by putting layers in another order. */
  static of({ before, after, oldRules, newRules }: SheetsChange): SheetReach | null {
    if (oldRules?.firstIgnored || newRules?.firstIgnored) return null;
    const [old, next] = [before, after].map((sheets) => new Set(sheets.map(({ rules }) => rules)));
    const kept = [...old].filter((rules) => next.has(rules));
    if ([...next].filter((rules) => old.has(rules)).some((rules, index) => rules !== kept[index])) return null;
    const reach = new SheetReach();
    if (![...old, ...next].every((rules) => (old.has(rules) && next.has(rules)) || reach.addRules(rules))) return null;
    return !reach.hasLayers || !oldRules || !newRules || oldRules.layers.agreesWith(newRules.layers) ? reach : null;
  }

  private addRules(rules: readonly Rule[]): boolean {
    return rules.every((rule) => {
      if (rule.type === 'style') return rule.selectors.every((selector) => this.addSelector(selector));
      if (rule.type === 'font-face' || rule.type === 'keyframes') return true;
      this.hasLayers ||= rule.type === 'layer';
      return rule.type !== 'import' && rule.type !== 'scope' && rule.type !== 'property' && this.addRules(rule.rules);
    });
  }

  private addSelector(selector: Selector): boolean {
    const { subject, target } = selector;
    const stylesSubject = !target || (target.kind === 'pseudo-element' && keptPseudoOf(selector) !== null);
    if (this.addKeys(keysOf(subject), stylesSubject ? Dirt.Rules : Dirt.Subtree)) return true;
    for (let compound: Compound = subject; compound.left; compound = compound.left) {
      const isAncestor = compound.combinator === Combinator.Descendant || compound.combinator === Combinator.Child;
      if (isAncestor && this.addKeys(keysOf(compound.left), Dirt.Subtree)) return true;
    }
    return false;
  }

  /** A tag is too common to be worth the search. */
  private addKeys(keys: readonly Key[], dirt: Dirt): boolean {
    if (keys.length === 0 || keys.some(({ kind }) => kind === SimpleKind.Type)) return false;
    for (const key of keys) this.dirtByKey.set(key, Math.max(dirt, this.dirtByKey.get(key) ?? dirt));
    this.isEmpty = false;
    return true;
  }
}
