import { Counter, type PerfCounters } from '../../perf/index.ts';
import type { ComputedStyle, PseudoElement } from '../computed/index.ts';
import type { ContainerQuery } from '../conditions/container-query.ts';
import { Dependency, type StyleResult, computeStyle } from '../properties/index.ts';
import { isScrollControl } from '../selectors/scroll-controls.ts';
import type { StyleHost } from '../style-host.ts';
import type { DocumentEnvironment } from './environment.ts';
import type { MatchedRules } from './matched-rules.ts';
import { type NodeStyle, scrollStateOf } from './node-style.ts';
import { RuleCollector } from './rule-collector.ts';
import { SharedStyles } from './shared-styles.ts';
import type { TreeScopes } from './tree-scopes.ts';

/** What one document's cascade works with. */
export interface CascadeContext {
  readonly scopes: TreeScopes;
  readonly environment: DocumentEnvironment;
  readonly host: StyleHost;
  readonly quirks: boolean;
}

/** Two elements with the same parent style and rules may still differ in these. */
const UNSHAREABLE = Dependency.Attribute | Dependency.Container;

function layoutParentFrom(start: NodeStyle): ComputedStyle | null {
  let data = start;
  while (data.style?.box.display === 'contents') data = data.parent!;
  return data.style;
}

/** Buttons and groups stand beside their element, or inside the root. A marker's group is known only to layout. */
function layoutParentOfControl(data: NodeStyle, pseudo: PseudoElement | null): ComputedStyle | null {
  return pseudo === 'scroll-marker' ? null : (layoutParentFrom(data.parent!) ?? data.style);
}

/** A size container holds neither its buttons nor its marker group, unless it is the root. */
function isOutsideContainer({ style, parent }: NodeStyle, pseudo: PseudoElement | null): boolean {
  return isScrollControl(pseudo) && pseudo !== 'scroll-marker' && style!.box.containerType !== 'normal' && parent!.style !== null;
}

const isRtl = ({ style }: NodeStyle): boolean => style?.text.direction === 'rtl';

/** Matches and computes the style of one element or pseudo-element, whose ancestors have theirs. */
export class ElementStyler {
  readonly collector: RuleCollector;
  readonly shared = new SharedStyles();
  private readonly environment: DocumentEnvironment;

  /** `holds` answers a query for `environment.subject`. */
  constructor(context: CascadeContext, private readonly perf: PerfCounters, holds: (query: ContainerQuery) => boolean) {
    this.environment = context.environment;
    this.collector = new RuleCollector(context.scopes, context.host, context.quirks, perf, holds);
  }

  endPass(): void {
    this.collector.endPass();
    this.shared.endPass();
    this.environment.longSubstitutions = 0;
    this.environment.subject = this.environment.firstContainer = null;
  }

  /** After a change of the rules, or of anything outside the elements that values can read. */
  forgetShared(): void {
    this.collector.forgetRules();
    this.shared.forgetLasting();
  }

  /** For one of many elements that are all matched in turn, parents first. */
  matchAmongMany(data: NodeStyle): MatchedRules {
    this.turnTo(data, null);
    return this.collector.matchAmongMany(data);
  }

  match(data: NodeStyle, pseudo: PseudoElement | null): MatchedRules {
    this.turnTo(data, pseudo);
    const control = pseudo && isScrollControl(pseudo) ? { pseudo, isRtl: isRtl(data), scrollState: scrollStateOf(data.element) } : null;
    return this.collector.match(data.element, pseudo, control);
  }

  /** With the rules of `@starting-style`; null if the last match, which must have been its own, came across none. */
  matchStarting(data: NodeStyle, pseudo: PseudoElement | null): MatchedRules | null {
    if (!this.collector.hasMetStartingRule) return null;
    this.collector.isStarting = true;
    const matched = this.match(data, pseudo);
    this.collector.isStarting = false;
    return matched;
  }

  compute(data: NodeStyle, matched: MatchedRules): StyleResult {
    const { pseudo, blocks } = matched;
    const above = this.turnTo(data, pseudo);
    const parent = above.result;
    const layoutParent = isScrollControl(pseudo) ? layoutParentOfControl(data, pseudo) : layoutParentFrom(above);
    const mayShare = parent !== null && layoutParent === above.style;
    const known = mayShare ? this.shared.get(parent, matched) : undefined;
    if (known) {
      this.perf.add(Counter.StyleCacheHits);
      return known;
    }
    const result = computeStyle({ declarations: blocks, parent, layoutParent, pseudo, environment: this.environment });
    if (mayShare && (result.dependencies & UNSHAREABLE) === 0) this.shared.set(parent, matched, result);
    return result;
  }

  /** Returns what it inherits from. */
  private turnTo(data: NodeStyle, pseudo: PseudoElement | null): NodeStyle {
    this.environment.subject = data;
    const above = pseudo ? data : data.parent!;
    this.environment.firstContainer = isOutsideContainer(data, pseudo) ? data.parent : above;
    return above;
  }
}
