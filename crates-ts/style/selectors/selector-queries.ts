import { LRUCache } from 'lru-cache';
import { type Limits, describeExcess } from '../../diagnostics/index.ts';
import { type Document, type Element, type Node, isShadowRoot } from '../../dom/index.ts';
import { TokenCursor } from '../syntax/token-cursor.ts';
import { excerptOf } from '../sheets/findings.ts';
import { SelectorMatcher } from './matcher.ts';
import type { Selector } from './selector.ts';
import { parseSelectorList } from './selector-parser.ts';

const NO_NAMESPACES: ReadonlyMap<string, string> = new Map();

/** Shared by the documents of a process, below their counters. Libraries ask the same few questions of every element. */
const parsedQueries = new LRUCache<string, Selector['subject'][]>({
  max: 512, maxSize: 2 ** 18, sizeCalculation: (_subjects, key) => key.length,
});

export function forgetParsedQueries(): void {
  parsedQueries.clear();
}

function subjectsOf(text: string, quirks: boolean, limits: Limits): Selector['subject'][] {
  const key = `${quirks} ${limits.selectorDepth} ${limits.selectorSize} ${text}`;
  let subjects = parsedQueries.get(key);
  if (subjects) return subjects;
  const parsed = parseSelectorList(TokenCursor.of(text), { namespaces: NO_NAMESPACES, quirks, limits, parent: null });
  if (!parsed) throw new DOMException(`"${text}" is not a valid selector`, 'SyntaxError');
  if (typeof parsed === 'string') {
    throw new DOMException(describeExcess(limits, parsed, `the selector "${excerptOf(text)}"`), 'SyntaxError');
  }
  subjects = parsed.filter(({ target }) => !target).map(({ subject }) => subject);
  parsedQueries.set(key, subjects);
  return subjects;
}

/** Matching for `querySelector` and its kin. It shares nothing with the cascade's, so that a query moves no counter. */
export class SelectorQueries {
  private readonly quirks: boolean;
  private readonly matcher: SelectorMatcher;
  private lastDocument: Document | null = null;
  private lastVersion = -1;

  constructor(quirks: boolean, private readonly limits: Limits) {
    this.quirks = quirks;
    this.matcher = new SelectorMatcher(quirks, null);
  }

  /** At each change: the document's version does not count them all, and what is remembered may hold removed nodes. */
  forgetResults(): void {
    this.matcher.scope = this.matcher.host = null;
    this.matcher.forgetResults();
  }

  compile(text: string): (element: Element, scope: Node | null) => boolean {
    const subjects = subjectsOf(text, this.quirks, this.limits);
    return (element, scope) => {
      const matcher = this.matcherFor(element, scope);
      let matches = false;
      for (const subject of subjects) matches ||= matcher.matches(subject, element);
      // No observer hears of the states of a detached element, and no later change would let go of it.
      if (!element.isConnected) this.forgetResults();
      return matches;
    };
  }

  private matcherFor(element: Element, scope: Node | null): SelectorMatcher {
    const { matcher } = this;
    const { nodeDocument: document, treeScope } = element;
    const hasChanged = document !== this.lastDocument || document.version !== this.lastVersion;
    if (hasChanged) matcher.positions.clear();
    if (hasChanged || scope !== matcher.scope) matcher.forgetResults();
    this.lastDocument = document;
    this.lastVersion = document.version;
    matcher.scope = scope;
    matcher.host = isShadowRoot(treeScope) ? treeScope.host : null;
    return matcher;
  }
}
