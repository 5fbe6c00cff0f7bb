import { parseContainerQueries } from '../conditions/container-query.ts';
import { type MediaQueryList, parseMediaQueryList } from '../conditions/media-query.ts';
import { evaluateSupports, supportsDeclaration } from '../conditions/supports.ts';
import { registerProperty } from '../properties/index.ts';
import { type SelectorContext, parseSelectorList } from '../selectors/selector-parser.ts';
import type { Selector } from '../selectors/selector.ts';
import { type RawDeclaration, type RawRule, consumeDeclarations, consumeRule, endOfDeclaration, findItem } from '../syntax/rule-syntax.ts';
import { TokenCursor } from '../syntax/token-cursor.ts';
import { Token } from '../syntax/token-list.ts';
import { DeclarationBlock } from './declaration-block.ts';
import { type Finding, ignored } from './findings.ts';
import { parseFontFace } from './font-face.ts';
import type { Keyframe, LayerName, Rule } from './rules.ts';
import { type SheetSource, locate, resolveUrl } from './sheet-source.ts';

export interface ParsedSheet {
  readonly rules: readonly Rule[];
  readonly findings: readonly Finding[];
}

type Parent = SelectorContext['parent'];

/** `@import` and `@namespace` are valid only before the later stages. */
enum Stage { Layers, Imports, Namespaces, Body }

const DEEPEST_RULE = 64;
/** A larger sheet is a framework's, most of whose rules match nothing: its declarations are checked when they first apply. */
const LARGEST_CHECKED_SHEET = 16_384;
/** Valid, and without effect on a screen at rest. */
const INERT_AT_RULES = new Set(['page', 'view-transition']);
const UNSUPPORTED_AT_RULES = new Set(['counter-style', 'font-feature-values', 'font-palette-values', 'position-try', 'function']);
const CSS_WIDE_KEYWORDS = new Set(['initial', 'inherit', 'unset', 'revert', 'revert-layer']);

