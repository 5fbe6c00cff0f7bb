import { type Document, type Element, type Node, type ShadowRoot, SVG_NAMESPACE, isShadowRoot } from '../../dom/index.ts';
import { Counter } from '../../perf/index.ts';
import type { CascadeEnvironment } from '../properties/index.ts';
import { AdoptedSheets } from '../sheets/adopted-sheets.ts';
import { OwnedSheet } from '../sheets/sheet-owners.ts';
import type { StyleHost } from '../style-host.ts';
import { userAgentRules } from '../user-agent/index.ts';
import { type ActiveSheet, RuleSet } from './rule-set.ts';

interface TreeScope {
  readonly sheets: Set<OwnedSheet>;
  adopted: AdoptedSheets | null;
  active: readonly ActiveSheet[];
  rules: RuleSet | null;
}

export interface SheetsChange {
  readonly root: Node;
  readonly before: readonly ActiveSheet[];
  readonly after: readonly ActiveSheet[];
  readonly oldRules: RuleSet | null;
  readonly newRules: RuleSet | null;
}

const FOLLOWS = 4;

/** By whether they are for quirks mode. A rule set holds nothing of a document, so a process files these once. */
const userAgentRuleSets = new Map<boolean, RuleSet>();

function sharedUserAgentRules(document: Document, environment: CascadeEnvironment): RuleSet {
  const isQuirks = document.mode === 'quirks';
  if (!userAgentRuleSets.get(isQuirks)?.holdsIn(environment)) userAgentRuleSets.set(isQuirks, userAgentRules(isQuirks, environment));
  return userAgentRuleSets.get(isQuirks)!;
}

/** The sheets and rules of the document and of each shadow tree that has any. */
export class TreeScopes {
  userAgent: RuleSet;
  /** The roots whose sheets may have changed. */
  private readonly stale = new Set<Node>();
  private readonly scopes = new Map<Node, TreeScope>();
  private readonly lookingOutside = new Set<RuleSet>();
  private readonly owners = new Map<Element, { readonly sheet: OwnedSheet; readonly root: Node }>();
  private readonly document: Document;
  private readonly host: StyleHost;
  private readonly environment: CascadeEnvironment;

  constructor(document: Document, host: StyleHost, environment: CascadeEnvironment) {
    this.document = document;
    this.host = host;
    this.environment = environment;
    this.userAgent = sharedUserAgentRules(document, environment);
  }

  get isStale(): boolean {
    return this.stale.size > 0;
  }

  get documentRules(): RuleSet | null {
    return this.rulesOf(this.document);
  }

  /** A document or a shadow root's. */
  rulesOf(root: Node | null): RuleSet | null {
    return (root && this.scopes.get(root)?.rules) ?? null;
  }

  /** Those for the elements in a tree. The copy that an SVG `use` shows takes the rules of the tree around it. */
  rulesWithin(root: Node | null): RuleSet | null {
    const isCopy = isShadowRoot(root) && root.isInternal && root.host.namespaceURI === SVG_NAMESPACE;
    return isCopy ? this.rulesWithin(root.host.treeScope) : this.rulesOf(root);
  }

  /** Those that can test this element: as the host, a slotted element, one of their own tree, or a part. */
  rulesSeeing(element: Element): RuleSet[] {
    const { treeScope, attachedShadow: shadow } = element;
    if (treeScope === this.document && !shadow && !element.slotLink) return this.rulesSeeingTree(treeScope);
    const roots: (Node | null)[] = [shadow];
    for (let root = treeScope; isShadowRoot(root); root = root.host.treeScope) roots.push(root.host.treeScope);
    for (let link = element.slotLink; link; link = link.slot.slotLink) roots.push(link.slot.treeScope);
    const found = this.rulesSeeingTree(treeScope);
    for (const root of roots) {
      const rules = this.rulesOf(root);
      if (rules) found.push(rules);
    }
    return found;
  }

  /** Those that can depend on which elements a tree holds. */
  rulesSeeingTree(root: Node | null): RuleSet[] {
    const own = this.rulesWithin(root);
    const found = own ? [this.userAgent, own] : [this.userAgent];
    if (this.lookingOutside.size === 0) return found;
    this.document.perf.add(Counter.IndexSteps, this.lookingOutside.size);
    return [...found, ...this.lookingOutside];
  }

  addOwner(owner: Element): void {
    if (this.owners.has(owner)) return;
    const root = owner.treeScope!;
    const sheet = new OwnedSheet(owner, this.host, () => this.owners.has(owner) && this.sheetChanged(root));
    this.scopeOf(root).sheets.add(sheet);
    this.owners.set(owner, { sheet, root });
    this.stale.add(root);
  }

