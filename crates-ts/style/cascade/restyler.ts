import { type Node, firstFlatChild, isElement, nextFlatSibling } from '../../dom/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import { Animator, Cause } from '../animation/animator.ts';
import type { Timeline } from '../animation/timeline.ts';
import { type ComputedStyle, Damage, type PseudoElement } from '../computed/index.ts';
import type { ContainerQuery } from '../conditions/container-query.ts';
import { Dependency, type StyleResult } from '../properties/index.ts';
import { isScrollButton } from '../selectors/scroll-controls.ts';
import { blameRules } from './blame.ts';
import { differAsContainers } from './containers.ts';
import { type CascadeContext, ElementStyler } from './element-styler.ts';
import { ExplicitInheritance } from './explicit-inheritance.ts';
import type { MatchedRules } from './matched-rules.ts';
import {
  ContainerDependency, Dirt, NO_NAMES, NO_PSEUDO_STYLES, type NodeStyle, type PseudoStyle, dataOf, findPseudo,
} from './node-style.ts';
import { hasMarkerGroup, makesBox, mayHavePseudo } from './pseudo-boxes.ts';
import { QueryAnswers } from './query-answers.ts';
import { KEPT_PSEUDO_ELEMENTS, PSEUDO_BITS } from './rule-set.ts';
import type { StyleTree } from './style-tree.ts';

/** Which of an element's children its restyle concerns, beside those that are listed. */
enum Reach {
  Listed,
  /** Those that say `inherit` for a property that does not inherit. */
  Inheritors,
  Children,
  /** Its children, and theirs through `display: contents`. */
  LayoutChildren,
  Subtree,
}

/** An element whose children are being visited. */
interface Visit {
  readonly data: NodeStyle;
  readonly reach: Reach;
  readonly wasChanging: boolean;
  /** The children that are left: either these, or all from a node on. */
  readonly listed: Iterator<NodeStyle> | null;
  next: Node | null;
}

function noteInheritance(parent: NodeStyle, matched: MatchedRules): void {
  matched.inheritance ??= ExplicitInheritance.of(matched);
  parent.childrenInherit = parent.childrenInherit?.including(matched.inheritance) ?? matched.inheritance;
}

/** The style pass: follows the lists of dirty children down from the root, and goes on wherever a change is inherited. */
export class Restyler {
  readonly styler: ElementStyler;
  readonly queries: QueryAnswers;
  readonly animator: Animator;
  /** Counts style change events. The passes that settle container queries belong to one. */
  event = 0;
  /** Whether the element at hand, or one above it, is restyled for more than the time. */
  private isChanging = false;
  /** What the root's restyle did to those that use `rem`, `rlh` and their kin. */
  private rootFontChange: 'none' | 'size' | 'other' = 'none';
  /** What the element at hand has read so far. */
  private dependencies = 0;
  private variablesRead = NO_NAMES;

  constructor(
    private readonly context: CascadeContext, private readonly tree: StyleTree, timeline: Timeline,
    private readonly perf: PerfCounters,
  ) {
    this.queries = new QueryAnswers(tree, context.environment);
    this.styler = new ElementStyler(context, perf, (query) => this.holds(query));
    this.animator = new Animator(context, this.styler, timeline, perf);
    tree.onForget = (element) => {
      this.animator.drop(element);
      context.host.styleDropped?.(element);
    };
  }

  /** Says whether the root's font size changed while `rem` was in use. */
  run(): boolean {
    this.rootFontChange = 'none' as typeof this.rootFontChange;
    try {
      this.walk();
    } catch (error) {
      this.isChanging = false;
      this.styler.collector.recover();
      throw error;
    } finally {
      this.styler.endPass();
    }
    return this.rootFontChange === 'size';
  }

  /** Without recursion, as a script can nest elements to any depth. */
  private walk(): void {
    const { ancestors } = this.styler.collector;
    const open = [this.startChildren(this.tree.root, Reach.Listed, false)];
    for (;;) {
      const visit = open[open.length - 1];
      const child = this.nextChild(visit);
      if (child) {
        const inner = this.enter(child, visit.reach);
        if (inner) open.push(inner);
        continue;
      }
      open.pop();
      if (open.length === 0) return;
      ancestors.pop();
      this.leave(visit.data, visit.wasChanging);
    }
  }

