import { type Document, type Element, type Node, isShadowRoot } from '../../dom/index.ts';
import { TokenCursor } from '../syntax/token-cursor.ts';
import { SelectorMatcher } from './matcher.ts';
import { parseSelectorList } from './selector-parser.ts';

const NO_NAMESPACES: ReadonlyMap<string, string> = new Map();

/** Matching for `querySelector` and its kin. It shares nothing with the cascade's, so that a query moves no counter. */
export class SelectorQueries {
  private readonly quirks: boolean;
  private readonly matcher: SelectorMatcher;
  private lastDocument: Document | null = null;
  private lastVersion = -1;

  constructor(quirks: boolean) {
    this.quirks = quirks;
    this.matcher = new SelectorMatcher(quirks, null);
  }

  /** For the changes that a document's version does not count. */
  forgetResults(): void {
    this.matcher.forgetResults();
  }

  compile(text: string): (element: Element, scope: Node | null) => boolean {
    const parsed = parseSelectorList(TokenCursor.of(text), { namespaces: NO_NAMESPACES, quirks: this.quirks, parent: null });
    if (!parsed) throw new DOMException(`"${text}" is not a valid selector`, 'SyntaxError');
    const subjects = parsed.filter(({ target }) => !target).map(({ subject }) => subject);
    return (element, scope) => {
      const matcher = this.matcherFor(element, scope);
      for (const subject of subjects) if (matcher.matches(subject, element)) return true;
      return false;
    };
  }

  private matcherFor(element: Element, scope: Node | null): SelectorMatcher {
    const { matcher } = this;
    const { nodeDocument: document, treeScope } = element;
    const hasChanged = document !== this.lastDocument || document.version !== this.lastVersion;
    if (hasChanged) matcher.positions.clear();
    // No observer hears of the states of a detached element.
    if (hasChanged || !element.isConnected || scope !== matcher.scope) matcher.forgetResults();
    this.lastDocument = document;
    this.lastVersion = document.version;
    matcher.scope = scope;
    matcher.host = isShadowRoot(treeScope) ? treeScope.host : null;
    return matcher;
  }
}
