// https://html.spec.whatwg.org/#custom-element-reactions: a program's code waits until the change that calls for it is whole.
import type { Element } from '../tree/element.ts';

const reactionsOf = new WeakMap<Element, (() => unknown)[]>();
let waiting: Element[] = [];
let holds = 0;

export function enqueueReaction(element: Element, reaction: () => unknown): void {
  const reactions = reactionsOf.get(element) ?? [];
  reactions.push(reaction);
  reactionsOf.set(element, reactions);
  waiting.push(element);
}

/** Does nothing in the midst of a larger change. */
export function runReactions(): void {
  if (holds > 0 || waiting.length === 0) return;
  const elements = waiting;
  waiting = [];
  for (const element of elements) {
    const reactions = reactionsOf.get(element) ?? [];
    for (let reaction = reactions.shift(); reaction; reaction = reactions.shift()) element.nodeDocument.invoke(reaction);
  }
}

/** Runs a change of several steps, and then its reactions. */
export function asOneChange(change: () => void): void {
  holds++;
  try {
    change();
  } finally {
    holds--;
    runReactions();
  }
}