  private startChildren(data: NodeStyle, reach: Reach, wasChanging: boolean): Visit {
    const listed = data.dirtyChildren;
    const takesAll = reach !== Reach.Listed || this.rootFontChange !== 'none';
    data.dirtyChildren = null;
    if (takesAll) return { data, reach, wasChanging, listed: null, next: firstFlatChild(data.node) };
    return { data, reach, wasChanging, listed: listed && listed.values(), next: null };
  }

  private nextChild(visit: Visit): NodeStyle | null {
    const { data, listed } = visit;
    if (listed) {
      let child: NodeStyle | undefined = listed.next().value;
      while (child && child.parent !== data) child = listed.next().value;
      return child ?? null;
    }
    let node = visit.next;
    while (node && !isElement(node)) node = nextFlatSibling(node);
    if (!node) return null;
    visit.next = nextFlatSibling(node);
    return dataOf(node) ?? this.tree.create(node, data);
  }

  /** Restyles an element. Null when that is all, and its children need no visit. */
  private enter(data: NodeStyle, from: Reach): Visit | null {
    this.perf.trace?.enter(data.dirt === Dirt.None && from >= Reach.Children ? null : data);
    this.perf.add(Counter.StyleNodesVisited);
    // Those below that are marked during the visit must stop their climb here.
    data.isListed = true;
    const dirt = Math.max(data.dirt, this.dirtFrom(data, from));
    const wasChanging = this.isChanging;
    this.isChanging ||= data.dirt > Dirt.Time;
    data.dirt = Dirt.None;
    let reach = dirt === Dirt.None ? this.keep(data) : this.restyle(data, dirt);
    if (from === Reach.LayoutChildren && data.style!.box.display === 'contents') reach = Math.max(reach, from);
    const mayHaveWork = reach !== Reach.Listed || data.dirtyChildren !== null || this.rootFontChange !== 'none';
    if (mayHaveWork && data.stylesChildren && firstFlatChild(data.node)) {
      this.styler.collector.ancestors.push(data.element);
      return this.startChildren(data, reach, wasChanging);
    }
    this.leave(data, wasChanging);
    return null;
  }

  private leave(data: NodeStyle, wasChanging: boolean): void {
    data.dirtyChildren = null;
    data.isListed = false;
    this.isChanging = wasChanging;
    this.perf.trace?.leave();
  }

  private dirtFrom(data: NodeStyle, from: Reach): Dirt {
    if (from === Reach.Subtree) return Dirt.Subtree;
    if (from >= Reach.Children) return Dirt.Values;
    let changed = from === Reach.Inheritors ? Dependency.ExplicitInherit : 0;
    if (this.rootFontChange !== 'none') changed |= Dependency.RootFont;
    return (data.dependencies & changed) !== 0 || this.readsChangedVariable(data) ? Dirt.Values : Dirt.None;
  }

  private readsChangedVariable({ inheritedFrom, parent, variablesRead }: NodeStyle): boolean {
    const before = inheritedFrom?.customProperties.inheritable;
    const after = parent!.result?.customProperties.inheritable;
    if (!before || !after || before === after) return false;
    const { registeredProperties } = this.context.environment;
    return variablesRead.some((name) => before.get(name, registeredProperties) !== after.get(name, registeredProperties));
  }

  /** Its style stands, but those below it will read custom properties through it. */
  private keep(data: NodeStyle): Reach {
    const parent = data.parent!.result;
    if (parent) data.result = this.styler.shared.rebase(data.result!, data.inheritedFrom!, parent);
    data.inheritedFrom = parent;
    const hasNewAnswer = data.container !== null && this.queries.review(data);
    return hasNewAnswer && data.pseudos.length > 0 ? this.restyle(data, Dirt.Rules) : Reach.Listed;
  }

