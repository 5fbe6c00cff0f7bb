import type { LimitName } from '../../diagnostics/index.ts';
import { parseContainerQueries } from '../conditions/container-query.ts';
import { type MediaQueryList, parseMediaQueryList } from '../conditions/media-query.ts';
import { evaluateSupports, supportsDeclaration } from '../conditions/supports.ts';
import { registerProperty } from '../properties/index.ts';
import { PlainSelectors } from '../selectors/plain-selectors.ts';
import { type SelectorContext, parseSelectorList } from '../selectors/selector-parser.ts';
import type { Selector } from '../selectors/selector.ts';
import { CssText } from '../syntax/css-text.ts';
import { type RuleOutline, RuleScanner } from '../syntax/rule-scanner.ts';
import { type RawDeclaration, consumeDeclarations } from '../syntax/rule-syntax.ts';
import { TokenCursor } from '../syntax/token-cursor.ts';
import { Token } from '../syntax/token-list.ts';
import { CSS_WIDE_KEYWORDS } from '../values/input.ts';
import { DeclarationBlock } from './declaration-block.ts';
import { type Finding, ignored, pastLimit } from './findings.ts';
import { parseFontFace } from './font-face.ts';
import type { Keyframe, LayerName, Rule } from './rules.ts';
import { type SheetSource, type SheetText, locate, locateOffset, resolveUrl } from './sheet-source.ts';
import { StyleRule } from './style-rule.ts';

export interface ParsedSheet {
  readonly rules: readonly Rule[];
  readonly findings: readonly Finding[];
}

type Parent = SelectorContext['parent'];

/** `@import` and `@namespace` are valid only before the later stages. */
enum Stage { Layers, Imports, Namespaces, Body }

/** A larger sheet is a framework's, most of whose rules match nothing: its declarations are checked when they first apply. */
const LARGEST_CHECKED_SHEET = 16_384;
/** Valid, and without effect on a screen at rest. */
const INERT_AT_RULES = new Set(['page', 'view-transition']);
const UNSUPPORTED_AT_RULES = new Set(['counter-style', 'font-feature-values', 'font-palette-values', 'position-try', 'function']);

/** https://drafts.csswg.org/css-syntax/#parse-a-css-stylesheet */
export function parseStyleSheet(text: string, source: SheetSource): ParsedSheet {
  const rules: Rule[] = [];
  const css = new CssText(text);
  const parser = new SheetParser(css, source, source.isAuthored && css.text.length <= LARGEST_CHECKED_SHEET);
  // A sheet that a program read from a file may still have its byte order mark.
  parser.parseRuleList(new RuleScanner(css.text, css.text.startsWith('\uFEFF') ? 1 : 0, css.text.length), rules);
  return { rules, findings: source.isAuthored ? parser.findings : [] };
}

function parseLayerName(cursor: TokenCursor): LayerName | null {
  const parts: string[] = [];
  while (cursor.type() === Token.Ident && !CSS_WIDE_KEYWORDS.has(cursor.keyword())) {
    parts.push(cursor.takeValue());
    if (cursor.isDone) return parts;
    if (cursor.delimiter() !== '.') break;
    cursor.advance();
  }
  return null;
}

function parseKeyframeOffset(cursor: TokenCursor): number {
  if (cursor.index + 1 !== cursor.end) return Number.NaN;
  return cursor.type() === Token.Percentage ? Number.parseFloat(cursor.raw()) / 100 : ['from', 'to'].indexOf(cursor.keyword());
}

class SheetParser {
  readonly findings: Finding[] = [];
  private readonly namespaces = new Map<string, string>();
  /** A framework asks the same few questions hundreds of times. */
  private readonly mediaByText = new Map<string, MediaQueryList>();
  private readonly supportByText = new Map<string, boolean | null>();
  private readonly sheet: SheetText;
  private readonly plainSelectors: PlainSelectors;
  private stage = Stage.Layers;
  private depth = 0;
  /** The limit that the rule at hand is past. */
  private excess: LimitName | null = null;

  constructor(private readonly css: CssText, private readonly source: SheetSource, private readonly checksAtOnce: boolean) {
    const { namespaces } = this;
    this.sheet = { css, source, namespaces };
    this.plainSelectors = new PlainSelectors(css.text, { namespaces, quirks: source.quirks, limits: source.limits, parent: null });
  }

  parseRuleList(scanner: RuleScanner, into: Rule[]): void {
    while (scanner.skipSpace()) {
      const isHtmlComment = this.depth === 0 && (scanner.accept('<!--') || scanner.accept('-->'));
      if (!isHtmlComment) this.parseRule(scanner.nextRule(false), null, into);
    }
  }