  removeOwner(owner: Element): void {
    const owned = this.owners.get(owner);
    if (!owned) return;
    this.owners.delete(owner);
    this.scopes.get(owned.root)!.sheets.delete(owned.sheet);
    this.stale.add(owned.root);
  }

  ownerChanged(owner: Element): void {
    const owned = this.owners.get(owner);
    if (owned) this.stale.add(owned.root);
  }

  /** Up to date with its element. */
  sheetOf(owner: Element): OwnedSheet | null {
    const sheet = this.owners.get(owner)?.sheet;
    sheet?.followElement();
    return sheet ?? null;
  }

  /** After its list of adopted sheets has changed, or it has entered or left the document. */
  adoptionChanged(root: Document | ShadowRoot): void {
    const scope = this.scopeOf(root);
    if (!root.isConnected) scope.adopted?.release();
    scope.adopted = root.isConnected ? (scope.adopted ?? new AdoptedSheets(root, this.host, () => this.sheetChanged(root))) : null;
    this.sheetChanged(root);
  }

  /** After the document's base URL has changed. */
  reloadAll(): void {
    for (const { sheet, root } of this.owners.values()) {
      sheet.forget();
      this.stale.add(root);
    }
  }

  /** Parses what has changed and starts its loads. */
  update(): SheetsChange[] {
    const changed: SheetsChange[] = [];
    for (const root of this.stale) {
      const scope = this.scopes.get(root)!;
      const sheets = [...scope.sheets].sort((a, b) => (a.owner.compareDocumentPosition(b.owner) & FOLLOWS ? -1 : 1));
      for (const sheet of sheets) sheet.update();
      this.stale.delete(root);
      const active: ActiveSheet[] = enabledAmong(sheets).map(({ rules, owner }) => ({ rules, owner }));
      for (const rules of scope.adopted?.update() ?? []) active.push({ rules, owner: null });
      if (active.length !== scope.active.length || active.some(({ rules }, index) => rules !== scope.active[index].rules)) {
        const { active: before, rules: oldRules } = scope;
        scope.active = active;
        this.build(root, scope);
        changed.push({ root, before, after: active, oldRules, newRules: scope.rules });
      }
      if (sheets.length === 0 && !scope.adopted) this.scopes.delete(root);
    }
    return changed;
  }

  /** After a change of the environment. Returns the roots in which a media query now gives another answer. */
  updateMedia(): Node[] {
    this.document.perf.add(Counter.StyleNodesVisited, this.scopes.size - (this.scopes.has(this.document) ? 1 : 0));
    const changed = [...this.scopes].filter(([, { rules }]) => rules && !rules.holdsIn(this.environment));
    for (const [root, scope] of changed) this.build(root, scope);
    if (this.userAgent.holdsIn(this.environment)) return changed.map(([root]) => root);
    this.userAgent = sharedUserAgentRules(this.document, this.environment);
    return [this.document];
  }

  private scopeOf(root: Node): TreeScope {
    if (!this.scopes.has(root)) this.scopes.set(root, { sheets: new Set(), adopted: null, active: [], rules: null });
    return this.scopes.get(root)!;
  }

  /** For the changes that no observer of the document hears of. */
  private sheetChanged(root: Node): void {
    this.stale.add(root);
    this.document.services.wake();
  }

  private build(root: Node, scope: TreeScope): void {
    const host = isShadowRoot(root) ? root.host : null;
    if (scope.rules) this.lookingOutside.delete(scope.rules);
    scope.rules = scope.active.length > 0 ? new RuleSet(scope.active, 'author', host, this.environment) : null;
    if (scope.rules?.looksOutside) this.lookingOutside.add(scope.rules);
    const ignored = scope.rules?.firstIgnored;
    if (ignored) this.host.diagnostics.reportExcess('selectors', 'the number of selectors up to this rule', ignored.locate());
    this.document.perf.add(Counter.StyleRulesFiled, scope.rules?.size ?? 0);
  }
}

/** https://drafts.csswg.org/cssom/#add-a-css-style-sheet: the first title names the set of sheets that applies. */
function enabledAmong(sheets: readonly OwnedSheet[]): OwnedSheet[] {
  const preferred = sheets.find((sheet) => sheet.title !== '' && !sheet.isAlternate)?.title;
  return sheets.filter((sheet) => sheet.rules.length > 0 && (sheet.title === '' ? !sheet.isAlternate : sheet.title === preferred));
}