  private restyle(data: NodeStyle, dirt: Dirt): Reach {
    const { styler } = this;
    const { style: old, result: oldResult, matched: oldMatched } = data;
    const matchesAgain = dirt >= Dirt.Rules || (dirt > Dirt.Time && (data.dependencies & ContainerDependency.Asks) !== 0);
    if (!old) data.firstEvent = this.event;
    this.perf.add(Counter.ElementsCascaded);
    this.dependencies = 0;
    this.variablesRead = NO_NAMES;
    // Time changes nothing of what it reads.
    if (dirt > Dirt.Time) data.forgetAttributesRead();
    if (matchesAgain) {
      data.matched = dirt === Dirt.Subtree ? styler.matchAmongMany(data) : styler.match(data, null);
      data.pseudoBits = styler.collector.pseudoBits;
    }
    const base = styler.compute(data, data.matched!);
    const result = (data.result = this.animated(data, data.matched!, base, old?.box.display === 'none' ? null : oldResult, dirt));
    data.inheritedFrom = data.parent!.result;
    this.noteReads(base);
    if (oldResult) this.perf.trace?.blame(blameRules({ matched: oldMatched, result: oldResult }, { matched: data.matched, result: base }));
    if (base.dependencies & Dependency.ExplicitInherit) noteInheritance(data.parent!, data.matched!);

    const style = (data.style = old && (old === result.style || styler.shared.compare(old, result.style).isEqual) ? old : result.style);
    this.announce(data, null, old, style);
    if (data.parent === this.tree.root) this.setRootStyle(data, old, style);
    const reach = old && oldResult ? this.reachOf(data, old, oldResult, dirt) : Reach.Subtree;
    const isPseudoTick = dirt === Dirt.Time && style === old && result.declaredVariables.length === 0;
    this.restylePseudos(data, matchesAgain, old !== null, isPseudoTick ? Dirt.Time : Dirt.Values);
    // Time changes nothing of what it reads, and its keyframes were not asked again.
    if (dirt === Dirt.Time) return reach;
    if (data.parent === this.tree.root) this.dependencies &= ~Dependency.RootFont;
    if (data.container?.answers.size) this.dependencies |= ContainerDependency.Answers;
    this.tree.readers.record(data, this.dependencies, this.variablesRead);
    return reach;
  }

  /** `shown` is its last style, if it was rendered. */
  private animated(data: NodeStyle, matched: MatchedRules, base: StyleResult, shown: StyleResult | null, dirt: Dirt): StyleResult {
    const { pseudo } = matched;
    if (!this.animator.concerns(data.element, pseudo, base)) return base;
    const isFollowing = shown !== null && (!this.isChanging || data.firstEvent === this.event);
    const cause = dirt === Dirt.Time ? Cause.Tick : isFollowing ? Cause.Following : Cause.Change;
    const mayRender = pseudo === null || base.style.box.display === 'none' || makesBox(pseudo, base.style);
    return this.animator.animate({ data, matched, base, shown, mayRender, cause }, (reads) => this.noteReads(reads));
  }

  private setRootStyle(data: NodeStyle, old: ComputedStyle | null, style: ComputedStyle): void {
    if (style !== this.context.environment.rootStyle) this.styler.shared.forgetLasting();
    this.context.environment.rootStyle = style;
    const { readers } = this.tree;
    if (!old || old === style || readers.rootFontReaders + readers.of(ContainerDependency.Answers).size === 0) return;
    if (old.font.fontSize !== style.font.fontSize && readers.rootFontReaders > 0) this.rootFontChange = 'size';
    else if (data.stylesChildren && (old.font !== style.font || !haveSameLineHeight(old, style))) this.rootFontChange = 'other';
  }

  /** Also marks those further down that the change concerns. */
  private reachOf(data: NodeStyle, old: ComputedStyle, oldResult: StyleResult, dirt: Dirt): Reach {
    const style = data.style!;
    const { registeredProperties } = this.context.environment;
    const variables = this.changedVariables(oldResult, data.result!);
    if (style === old && !variables) this.perf.add(Counter.ElementsCascadedUnchanged);
    if (style.box.display === 'none' && old.box.display !== 'none') this.tree.dropChildren(data);
    if (dirt === Dirt.Subtree || old.box.display === 'none' || style.box.display === 'none') {
      data.container?.answers.clear();
      return Reach.Subtree;
    }
    if (variables) this.tree.readers.forEachVariableReaderBelow(data, variables, (reader) => reader.enlist());
    if (differAsContainers(old, style)) this.queries.containerChanged(data);
    this.queries.review(data);
    if (old.box.display !== style.box.display) return Reach.LayoutChildren;
    if (style !== old && this.styler.shared.compare(old, style).reachesChildren) return Reach.Children;
    const hasLocalChange = variables !== null && [...variables].some((name) => registeredProperties.get(name)?.inherits === false);
    return data.childrenInherit && (hasLocalChange || data.childrenInherit.differsBetween(old, style)) ? Reach.Inheritors : Reach.Listed;
  }

