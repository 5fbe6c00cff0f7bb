import type { Node } from '../tree/node.ts';

export type MutationType = 'attributes' | 'characterData' | 'childList';

type StaticNodes = readonly Node[] & { item(index: number): Node | null };

export interface Mutation {
  readonly type: MutationType;
  readonly target: Node;
  readonly added?: readonly Node[];
  readonly removed?: readonly Node[];
  readonly previous?: Node | null;
  readonly next?: Node | null;
  readonly name?: string;
  readonly namespace?: string | null;
  readonly oldValue?: string | null;
}

function staticNodes(nodes: readonly Node[] = []): StaticNodes {
  return Object.defineProperty([...nodes], 'item', { value: (index: number) => nodes[index] ?? null }) as unknown as StaticNodes;
}

/** https://dom.spec.whatwg.org/#interface-mutationrecord */
export class MutationRecord {
  readonly type: MutationType;
  readonly target: Node;
  readonly addedNodes: StaticNodes;
  readonly removedNodes: StaticNodes;
  readonly previousSibling: Node | null;
  readonly nextSibling: Node | null;
  readonly attributeName: string | null;
  readonly attributeNamespace: string | null;
  readonly oldValue: string | null;

  constructor(mutation: Mutation, hasOldValue: boolean) {
    this.type = mutation.type;
    this.target = mutation.target;
    this.addedNodes = staticNodes(mutation.added);
    this.removedNodes = staticNodes(mutation.removed);
    this.previousSibling = mutation.previous ?? null;
    this.nextSibling = mutation.next ?? null;
    this.attributeName = mutation.name ?? null;
    this.attributeNamespace = mutation.namespace ?? null;
    this.oldValue = hasOldValue ? (mutation.oldValue ?? null) : null;
  }
}