  private headOf({ start, preludeEnd }: RuleOutline): TokenCursor {
    return TokenCursor.within(this.css, start, preludeEnd).trimmed();
  }

  private insideOf({ preludeEnd, blockEnd }: RuleOutline): RuleScanner {
    return new RuleScanner(this.css.text, preludeEnd + 1, blockEnd);
  }

  /** https://drafts.csswg.org/css-syntax/#consume-block-contents. Each run of declarations becomes a rule, in its place. */
  private parseBlockContents(rule: RuleOutline, parent: NonNullable<Parent>, into: Rule[]): void {
    const scanner = this.insideOf(rule);
    let runStart = -1;
    const endRun = (end: number): void => {
      const selectors = runStart >= 0 && (parent === 'scope' ? this.parseSelectors(TokenCursor.of('&'), parent) : parent);
      if (selectors) this.addStyleRule(new StyleRule(this.sheet, rule.start, rule.preludeEnd, runStart, end, null, selectors), into);
      runStart = -1;
    };
    while (scanner.findItem()) {
      const item = scanner.nextRule(true);
      // A malformed declaration stays in its run, to be reported if the rule ever applies.
      if (item.isAtRule || (item.blockEnd >= 0 && !this.finishDeclaration(item, scanner))) {
        endRun(item.start);
        this.parseRule(item, parent, into);
      } else if (runStart < 0) runStart = item.start;
    }
    endRun(rule.blockEnd);
  }

  /** Whether what looked like a rule is a declaration with a block in its value. If so, the scanner goes on to its end. */
  private finishDeclaration(item: RuleOutline, scanner: RuleScanner): boolean {
    const head = this.headOf(item);
    if (head.type() !== Token.Ident) return false;
    const isCustom = head.value().startsWith('--');
    head.next();
    if (head.type() !== Token.Colon) return false;
    head.next();
    if (!isCustom) return head.isDone && (!scanner.skipSpace() || scanner.accept(';'));
    scanner.skipToSemicolon();
    return true;
  }

  private addStyleRule(rule: StyleRule, into: Rule[]): void {
    if (this.checksAtOnce) this.check(rule.block);
    into.push(rule);
  }

  private check(block: DeclarationBlock): void {
    for (const finding of block.declarations.findings) this.findings.push(finding);
  }

  private parseRule(rule: RuleOutline, parent: Parent, into: Rule[]): void {
    const hasBlock = rule.blockEnd >= 0;
    this.excess = ++this.depth > this.source.limits.ruleDepth ? 'ruleDepth' : null;
    const isValid = !this.excess && (rule.isAtRule ? this.parseAtRule(rule, parent, into) : this.parseStyleRule(rule, parent, into));
    this.depth--;
    if (isValid && hasBlock && this.depth === 0) this.stage = Stage.Body;
    if (isValid === true) return;
    const css = this.headOf(rule);
    if (this.excess) this.findings.push(pastLimit(locateOffset(this.sheet, rule.start), this.excess, 'the rule', css.rest()));
    else if (isValid === null) this.report(css, 'css-unknown-at-rule', 'the unknown at-rule');
    else if (rule.isAtRule) this.report(css, 'css-invalid-at-rule', 'the invalid or misplaced at-rule');
    else if (hasBlock) this.report(css, 'css-invalid-selector', 'the rule with the invalid selector');
    else this.report(css, 'css-syntax-error', 'the rule without a block');
  }

  private report(css: TokenCursor, code: string, what: string): void {
    this.findings.push(ignored(locate(this.source, css, css.index), code, what, css.rest()));
  }

  private parseSelectors(cursor: TokenCursor, parent: Parent): Selector[] | null {
    const { quirks, limits } = this.source;
    const selectors = parseSelectorList(cursor, { namespaces: this.namespaces, quirks, limits, parent });
    if (typeof selectors !== 'string') return selectors;
    this.excess = selectors;
    return null;
  }

  private parseStyleRule(rule: RuleOutline, parent: Parent, into: Rule[]): boolean {
    const { start, preludeEnd, blockEnd, mayHoldRules } = rule;
    if (blockEnd < 0) return false;
    const keys = parent === null && !mayHoldRules ? this.plainSelectors.keysOf(start, preludeEnd) : null;
    const selectors = keys ? null : this.parseSelectors(this.headOf(rule), parent);
    if (!keys && !selectors) return false;
    if (mayHoldRules) this.parseBlockContents(rule, selectors!, into);
    else if (this.insideOf(rule).findItem()) {
      this.addStyleRule(new StyleRule(this.sheet, start, preludeEnd, preludeEnd + 1, blockEnd, keys, selectors), into);
    }
    return true;
  }