  /** Among those that the element itself declares, or did. An ancestor has seen to the readers of the others. */
  private changedVariables(old: StyleResult, next: StyleResult): Set<string> | null {
    if (old === next || old.declaredVariables.length + next.declaredVariables.length === 0) return null;
    const { registeredProperties } = this.context.environment;
    let changed: Set<string> | null = null;
    for (const { declaredVariables } of [old, next]) {
      for (const { name } of declaredVariables) {
        const isSame = old.customProperties.get(name, registeredProperties) === next.customProperties.get(name, registeredProperties);
        if (!isSame) (changed ??= new Set()).add(name);
      }
    }
    return changed;
  }

  private restylePseudos(data: NodeStyle, matchesAgain: boolean, hadStyle: boolean, dirt: Dirt): void {
    const olds = data.pseudos;
    const { display, isListItem } = data.style!.box;
    const mayHaveUnasked = isListItem || data.node.nodeDocument.topLayer.length > 0 || hasMarkerGroup(data);
    if (olds.length === 0 && data.pseudoBits === 0 && !mayHaveUnasked) return;
    const pseudos: PseudoStyle[] = [];
    KEPT_PSEUDO_ELEMENTS.forEach((pseudo, index) => {
      if (display === 'none' || !mayHavePseudo(data, pseudo, PSEUDO_BITS[index])) return;
      const old = findPseudo(olds, pseudo);
      // Which button is the left one depends on the direction, which may have changed.
      const matched = old && !matchesAgain && !isScrollButton(pseudo) ? old.matched : this.styler.match(data, pseudo);
      const base = this.styler.compute(data, matched);
      const result = this.animated(data, matched, base, old?.style ? old.result : null, dirt);
      this.perf.add(Counter.PseudoElementPasses);
      this.noteReads(base);
      const isSame = old?.style && this.styler.shared.compare(old.style, result.style).isEqual;
      pseudos.push({ pseudo, matched, result, style: isSame ? old.style : makesBox(pseudo, result.style) ? result.style : null });
    });
    data.pseudos = pseudos.length > 0 ? pseudos : NO_PSEUDO_STYLES;
    for (const { pseudo } of olds) if (!findPseudo(pseudos, pseudo)) this.animator.drop(data.element, pseudo);
    if (pseudos.length === olds.length && pseudos.every(({ result }, index) => result === olds[index].result)) return;
    for (const pseudo of KEPT_PSEUDO_ELEMENTS) {
      if (hadStyle) this.perf.trace?.blame(blameRules(findPseudo(olds, pseudo), findPseudo(pseudos, pseudo)));
      this.announce(data, pseudo, findPseudo(olds, pseudo)?.style ?? null, findPseudo(pseudos, pseudo)?.style ?? null);
    }
  }

  /** Every change of a style passes through here, with the values before and after it. */
  private announce(data: NodeStyle, pseudo: PseudoElement | null, old: ComputedStyle | null, next: ComputedStyle | null): void {
    if (old === next) return;
    const damage = old && next ? this.styler.shared.compare(old, next).damage : Damage.Rebuild;
    this.context.host.styleChanged(data.element, pseudo, old, next, damage);
  }

  private holds(query: ContainerQuery): boolean {
    this.dependencies |= ContainerDependency.Asks;
    this.noteVariables(query.variables);
    return this.queries.holds(query);
  }

  private noteReads({ dependencies, variablesRead }: Pick<StyleResult, 'dependencies' | 'variablesRead'>): void {
    this.dependencies |= dependencies;
    this.noteVariables(variablesRead);
  }

  private noteVariables(names: readonly string[]): void {
    if (names.length > 0) this.variablesRead = this.variablesRead.length === 0 ? names : [...this.variablesRead, ...names];
  }
}

function haveSameLineHeight({ text: { lineHeight: a } }: ComputedStyle, { text: { lineHeight: b } }: ComputedStyle): boolean {
  return a === b || (typeof a === 'object' && typeof b === 'object' && a.factor === b.factor);
}
