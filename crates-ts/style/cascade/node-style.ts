import type { Element, Node } from '../../dom/index.ts';
import type { ComputedStyle, PseudoElement } from '../computed/index.ts';
import type { CascadedBlock, StyleResult } from '../properties/index.ts';
import type { Direction } from '../selectors/linguistic.ts';

export type CascadedBlocks = readonly CascadedBlock[];

/** How much of an element's style must be worked out again. */
export enum Dirt {
  None,
  /** The same rules apply, but what their values depend on has changed. */
  Values,
  Rules,
  /** Its rules, and those of everything below it. */
  Subtree,
}

export interface PseudoStyle {
  readonly pseudo: PseudoElement;
  readonly blocks: CascadedBlocks;
  readonly result: StyleResult;
  /** Null when no box comes of it. */
  readonly style: ComputedStyle | null;
}

export interface ContainerSize {
  readonly width: number;
  readonly height: number;
}

export const NO_PSEUDO_STYLES: readonly PseudoStyle[] = [];

/** What the style engine keeps in `styleData`: for the document, and for each element that has a style or awaits one. */
export class NodeStyle {
  readonly node: Node;
  /** In the flat tree. Null for the document, and once this has been dropped. */
  parent: NodeStyle | null;
  /** Stays the same object for as long as its values do. */
  style: ComputedStyle | null = null;
  /** Shared between like elements. Its own `style` equals the one above. */
  result: StyleResult | null = null;
  blocks: CascadedBlocks | null = null;
  pseudos = NO_PSEUDO_STYLES;
  /** A bit for each pseudo-element that some matching rule could bring about. */
  pseudoBits = 0;
  /** The `Dependency` flags of its result and of its pseudo-elements'. */
  dependencies = 0;
  triedContainerQuery = false;
  /** Whether a child has ever inherited a property that does not inherit by default. */
  hasInheritingChild = false;
  containerSize: ContainerSize | null = null;
  /** Whether those below it that query a container must ask again. */
  containerChanged = false;
  /** What `dir=auto` gave at the last change of its text. */
  autoDirection: Direction | null = null;
  dirt = Dirt.None;
  /** Whether it is among its parent's `dirtyChildren`. */
  isListed = false;
  dirtyChildren: NodeStyle[] | null = null;

  constructor(node: Node, parent: NodeStyle | null) {
    this.node = node;
    this.parent = parent;
    node.styleData = this;
  }

  get stylesChildren(): boolean {
    return this.style ? this.style.box.display !== 'none' : this.node === this.node.nodeDocument;
  }

  /** Lists it, and each ancestor in turn, as having work. */
  enlist(): void {
    for (let data: NodeStyle = this; data.parent && !data.isListed; data = data.parent) {
      data.isListed = true;
      (data.parent.dirtyChildren ??= []).push(data);
    }
  }
}

export function dataOf(node: Node | null): NodeStyle | null {
  return node && (node.styleData as NodeStyle | null);
}

/** As of the last `resolve()`. Null under a `display: none` ancestor, and outside the flat tree. */
export function styleOf(element: Element): ComputedStyle | null {
  return dataOf(element)?.style ?? null;
}

export function findPseudo(pseudos: readonly PseudoStyle[], pseudo: PseudoElement): PseudoStyle | null {
  for (let index = 0; index < pseudos.length; index++) if (pseudos[index].pseudo === pseudo) return pseudos[index];
  return null;
}

/** Null when no box would come of it. */
export function pseudoStyleOf(element: Element, pseudo: PseudoElement): ComputedStyle | null {
  return findPseudo(dataOf(element)?.pseudos ?? NO_PSEUDO_STYLES, pseudo)?.style ?? null;
}
