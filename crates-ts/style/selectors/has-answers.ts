import type { Element } from '../../dom/index.ts';
import type { Simple } from './selector.ts';

interface Anchor {
  /** Null for an answer that something depends on, but that is not known. */
  readonly answers: Map<Simple, boolean | null>;
  readonly generation: number;
  /** Whether answers from earlier rules have been lost. */
  readonly hasLostAnswers: boolean;
}

/**
 * What each `:has()` last gave for each element. Invalidation keeps the answers true, so that a change searches a subtree only
 * when it can alter one, and restyles only when it does.
 */
export class HasAnswers {
  private readonly anchors = new WeakMap<Element, Anchor>();
  private generation = 0;

  /** Undefined when no style depends on the answer. */
  get(element: Element, simple: Simple): boolean | null | undefined {
    const anchor = this.anchors.get(element);
    if (!anchor) return undefined;
    if (anchor.generation !== this.generation) return null;
    const answer = anchor.answers.get(simple);
    return answer === undefined && anchor.hasLostAnswers ? null : answer;
  }

  set(element: Element, simple: Simple, answer: boolean | null): void {
    let anchor = this.anchors.get(element);
    if (anchor?.generation !== this.generation) {
      anchor = { answers: new Map(), generation: this.generation, hasLostAnswers: anchor !== undefined };
      this.anchors.set(element, anchor);
    }
    anchor.answers.set(simple, answer);
  }

  /** No change is seen while an element is out of the document. */
  forget(element: Element): void {
    this.anchors.delete(element);
  }

  /** Nor is one seen while the rule that asked does not apply. */
  rulesChanged(): void {
    this.generation++;
  }
}
