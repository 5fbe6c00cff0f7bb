import type { PseudoElement } from '../computed/index.ts';
import type { CascadedBlock } from '../properties/index.ts';
import type { ExplicitInheritance } from './explicit-inheritance.ts';
import type { Cascadable } from './rule-entry.ts';

/** All that applies to an element or a pseudo-element. Like elements have the same object. */
export interface MatchedRules {
  readonly pseudo: PseudoElement | null;
  /** In rising order of precedence. */
  readonly blocks: readonly CascadedBlock[];
  /** Whether later passes can find the same object: it holds only the rules of sheets. */
  readonly isLasting: boolean;
  /** Worked out when first needed. */
  inheritance: ExplicitInheritance | null;
}

export const withBlocks = ({ pseudo }: MatchedRules, blocks: readonly CascadedBlock[]): MatchedRules =>
  ({ pseudo, blocks, isLasting: false, inheritance: null });

/** In a list of matches, null parts the rules of one tree from those of the next one out. */
export type Match = Cascadable | null;

/** Above every layer of its tree, for important declarations too. */
export const STYLE_ATTRIBUTE_LAYER = { rank: 2 ** 24 - 1 };
const LAYERS_PER_TREE = 2 ** 24;
const MOST_BRANCHES = 1 << 16;

/** https://drafts.csswg.org/css-cascade/#cascade-sort, for matches in the order of their normal declarations. */
function orderBlocks(matches: readonly Match[]): CascadedBlock[] {
  const blocks: CascadedBlock[] = [];
  const important: { readonly block: CascadedBlock; readonly precedence: number }[] = [];
  let base = 0;
  for (const match of matches) {
    if (!match) {
      base += LAYERS_PER_TREE;
      continue;
    }
    const { origin, rule } = match;
    const layer = base + match.layer.rank;
    const { declarations } = match.block;
    if (declarations.normal.length > 0) blocks.push({ declarations: declarations.normal, origin, layer, rule });
    if (declarations.important.length === 0) continue;
    const precedence = match.layer === STYLE_ATTRIBUTE_LAYER ? 0.5 - base : -layer;
    important.push({ block: { declarations: declarations.important, origin, layer, rule }, precedence });
  }
  for (const { block } of important.sort((a, b) => a.precedence - b.precedence)) blocks.push(block);
  return blocks;
}

class Branch {
  rules: MatchedRules | null = null;
  /** Most branches have one child, and need no map. */
  firstKey: Match | PseudoElement = null;
  first: Branch | null = null;
  others: Map<Match | PseudoElement, Branch> | null = null;
}

/** Gives equal lists of matches one object, which styles are then shared by. */
export class MatchedRulesTree {
  private root = new Branch();
  private size = 0;

  /** `report` hears of each block when it first applies. */
  constructor(private readonly isLasting: boolean, private readonly report: (block: Cascadable['block']) => void) {}

  clear(): void {
    if (this.size === 0) return;
    this.root = new Branch();
    this.size = 0;
  }

  intern(matches: readonly Match[], pseudo: PseudoElement | null): MatchedRules {
    if (this.size > MOST_BRANCHES) this.clear();
    let branch = pseudo ? this.childOf(this.root, pseudo) : this.root;
    for (let index = 0; index < matches.length; index++) branch = this.childOf(branch, matches[index]);
    if (branch.rules) return branch.rules;
    for (const match of matches) if (match) this.report(match.block);
    return (branch.rules = { pseudo, blocks: orderBlocks(matches), isLasting: this.isLasting, inheritance: null });
  }

  private childOf(branch: Branch, key: Match | PseudoElement): Branch {
    const known = branch.firstKey === key ? branch.first : branch.others?.get(key);
    if (known) return known;
    const child = new Branch();
    this.size++;
    if (branch.first) (branch.others ??= new Map()).set(key, child);
    else {
      branch.firstKey = key;
      branch.first = child;
    }
    return child;
  }
}
