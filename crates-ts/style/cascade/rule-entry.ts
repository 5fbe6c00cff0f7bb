import type { Element } from '../../dom/index.ts';
import type { ContainerQuery } from '../conditions/container-query.ts';
import type { BlockAuthor, CascadedBlock } from '../properties/index.ts';
import { ancestorSlotsOf } from '../selectors/ancestor-filter.ts';
import type { Selector } from '../selectors/selector.ts';
import type { Declarations } from '../sheets/declaration-block.ts';
import type { ScopeRule } from '../sheets/rules.ts';
import type { StyleRule } from '../sheets/style-rule.ts';
import type { Layer } from './layer.ts';

/** Declarations, with their place in the cascade. */
export interface Cascadable {
  readonly rule: BlockAuthor;
  readonly origin: CascadedBlock['origin'];
  readonly layer: { readonly rank: number };
  readonly block: { readonly declarations: Declarations };
}

export interface Scope {
  readonly rule: ScopeRule;
  /** The root when the rule names none. */
  readonly implicitRoot: Element | null;
  readonly outer: Scope | null;
}

/** What the rules around a style rule say of it. */
export interface Placement {
  readonly origin: CascadedBlock['origin'];
  readonly layer: Layer;
  /** One query of each list must hold. */
  readonly containers: readonly (readonly ContainerQuery[])[];
  readonly scope: Scope | null;
  /** Whether it stands in `@starting-style`. */
  readonly isStarting: boolean;
}

/** One selector of a rule. Most are never asked about, and are never parsed. */
export class RuleEntry implements Cascadable {
  private slots: readonly number[] | null = null;

  /**
   * `pseudo` is the pseudo-element that it styles. `pseudoBit` is not 0 when a match styles nothing, and only shows that the
   * element may have that pseudo-element.
   */
  constructor(
    readonly rule: StyleRule, private readonly index: number, readonly placement: Placement, readonly order: number,
    readonly pseudo: string | null, readonly pseudoBit: number,
  ) {}

  get selector(): Selector {
    return this.rule.selectors[this.index];
  }

  get ancestorSlots(): readonly number[] {
    return (this.slots ??= ancestorSlotsOf(this.selector.subject));
  }

  get origin(): CascadedBlock['origin'] {
    return this.placement.origin;
  }

  get layer(): Layer {
    return this.placement.layer;
  }

  get block(): StyleRule['block'] {
    return this.rule.block;
  }
}
