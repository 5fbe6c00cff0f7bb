import type { RuleChange } from '../../perf/index.ts';
import type { ComputedStyle } from '../computed/index.ts';
import { type BlockAuthor, type Declaration, type StyleResult, sameValue } from '../properties/index.ts';
import { TARGETS, valueIn } from '../properties/property-table.ts';
import { SHORTHANDS } from '../properties/shorthand-table.ts';
import type { MatchedRules } from './matched-rules.ts';

/** What an element or a pseudo-element matched, and what came of it. */
export interface Cascaded {
  readonly matched: MatchedRules | null;
  readonly result: StyleResult | null;
}

interface Winner {
  readonly declaration: Declaration;
  readonly author: BlockAuthor;
  readonly isUserAgent: boolean;
  /** All that its block declares. */
  readonly siblings: readonly Declaration[];
}

const NOTHING: Cascaded = { matched: null, result: null };
const LONGEST_SELECTOR = 80;
const FOLDABLE = [...SHORTHANDS]
  .filter(([name]) => !name.startsWith('-'))
  .map(([name, { targets }]) => ({ name, longhands: targets.map((target) => target.name) }));

/** By the name of the physical longhand, or of the custom property. */
function winnersOf(matched: MatchedRules | null, style: ComputedStyle): Map<string, Winner> {
  const winners = new Map<string, Winner>();
  for (const { declarations, origin, rule } of matched?.blocks ?? []) {
    for (const declaration of declarations) {
      const name = TARGETS.get(declaration.name)?.[style.text.direction].name ?? declaration.name;
      winners.set(name, { declaration, author: rule ?? 'hints', isUserAgent: origin === 'user-agent', siblings: declarations });
    }
  }
  return winners;
}

function valueDiffers(name: string, old: StyleResult | null, next: StyleResult): boolean {
  const longhand = TARGETS.get(name)?.ltr;
  if (!old) return true;
  if (longhand) return !sameValue(valueIn(old.style, longhand), valueIn(next.style, longhand));
  const [before, after] = [old, next].map(({ declaredVariables }) => declaredVariables.find((variable) => variable.name === name)?.value);
  return before !== after;
}

/** Puts a shorthand in the place of several of its longhands, where the block declares all that it stands for. */
function folded(names: readonly string[], siblings: readonly Declaration[]): string[] {
  if (names.length < 2) return [...names];
  const declared = new Set(siblings.map(({ name }) => name));
  const covers = FOLDABLE
    .filter(({ longhands }) => longhands.every((longhand) => declared.has(longhand)))
    .map(({ name, longhands }) => ({ name, size: longhands.length, covered: names.filter((each) => longhands.includes(each)) }))
    .sort((a, b) => b.covered.length - a.covered.length || a.size - b.size);
  const [best] = covers;
  if (!best || best.covered.length < 2) return [...names];
  return [best.name, ...folded(names.filter((name) => !best.covered.includes(name)), siblings)];
}

function describe({ author, isUserAgent }: Winner): Pick<RuleChange, 'name' | 'source'> {
  if (typeof author === 'string') return { name: author === 'inline' ? 'inline style' : 'a presentational attribute', source: null };
  const selector = author.selectorText.replace(/\s+/g, ' ');
  const name = `rule "${selector.length > LONGEST_SELECTOR ? `${selector.slice(0, LONGEST_SELECTOR)}…` : selector}"`;
  return isUserAgent ? { name: `user-agent ${name}`, source: null } : { name, source: author.locate() };
}

/** The rules whose coming, going or editing changed a value. A value that only follows another, as by inheritance, blames none. */
export function blameRules(from: Cascaded | null, to: Cascaded | null): readonly RuleChange[] {
  const [old, next] = [from ?? NOTHING, to ?? NOTHING];
  const result = next.result ?? old.result;
  if (!result || old.matched === next.matched) return [];
  const before = winnersOf(old.matched, result.style);
  const after = winnersOf(next.matched, result.style);
  const oldAuthors = new Set(old.matched?.blocks.map(({ rule }) => rule));
  const culprits: { winner: Winner; applies: boolean; names: string[] }[] = [];
  for (const name of new Set([...after.keys(), ...before.keys()])) {
    const [was, is] = [before.get(name), after.get(name)];
    const isSameAuthor = was?.author === is?.author;
    if (isSameAuthor && was?.declaration.text === is?.declaration.text) continue;
    if (next.result && !valueDiffers(name, old.result, result)) continue;
    // A rule that matched all along has only been uncovered by the one that went.
    const applies = is !== undefined && (!was || isSameAuthor || typeof is.author === 'string' || !oldAuthors.has(is.author));
    const winner = (applies ? is : was) as Winner;
    const culprit = culprits.find((each) => each.winner.author === winner.author && each.applies === applies);
    if (culprit) culprit.names.push(name);
    else culprits.push({ winner, applies, names: [name] });
  }
  return culprits.map(({ winner, applies, names }) => ({ ...describe(winner), applies, properties: folded(names, winner.siblings) }));
}