  private parseGroup(rule: RuleOutline, parent: Parent, into: Rule[] = []): Rule[] {
    if (parent === null) this.parseRuleList(this.insideOf(rule), into);
    else this.parseBlockContents(rule, parent, into);
    return into;
  }

  /** Whether the rule was valid; null when its name is unknown. */
  private parseAtRule(rule: RuleOutline, parent: Parent, into: Rule[]): boolean | null {
    const prelude = this.headOf(rule);
    const name = prelude.keyword(Token.AtKeyword);
    prelude.next();
    if (prelude.tokens.depth > this.source.limits.valueDepth) {
      this.excess = 'valueDepth';
      return false;
    }
    const hasBlock = rule.blockEnd >= 0;
    const add = (parsed: Rule | null | false): boolean => Boolean(parsed && into.push(parsed));
    const isDefinition = hasBlock && (parent === null || parent === 'scope');
    switch (name) {
      case 'charset': return !hasBlock;
      case 'import': return !hasBlock && this.parseImport(rule, prelude, into);
      case 'namespace': return !hasBlock && this.parseNamespace(prelude);
      case 'layer': return this.parseLayer(rule, prelude, parent, into);
      case 'media': return add(hasBlock && { type: 'media', media: this.parseMedia(prelude), rules: this.parseGroup(rule, parent) });
      case 'supports': {
        const isSupported = hasBlock ? this.supports(prelude) : null;
        if (isSupported) this.parseGroup(rule, parent, into);
        return isSupported !== null;
      }
      case 'container': {
        const queries = hasBlock && parseContainerQueries(prelude);
        return add(queries && { type: 'container', queries, rules: this.parseGroup(rule, parent) });
      }
      case 'starting-style': return add(hasBlock && prelude.isDone && { type: 'starting-style', rules: this.parseGroup(rule, parent) });
      case 'scope': return add(hasBlock && this.parseScope(rule, prelude, parent));
      case 'font-face': return add(isDefinition && prelude.isDone && this.parseFontFace(rule));
      case 'property': return add(isDefinition && this.parseProperty(rule, prelude));
      case 'keyframes':
      case '-webkit-keyframes': return add(isDefinition && this.parseKeyframes(rule, prelude));
    }
    if (UNSUPPORTED_AT_RULES.has(name)) this.report(this.headOf(rule), 'css-unsupported-at-rule', 'the unsupported at-rule');
    return UNSUPPORTED_AT_RULES.has(name) || INERT_AT_RULES.has(name) ? hasBlock : null;
  }

  private parseMedia(cursor: TokenCursor): MediaQueryList {
    const { source, findings } = this;
    const text = cursor.rest();
    const known = this.mediaByText.get(text);
    if (known) return known;
    const findingsBefore = findings.length;
    const media = parseMediaQueryList(cursor, (query) => {
      findings.push(ignored(locate(source, cursor, cursor.index), 'css-invalid-media-query', 'the invalid media query', query));
    });
    if (findings.length === findingsBefore) this.mediaByText.set(text, media);
    return media;
  }

  private supports(condition: TokenCursor): boolean | null {
    const text = condition.rest();
    if (!this.supportByText.has(text)) {
      this.supportByText.set(text, evaluateSupports(condition, { ...this.source, namespaces: this.namespaces, parent: null }));
    }
    return this.supportByText.get(text)!;
  }

  /** https://drafts.csswg.org/css-cascade/#at-import */
  private parseImport({ start }: RuleOutline, prelude: TokenCursor, into: Rule[]): boolean {
    const address = prelude.type() === Token.String ? prelude.value() : prelude.url();
    if (address === null || this.depth > 1 || this.stage > Stage.Imports) return false;
    this.stage = Stage.Imports;
    prelude.next();
    let layer: LayerName | null = null;
    if (prelude.accept('layer')) layer = [];
    else if (prelude.keyword(Token.Function) === 'layer' && (layer = parseLayerName(prelude.inside()))) prelude.next();
    if (prelude.keyword(Token.Function) === 'supports') {
      const context = { ...this.source, namespaces: this.namespaces, parent: null };
      if (!supportsDeclaration(prelude.inside(), context) && !evaluateSupports(prelude.inside(), context)) return true;
      prelude.next();
    }
    const url = resolveUrl(address, this.source.baseUrl) ?? address;
    into.push({ type: 'import', url, layer, media: this.parseMedia(prelude), source: locateOffset(this.sheet, start), rules: [] });
    return true;
  }

  /** https://drafts.csswg.org/css-namespaces/#syntax */
  private parseNamespace(prelude: TokenCursor): boolean {
    const prefix = prelude.type() === Token.Ident ? prelude.takeValue() : '';
    prelude.skipSpace();
    const namespace = prelude.type() === Token.String ? prelude.value() : prelude.url();
    prelude.next();
    if (namespace === null || !prelude.isDone || this.depth > 1 || this.stage > Stage.Namespaces) return false;
    this.stage = Stage.Namespaces;
    this.namespaces.set(prefix, namespace);
    return true;
  }

