import type { Text } from '../../dom/index.ts';
import { firstIndexWhere } from '../../geometry/index.ts';
import { startIn } from '../query/text-paragraphs.ts';
import type { Box } from '../tree/box.ts';

/** Maps between a text node's offsets and those of its paragraph's text, from which white space was dropped. */
export class TextSource {
  /** Null for generated text. */
  readonly node: Text | null;
  /** Pairs of a paragraph offset and a node offset, from which both advance together. */
  private anchors: number[] = [];
  private readonly paragraph: Box;

  constructor(node: Text | null, paragraph: Box) {
    this.node = node;
    this.paragraph = paragraph;
  }

  /** How much of the node is in earlier paragraphs; the node offsets here start after that. */
  lengthBefore(): number {
    return this.node ? startIn(this.paragraph, this.node) : 0;
  }

  /** Records, in order, that a character of the paragraph comes from this offset of the node. */
  anchor(offset: number, nodeOffset: number): void {
    const { anchors } = this;
    const last = anchors.length - 2;
    // Most have one pair, and a literal is a fifth the size of an array that has grown.
    if (last < 0) this.anchors = [offset, nodeOffset];
    else if (anchors[last] - anchors[last + 1] !== offset - nodeOffset) anchors.push(offset, nodeOffset);
  }

  toNodeOffset(offset: number): number {
    return this.convert(offset, 0, 1);
  }

  /** White space that was dropped maps to the character after it. */
  fromNodeOffset(nodeOffset: number): number {
    return this.convert(nodeOffset, 1, 0);
  }

  private convert(value: number, from: number, to: number): number {
    const { anchors } = this;
    const low = firstIndexWhere(anchors.length / 2, (pair) => anchors[2 * pair + from] > value);
    if (low === 0) return anchors[to];
    const at = 2 * (low - 1);
    return Math.min(anchors[at + to] + value - anchors[at + from], anchors[at + 2 + to] ?? Infinity);
  }
}
