import { Counter } from '../../perf/index.ts';
import type { HTMLSlotElement } from '../html/slot.ts';
import type { Node } from './node.ts';
import type { ShadowRoot } from './shadow-root.ts';
import { filterDescendants, isElement, isHtmlElement, isText } from './traversal.ts';

/** https://dom.spec.whatwg.org/#find-a-slot */
function findSlot(node: Node): HTMLSlotElement | null {
  const shadow = isElement(node.parentNode) ? node.parentNode.attachedShadow : null;
  if (!shadow) return null;
  if (shadow.chooseSlotName) return isElement(node) || isText(node) ? (shadow.slots.get(shadow.chooseSlotName(node)) ?? null) : null;
  if (isElement(node)) return shadow.slots.get(node.slot) ?? null;
  return isText(node) ? (shadow.slots.get('') ?? null) : null;
}

function join(slot: HTMLSlotElement, first: Node | null, second: Node | null): void {
  if (first?.slotLink) first.slotLink.next = second;
  else slot.firstAssigned = second;
  if (second?.slotLink) second.slotLink.previous = first;
  else slot.lastAssigned = first;
}

function link(node: Node, slot: HTMLSlotElement, previous: Node | null): void {
  const next = previous?.slotLink ? previous.slotLink.next : slot.firstAssigned;
  node.slotLink = { slot, previous, next };
  join(slot, previous, node);
  join(slot, node, next);
}

/** Searches both ways, so that the cost is the distance to the nearest sibling in the same slot, or to an end. */
function previousInSlot(node: Node, slot: HTMLSlotElement): Node | null {
  for (let before = node.previousSibling, after = node.nextSibling; ; before = before.previousSibling, after = after.nextSibling) {
    if (!before || before.slotLink?.slot === slot) return before;
    if (!after) return slot.lastAssigned;
    if (after.slotLink?.slot === slot) return after.slotLink.previous;
    node.nodeDocument.perf.add(Counter.IndexSteps);
  }
}

/** Puts a host's child in its slot, which is returned. */
export function assignSlot(node: Node): HTMLSlotElement | null {
  const slot = findSlot(node);
  if (slot) link(node, slot, previousInSlot(node, slot));
  return slot;
}

export function unassignSlot(node: Node): HTMLSlotElement | null {
  if (!node.slotLink) return null;
  const { slot, previous, next } = node.slotLink;
  join(slot, previous, next);
  node.slotLink = null;
  return slot;
}

/** https://dom.spec.whatwg.org/#assign-slotables-for-a-tree */
export function reassignSlots(root: ShadowRoot): void {
  root.slots.clear();
  for (const slot of filterDescendants(root, (element) => isHtmlElement(element, 'slot')) as HTMLSlotElement[]) {
    if (!root.slots.has(slot.name)) root.slots.set(slot.name, slot);
  }
  const changed = new Set<HTMLSlotElement | null>();
  for (let child = root.host.firstChild; child; child = child.nextSibling) {
    root.nodeDocument.perf.add(Counter.IndexSteps);
    if (findSlot(child) !== (child.slotLink?.slot ?? null)) changed.add(unassignSlot(child)).add(assignSlot(child));
  }
  for (const slot of changed) slot?.assignedNodesChanged();
}
