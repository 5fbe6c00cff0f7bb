// https://drafts.csswg.org/cssom/#css-rules. Deviation: selectors and conditions read as they were written.
import { LIMITS } from '../../diagnostics/index.ts';
import type { CSSStyleDeclaration } from '../../dom/index.ts';
import { isValidSelector, splitRules, type WrittenRule } from '../../style/index.ts';
import { declarationOver } from './inline-declaration.ts';
import type { CSSStyleSheet } from './style-sheet.ts';

const TYPES = new Map([['import', 3], ['media', 4], ['font-face', 5], ['page', 6], ['keyframes', 7], ['namespace', 10], ['supports', 12]]);
const GROUPING_NAMES = new Set(['supports', 'container', 'layer', 'scope', 'starting-style']);

/** A live `CSSRuleList`, with the two ways to change it. */
export class RuleList {
  readonly items: CSSRule[] & { item(index: number): CSSRule | null };

  constructor(private readonly sheet: CSSStyleSheet, private readonly parent: CSSRule | null) {
    const items: CSSRule[] = [];
    this.items = Object.defineProperty(items, 'item', { value: (index: number) => items[index] ?? null }) as RuleList['items'];
  }

  get source(): string {
    return this.items.map((rule) => rule.source).join('\n');
  }

  fill(rules: readonly WrittenRule[]): this {
    this.items.length = 0;
    for (const rule of rules) if (this.accepts(rule)) this.items.push(this.create(rule));
    return this;
  }

  insert(text: string, index: number): number {
    this.checkIndex(index, this.items.length);
    const { rules } = splitRules(String(text), false);
    if (rules.length !== 1 || !this.accepts(rules[0])) throw new DOMException(`"${text}" is not one valid rule`, 'SyntaxError');
    this.items.splice(index, 0, this.create(rules[0]));
    this.sheet.rulesChanged();
    return index;
  }

  delete(index: number): void {
    this.checkIndex(index, this.items.length - 1);
    this.items.splice(index, 1);
    this.sheet.rulesChanged();
  }

  private checkIndex(index: number, most: number): void {
    if (index >= 0 && index <= most) return;
    throw new DOMException(`the index ${index} is outside the ${this.items.length} rules`, 'IndexSizeError');
  }

  /** Within other rules, selectors may be relative or name keyframes, and are left to the cascade to judge. */
  private accepts({ name, prelude }: WrittenRule): boolean {
    if (name === null) return this.parent !== null || prelude.includes('|') || isValidSelector(prelude);
    return name !== 'charset' && (name !== 'import' || this.sheet.ownerNode !== null);
  }

  private create(rule: WrittenRule): CSSRule {
    return new (classOf(rule))(rule, this.sheet, this.parent);
  }
}

function classOf({ name, block }: WrittenRule): typeof CSSRule {
  if (block === null) return CSSRule;
  if (name === null) return CSSStyleRule;
  if (name === 'media') return CSSMediaRule;
  if (name.endsWith('keyframes')) return CSSKeyframesRule;
  return GROUPING_NAMES.has(name) ? CSSGroupingRule : CSSRule;
}

export class CSSRule {
  static readonly STYLE_RULE = 1;
  static readonly IMPORT_RULE = 3;
  static readonly MEDIA_RULE = 4;
  static readonly FONT_FACE_RULE = 5;
  static readonly KEYFRAMES_RULE = 7;
  static readonly SUPPORTS_RULE = 12;

  constructor(protected written: WrittenRule, readonly parentStyleSheet: CSSStyleSheet, readonly parentRule: CSSRule | null) {}

  get type(): number {
    return this.written.name === null ? CSSRule.STYLE_RULE : (TYPES.get(this.written.name) ?? 0);
  }

  get cssText(): string {
    return this.source;
  }

  /** What the cascade is given. */
  get source(): string {
    const { block } = this.written;
    return block === null ? `${this.head};` : `${this.head} { ${block} }`;
  }

  protected get head(): string {
    const { name, prelude } = this.written;
    return name === null ? prelude : `@${name} ${prelude}`.trim();
  }
}

export class CSSGroupingRule extends CSSRule {
  private contents: { declarations: string; readonly rules: RuleList } | null = null;

  get conditionText(): string {
    return this.written.prelude;
  }

  get cssRules(): RuleList['items'] {
    return this.opened().rules.items;
  }

  override get cssText(): string {
    const lines = [this.shownDeclarations, ...this.cssRules.map((rule) => rule.cssText)].filter((line) => line !== '');
    if (this instanceof CSSStyleRule && this.cssRules.length === 0) return [this.head, '{', ...lines, '}'].join(' ');
    return `${this.head} {\n${lines.map((line) => `  ${line}\n`).join('')}}`;
  }

  override get source(): string {
    return this.contents ? `${this.head} { ${this.contents.declarations} ${this.contents.rules.source} }` : super.source;
  }

  insertRule(rule: string, index = 0): number {
    return this.opened().rules.insert(rule, index);
  }

  deleteRule(index: number): void {
    this.opened().rules.delete(index);
  }

  protected get shownDeclarations(): string {
    return this.opened().declarations;
  }

  protected opened(): { declarations: string; readonly rules: RuleList } {
    if (this.contents) return this.contents;
    const { declarations, rules } = splitRules(this.written.block ?? '', true);
    let depth = 1;
    for (let outer = this.parentRule; outer; outer = outer.parentRule) depth++;
    // No page could apply deeper rules, and writing them out would overflow the stack.
    const usable = depth < LIMITS.ruleDepth.ceiling ? rules : [];
    return (this.contents = { declarations, rules: new RuleList(this.parentStyleSheet, this).fill(usable) });
  }
}

export class CSSMediaRule extends CSSGroupingRule {
  get media(): { readonly mediaText: string } {
    return { mediaText: this.conditionText };
  }
}

export class CSSKeyframesRule extends CSSGroupingRule {
  get name(): string {
    return this.written.prelude;
  }
}

export class CSSStyleRule extends CSSGroupingRule {
  private declaration: CSSStyleDeclaration | null = null;

  get selectorText(): string {
    return this.written.prelude;
  }

  set selectorText(prelude: string) {
    if (!isValidSelector(String(prelude))) return;
    this.written = { ...this.written, prelude: String(prelude) };
    this.parentStyleSheet.rulesChanged();
  }

  get style(): CSSStyleDeclaration {
    return (this.declaration ??= declarationOver({
      context: () => ({ baseUrl: this.parentStyleSheet.baseUrl, quirks: false }),
      read: () => this.opened().declarations,
      write: (text) => {
        this.opened().declarations = splitRules(text, true).declarations;
        this.parentStyleSheet.rulesChanged();
      },
    }));
  }

  protected override get shownDeclarations(): string {
    return this.style.cssText;
  }
}
