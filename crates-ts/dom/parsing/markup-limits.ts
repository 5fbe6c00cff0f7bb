import { limitError } from '../../diagnostics/index.ts';
import type { Document } from '../tree/document.ts';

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