/** https://drafts.csswg.org/css-syntax/#parse-a-css-stylesheet */
export function parseStyleSheet(text: string, source: SheetSource): ParsedSheet {
  const rules: Rule[] = [];
  const parser = new SheetParser(source, source.isAuthored && text.length <= LARGEST_CHECKED_SHEET);
  parser.parseRuleList(TokenCursor.of(text), rules);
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
  private stage = Stage.Layers;
  private depth = 0;

  constructor(private readonly source: SheetSource, private readonly checksAtOnce: boolean) {}

  parseRuleList(cursor: TokenCursor, into: Rule[]): void {
    for (cursor.skipSpace(); !cursor.isDone; cursor.skipSpace()) {
      if (this.depth === 0 && (cursor.type() === Token.CDO || cursor.type() === Token.CDC)) cursor.advance();
      else this.parseRule(consumeRule(cursor, false), null, into);
    }
  }

  /** https://drafts.csswg.org/css-syntax/#consume-block-contents. Each run of declarations becomes a rule, in its place. */
  private parseBlockContents(block: TokenCursor, parent: NonNullable<Parent>, { prelude, firstToken }: RawRule, into: Rule[]): void {
    const { source } = this;
    const selectorText = prelude.range(firstToken, prelude.end).rest().trim();
    let runStart = block.index;
    let runEnd = runStart;
    const endRun = (): void => {
      if (runEnd === runStart) return;
      const selectors = parent === 'scope' ? this.parseSelectors(TokenCursor.of('&'), parent)! : parent;
      const declarations = this.blockOf(block.range(runStart, runEnd));
      into.push({ type: 'style', selectors, selectorText, block: declarations, locate: () => locate(source, block, firstToken) });
    };
    while (findItem(block)) {
      const end = endOfDeclaration(block);
      if (end >= 0) block.index = end;
      const rule = end < 0 ? consumeRule(block, true) : null;
      // A malformed declaration stays in its run, to be reported if the rule ever applies.
      if (rule && (rule.block || rule.name !== null)) {
        endRun();
        this.parseRule(rule, parent, into);
        runStart = block.index;
      }
      runEnd = block.index;
    }
    endRun();
  }

  private blockOf(cursor: TokenCursor): DeclarationBlock {
    const block = new DeclarationBlock(cursor, this.source);
    if (this.checksAtOnce) this.findings.push(...block.declarations.findings);
    return block;
  }

  private parseRule(rule: RawRule, parent: Parent, into: Rule[]): void {
    const { name, prelude, firstToken } = rule;
    const css = prelude.range(firstToken, Math.max(prelude.end, firstToken + 1));
    this.depth++;
    const isValid = this.depth <= DEEPEST_RULE
      && (name === null ? this.parseStyleRule(rule, parent, into) : this.parseAtRule(rule, parent, into));
    this.depth--;
    if (isValid && rule.block && this.depth === 0) this.stage = Stage.Body;
    if (isValid === true) return;
    if (isValid === null) this.report(css, 'css-unknown-at-rule', 'the unknown at-rule');
    else if (name !== null) this.report(css, 'css-invalid-at-rule', 'the invalid or misplaced at-rule');
    else if (rule.block) this.report(css, 'css-invalid-selector', 'the rule with the invalid selector');
    else this.report(css, 'css-syntax-error', 'the rule without a block');
  }

  private report(css: TokenCursor, code: string, what: string): void {
    this.findings.push(ignored(locate(this.source, css, css.index), code, what, css.rest()));
  }

  private parseSelectors(cursor: TokenCursor, parent: Parent): Selector[] | null {
    return parseSelectorList(cursor, { namespaces: this.namespaces, quirks: this.source.quirks, parent });
  }

  private parseStyleRule(rule: RawRule, parent: Parent, into: Rule[]): boolean {
    const { prelude, block } = rule;
    const selectors = block && this.parseSelectors(prelude, parent);
    if (selectors) this.parseBlockContents(block, selectors, rule, into);
    return selectors !== null;
  }

  private parseGroup(rule: RawRule, parent: Parent, into: Rule[] = []): Rule[] {
    if (parent === null) this.parseRuleList(rule.block!, into);
    else this.parseBlockContents(rule.block!, parent, rule, into);
    return into;
  }

  /** Whether the rule was valid; null when its name is unknown. */
  private parseAtRule(rule: RawRule, parent: Parent, into: Rule[]): boolean | null {
    const { prelude, block } = rule;
    const name = rule.name!;
    const add = (parsed: Rule | null | false): boolean => Boolean(parsed && into.push(parsed));
    const isDefinition = block !== null && (parent === null || parent === 'scope');
    switch (name) {
      case 'charset': return !block;
      case 'import': return !block && this.parseImport(rule, into);
      case 'namespace': return !block && this.parseNamespace(prelude);
      case 'layer': return this.parseLayer(rule, parent, into);
      case 'media': return add(block && { type: 'media', media: this.parseMedia(prelude), rules: this.parseGroup(rule, parent) });
      case 'supports': {
        const isSupported = block && evaluateSupports(prelude, { ...this.source, namespaces: this.namespaces, parent });
        if (isSupported) this.parseGroup(rule, parent, into);
        return isSupported !== null;
      }
      case 'container': {
        const queries = block && parseContainerQueries(prelude);
        return add(queries && { type: 'container', queries, rules: this.parseGroup(rule, parent) });
      }
      case 'starting-style': return add(block && prelude.isDone && { type: 'starting-style', rules: this.parseGroup(rule, parent) });
      case 'scope': return add(block && this.parseScope(rule, parent));
      case 'font-face': return add(isDefinition && prelude.isDone && this.parseFontFace(rule));
      case 'property': return add(isDefinition && this.parseProperty(rule));
      case 'keyframes':
      case '-webkit-keyframes': return add(isDefinition && this.parseKeyframes(rule));
    }
    if (UNSUPPORTED_AT_RULES.has(name)) {
      this.report(prelude.range(rule.firstToken, prelude.end), 'css-unsupported-at-rule', 'the unsupported at-rule');
    }
    return UNSUPPORTED_AT_RULES.has(name) || INERT_AT_RULES.has(name) ? block !== null : null;
  }

  private parseMedia(cursor: TokenCursor): MediaQueryList {
    const { source } = this;
    return parseMediaQueryList(cursor, (text) => {
      this.findings.push(ignored(locate(source, cursor, cursor.index), 'css-invalid-media-query', 'the invalid media query', text));
    });
  }

  /** https://drafts.csswg.org/css-cascade/#at-import */
  private parseImport({ prelude, firstToken }: RawRule, into: Rule[]): boolean {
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
    into.push({ type: 'import', url, layer, media: this.parseMedia(prelude), source: locate(this.source, prelude, firstToken), rules: [] });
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
  private parseLayer(rule: RawRule, parent: Parent, into: Rule[]): boolean {
    const { prelude, block } = rule;
    const names = block && prelude.isDone ? [[]] : prelude.splitAtCommas().map(parseLayerName);
    if (!names.every((name) => name !== null) || (block ? names.length > 1 : Array.isArray(parent))) return false;
    if (!block && this.stage > Stage.Layers) this.stage = Stage.Body;
    for (const name of names) into.push({ type: 'layer', name, rules: block ? this.parseGroup(rule, parent) : [] });
    return true;
  }

  /** https://drafts.csswg.org/css-cascade-6/#scope-syntax */
  private parseScope(rule: RawRule, parent: Parent): Rule | null {
    const { prelude } = rule;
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

  private descriptorsOf(block: TokenCursor): RawDeclaration[] {
    return consumeDeclarations(block, ({ prelude }) => this.report(prelude, 'css-syntax-error', 'the malformed descriptor'));
  }

  private parseFontFace({ block, firstToken }: RawRule): Rule | null {
    const location = locate(this.source, block!, firstToken);
    const face = parseFontFace(this.descriptorsOf(block!), this.source.baseUrl, location, (descriptor) => {
      const css = descriptor.value.range(descriptor.firstToken, descriptor.value.end);
      this.report(css, 'css-invalid-descriptor', 'the invalid or unsupported descriptor');
    });
    return face && { type: 'font-face', face };
  }

  /** https://drafts.css-houdini.org/css-properties-values-api/#at-property-rule */
  private parseProperty({ prelude, block }: RawRule): Rule | null {
    const name = prelude.type() === Token.Ident ? prelude.takeValue() : '';
    let syntax: string | null = null;
    let inherits: boolean | null = null;
    let initialValue: string | null = null;
    for (const { name: descriptor, value } of this.descriptorsOf(block!)) {
      if (descriptor === 'syntax' && value.type() === Token.String) syntax = value.value();
      else if (descriptor === 'inherits' && /^(?:true|false)$/.test(value.keyword())) inherits = value.keyword() === 'true';
      else if (descriptor === 'initial-value') initialValue = value.rest();
    }
    if (!name.startsWith('--') || !prelude.isDone || syntax === null || inherits === null) return null;
    const registration = registerProperty(name, syntax, inherits, initialValue);
    return registration && { type: 'property', registration };
  }

  /** https://drafts.csswg.org/css-animations/#keyframes */
  private parseKeyframes({ prelude, block }: RawRule): Rule | null {
    const isName = prelude.type() === Token.Ident && prelude.keyword() !== 'none' && !CSS_WIDE_KEYWORDS.has(prelude.keyword());
    if ((!isName && prelude.type() !== Token.String) || prelude.index + 1 !== prelude.end) return null;
    const frames: Keyframe[] = [];
    while (findItem(block!)) {
      const frame = consumeRule(block!, false);
      const offsets = frame.prelude.splitAtCommas().map(parseKeyframeOffset);
      if (frame.name === null && frame.block && offsets.every((offset) => offset >= 0 && offset <= 1)) {
        frames.push({ offsets, block: this.blockOf(frame.block) });
      } else this.report(frame.prelude, 'css-invalid-selector', 'the keyframe with the invalid selector');
    }
    return { type: 'keyframes', name: prelude.value(), frames };
  }
}
