import type { Element } from '../../dom/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import { type ComputedStyle, pseudoStyleOf, styleOf } from '../../style/index.ts';
import { applyCounters } from './apply-counters.ts';
import { generateParts, markerOfType, stateAfterContent } from './content.ts';
import { LIST_ITEM, counterOfList, isList, isListItem } from './lists.ts';
import { type NumberingState, innermostCounter, sameState, stateAfter, withLanguage, withNewCounter } from './numbering-state.ts';
import { type GeneratedPseudo, LEADING_PSEUDOS, type NumberingEntry } from './numbering-tree.ts';

export type ContentListener = (element: Element, pseudo: GeneratedPseudo) => void;

/** https://drafts.csswg.org/css-contain/#containment-style */
export function containsStyle({ box }: ComputedStyle): boolean {
  return box.contain.style || box.containerType !== 'normal' || box.contentVisibility !== 'visible';
}

/** A list's counter ends with it, and the one whose place it took goes on, just as past a list that has no entry. */
function withOrdinalOfSiblings(afterList: NumberingState, beforeList: NumberingState): NumberingState {
  const earlier = innermostCounter(beforeList, LIST_ITEM);
  const isLost = earlier?.depth === beforeList.depth && innermostCounter(afterList, LIST_ITEM)?.depth !== earlier.depth;
  return isLost ? withNewCounter(afterList, earlier) : afterList;
}

/** Numbers the dirty entries, and those after them until one gets the state that it had before. */
export class NumberingPass {
  constructor(private readonly perf: PerfCounters, private readonly changed: ContentListener) {}

  numberChildren(parent: NumberingEntry, start: NumberingState): NumberingState {
    const { firstChild, dirtyChildren } = parent;
    if (firstChild !== null && !sameState(firstChild.incoming, start)) this.numberFrom(firstChild, start);
    const [first] = dirtyChildren;
    if (first !== undefined) this.numberFrom(first, start);
    // Several places changed, in no known order.
    for (let child = firstChild; child !== null && dirtyChildren.size > 0; child = child.next) {
      this.perf.add(Counter.BoxNodesVisited);
      if (child.isDirty) this.numberFrom(child, start);
    }
    parent.isDirty = false;
    return parent.lastChild?.outgoing ?? start;
  }

  private numberFrom(dirty: NumberingEntry, start: NumberingState): void {
    let first = dirty;
    while (first.previous?.isDirty) first = first.previous;
    let state = first.previous?.outgoing ?? start;
    for (let entry: NumberingEntry | null = first; entry !== null; entry = entry.next) {
      if (!entry.isDirty && sameState(entry.incoming, state)) return;
      entry.incoming = state;
      entry.outgoing = state = this.numberElement(entry, state);
      entry.parent?.dirtyChildren.delete(entry);
    }
  }

  private numberElement(entry: NumberingEntry, incoming: NumberingState): NumberingState {
    this.perf.add(Counter.BoxNodesVisited);
    const element = entry.node as Element;
    const style = styleOf(element);
    if (style === null) return this.numberChildren(entry, incoming);
    if (style.box.display === 'contents' && !isList(element)) return this.numberContents(entry, style, incoming);
    const { depth } = incoming;
    const listed = isList(element) ? withNewCounter(incoming, counterOfList(element, depth, () => this.countItems(entry))) : incoming;
    const own = applyCounters(listed, style, element, element.nodeDocument.diagnostics);
    const isContained = containsStyle(style);
    const end = this.numberContents(entry, style, { ...own, depth: depth + 1, boundary: isContained ? depth : own.boundary });
    const outgoing = stateAfter(isContained ? own : end, depth);
    return listed === incoming ? outgoing : withOrdinalOfSiblings(outgoing, incoming);
  }

  private numberContents(entry: NumberingEntry, style: ComputedStyle, start: NumberingState): NumberingState {
    const { scrollMarkerGroup } = style.box;
    let state = scrollMarkerGroup.includes('before') ? this.numberPseudo(entry, 'scroll-marker-group', start) : start;
    for (const pseudo of LEADING_PSEUDOS) state = this.numberPseudo(entry, pseudo, state);
    state = this.numberChildren(entry, withLanguage(state, style.font.lang));
    state = this.numberPseudo(entry, 'after', withLanguage(state, start.language));
    return scrollMarkerGroup.includes('after') ? this.numberPseudo(entry, 'scroll-marker-group', state) : state;
  }

  private numberPseudo(entry: NumberingEntry, pseudo: GeneratedPseudo, incoming: NumberingState): NumberingState {
    const element = entry.node as Element;
    const style = pseudoStyleOf(element, pseudo);
    if (style === null || style.box.display === 'none') {
      entry.readings[pseudo] &&= undefined;
      return incoming;
    }
    const state = applyCounters(incoming, style, null, element.nodeDocument.diagnostics);
    const hasDefaultMarker = pseudo === 'marker' ? style.generated.content === 'normal' : style.box.isListItem;
    const text = JSON.stringify([hasDefaultMarker && markerOfType(style, state), generateParts(element, style, state)]);
    const old = entry.readings[pseudo];
    entry.readings[pseudo] = { state, text };
    if (old !== undefined && old.text !== text) this.changed(element, pseudo);
    return stateAfter(stateAfterContent(state, style), incoming.depth);
  }

  private countItems(parent: NumberingEntry): number {
    let count = 0;
    for (let child = parent.firstChild; child !== null; child = child.next) {
      this.perf.add(Counter.BoxNodesVisited);
      if (isListItem(styleOf(child.node as Element))) count++;
      if (!isList(child.node)) count += this.countItems(child);
    }
    return count;
  }
}
