import { keptPseudoOf } from '../cascade/rule-set.ts';
import type { SheetsChange } from '../cascade/tree-scopes.ts';
import { type Key, type Selector, SimpleKind, keysOf } from '../selectors/selector.ts';
import type { Rule } from '../sheets/rules.ts';

/**
 * The ids, classes and attributes of which each element that the change can restyle has one.
 * Null when its reach cannot be narrowed so: it may then also have changed what other sheets mean, as by ordering layers.
 */
export function keysReachedBy({ before, after }: SheetsChange): Key[] | null {
  const [old, next] = [before, after].map((sheets) => new Set(sheets.map(({ rules }) => rules)));
  const kept = [...old].filter((rules) => next.has(rules));
  if ([...next].filter((rules) => old.has(rules)).some((rules, index) => rules !== kept[index])) return null;
  const keys: Key[] = [];
  return [...old, ...next].every((rules) => (old.has(rules) && next.has(rules)) || addKeys(rules, keys)) ? keys : null;
}

function stylesOwnSubject(selector: Selector): boolean {
  return !selector.target || (selector.target.kind === 'pseudo-element' && keptPseudoOf(selector) !== null);
}

function addKeys(rules: readonly Rule[], keys: Key[]): boolean {
  return rules.every((rule) => {
    if (rule.type === 'media' || rule.type === 'container' || rule.type === 'starting-style') return addKeys(rule.rules, keys);
    if (rule.type !== 'style') return rule.type === 'font-face' || rule.type === 'keyframes';
    return rule.selectors.every((selector) => {
      const own = keysOf(selector.subject);
      keys.push(...own);
      return own.length > 0 && own.every(({ kind }) => kind !== SimpleKind.Type) && stylesOwnSubject(selector);
    });
  });
}