  /** https://drafts.csswg.org/css-cascade/#at-layer */
  private parseLayer(rule: RuleOutline, prelude: TokenCursor, parent: Parent, into: Rule[]): boolean {
    const hasBlock = rule.blockEnd >= 0;
    const names = hasBlock && prelude.isDone ? [[]] : prelude.splitAtCommas().map(parseLayerName);
    if (!names.every((name) => name !== null) || (hasBlock ? names.length > 1 : Array.isArray(parent))) return false;
    if (!hasBlock && this.stage > Stage.Layers) this.stage = Stage.Body;
    for (const name of names) into.push({ type: 'layer', name, rules: hasBlock ? this.parseGroup(rule, parent) : [] });
    return true;
  }

  /** https://drafts.csswg.org/css-cascade-6/#scope-syntax */
  private parseScope(rule: RuleOutline, prelude: TokenCursor, parent: Parent): Rule | null {
    const parseBoundary = (within: Parent): Selector[] | null => {
      const selectors = prelude.type() === Token.LeftParenthesis ? this.parseSelectors(prelude.inside(), within) : null;
      prelude.next();
      return selectors?.some((selector) => selector.target) ? null : selectors;
    };
    const hasStart = prelude.type() === Token.LeftParenthesis;
    const start = hasStart ? parseBoundary(parent) : null;
    const end = prelude.accept('to') ? parseBoundary('scope') : [];
    if ((hasStart && !start) || !end || !prelude.isDone) return null;
    return { type: 'scope', start, end, rules: this.parseGroup(rule, 'scope') };
  }

  private descriptorsOf({ preludeEnd, blockEnd }: RuleOutline): RawDeclaration[] {
    const block = TokenCursor.within(this.css, preludeEnd + 1, blockEnd);
    return consumeDeclarations(block, ({ prelude }) => this.report(prelude, 'css-syntax-error', 'the malformed descriptor'));
  }

  private parseFontFace(rule: RuleOutline): Rule | null {
    const location = locateOffset(this.sheet, rule.start);
    const face = parseFontFace(this.descriptorsOf(rule), this.source.baseUrl, location, (descriptor) => {
      const css = descriptor.value.range(descriptor.firstToken, descriptor.value.end);
      this.report(css, 'css-invalid-descriptor', 'the invalid or unsupported descriptor');
    });
    return face && { type: 'font-face', face };
  }

  /** https://drafts.css-houdini.org/css-properties-values-api/#at-property-rule */
  private parseProperty(rule: RuleOutline, prelude: TokenCursor): Rule | null {
    const name = prelude.type() === Token.Ident ? prelude.takeValue() : '';
    let syntax: string | null = null;
    let inherits: boolean | null = null;
    let initialValue: string | null = null;
    for (const { name: descriptor, value } of this.descriptorsOf(rule)) {
      if (descriptor === 'syntax' && value.type() === Token.String) syntax = value.value();
      else if (descriptor === 'inherits' && /^(?:true|false)$/.test(value.keyword())) inherits = value.keyword() === 'true';
      else if (descriptor === 'initial-value') initialValue = value.rest();
    }
    if (!name.startsWith('--') || !prelude.isDone || syntax === null || inherits === null) return null;
    const registration = registerProperty(name, syntax, inherits, initialValue);
    return registration && { type: 'property', registration };
  }

  /** https://drafts.csswg.org/css-animations/#keyframes */
  private parseKeyframes(rule: RuleOutline, prelude: TokenCursor): Rule | null {
    const isName = prelude.type() === Token.Ident && prelude.keyword() !== 'none' && !CSS_WIDE_KEYWORDS.has(prelude.keyword());
    if ((!isName && prelude.type() !== Token.String) || prelude.index + 1 !== prelude.end) return null;
    const frames: Keyframe[] = [];
    for (const scanner = this.insideOf(rule); scanner.findItem(); ) {
      const frame = scanner.nextRule(false);
      const selector = this.headOf(frame);
      const offsets = selector.splitAtCommas().map(parseKeyframeOffset);
      if (frame.blockEnd >= 0 && offsets.every((offset) => offset >= 0 && offset <= 1)) {
        const block = new DeclarationBlock(this.sheet, frame.preludeEnd + 1, frame.blockEnd);
        if (this.checksAtOnce) this.check(block);
        frames.push({ offsets, block });
      } else this.report(selector, 'css-invalid-selector', 'the keyframe with the invalid selector');
    }
    return { type: 'keyframes', name: prelude.value(), frames };
  }
}
