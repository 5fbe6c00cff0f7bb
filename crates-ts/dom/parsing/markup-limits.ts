import { limitError } from '../../diagnostics/index.ts';
import type { Document } from '../tree/document.ts';

const START_TAG = /<[^\s/!?<]/g;

export function matchesMoreThan(markup: string, pattern: RegExp, most: number): boolean {
  if (markup.length <= most) return false;
  pattern.lastIndex = 0;
  for (let count = 1; pattern.test(markup); count++) if (count > most) return true;
  return false;
}

/** Refuses markup that is plainly too large before a node is built. What only looks like a tag, as in a script, counts too. */
export function checkTagCount(markup: string, { limits }: Document): void {
  if (matchesMoreThan(markup, START_TAG, limits.nodes)) throw limitError(limits, 'nodes', 'the number of tags in the markup');
}

/** Holds one parse, of HTML or of XML, to its document's limits. */
export class MarkupLimits {
  private nodes = 0;
  private hasFlattened = false;

  constructor(private readonly document: Document) {}

  addNodes(count: number): void {
    const { limits } = this.document;
    this.nodes += count;
    if (this.nodes > limits.nodes) throw limitError(limits, 'nodes', 'the number of nodes in the markup');
  }

  isTooDeep(depth: number): boolean {
    const { limits, diagnostics } = this.document;
    if (depth <= limits.markupDepth) return false;
    if (!this.hasFlattened) diagnostics.reportExcess('markupDepth', 'the nesting of elements');
    this.hasFlattened = true;
    return true;
  }

  /** Those that there is room for, on an element that has `present` already. */
  fitting<Attribute>(attributes: readonly Attribute[], localName: string, present = 0): readonly Attribute[] {
    const { limits, diagnostics } = this.document;
    if (present + attributes.length <= limits.attributes) return attributes;
    diagnostics.reportExcess('attributes', `the number of attributes of a <${localName.slice(0, 40)}>`);
    return attributes.slice(0, limits.attributes - present);
  }
}
