import type { LimitName, Limits } from '../../diagnostics/index.ts';
import { asciiLowercase } from '../../dom/index.ts';
import type { TokenCursor } from '../syntax/token-cursor.ts';
import { Token } from '../syntax/token-list.ts';
import { parseAnPlusB } from './an-plus-b.ts';
import { type Argument, argumentOf } from './argument.ts';
import { parseAttributeComparison } from './attribute-selector.ts';
import { STATE_PSEUDO_CLASSES } from './pseudo-classes.ts';
import {
  LEGACY_PSEUDO_ELEMENTS, PSEUDO_ELEMENT_ALIASES, isKnownPseudoElement, lastPseudoOf, mayPseudoClassFollow, mayPseudoElementFollow,
} from './pseudo-elements.ts';
import { SCROLL_BUTTON_ARGUMENT } from './scroll-controls.ts';
import { Combinator, type Compound, type PseudoTarget, type Selector, Simple, SimpleKind } from './selector.ts';

export interface SelectorContext {
  /** By prefix; the default namespace is under ''. */
  readonly namespaces: ReadonlyMap<string, string>;
  readonly quirks: boolean;
  readonly limits: Limits;
  /** What `&` stands for: the selectors of the parent rule, or the root of an `@scope`. */
  readonly parent: readonly Selector[] | 'scope' | null;
  /** As in `@supports selector()`: nothing is forgiven, and unknown `-webkit-` pseudo-elements are invalid. */
  readonly isStrict?: boolean;
}

const ID = 1 << 20;
const CLASS = 1 << 10;
const TYPE = 1;

const COMBINATORS: Partial<Record<string, Combinator>> = {
  '>': Combinator.Child, '+': Combinator.NextSibling, '~': Combinator.LaterSibling,
};
const PLAIN_PSEUDO_CLASSES = new Map([
  ['first-child', [SimpleKind.FirstChild]], ['last-child', [SimpleKind.LastChild]],
  ['only-child', [SimpleKind.FirstChild, SimpleKind.LastChild]], ['first-of-type', [SimpleKind.Nth]],
  ['last-of-type', [SimpleKind.NthLast]], ['only-of-type', [SimpleKind.Nth, SimpleKind.NthLast]],
  ['empty', [SimpleKind.Empty]], ['root', [SimpleKind.Root]], ['scope', [SimpleKind.Scope]], ['host', [SimpleKind.Host]],
]);

/** As `:is()`, which no element matches. */
const NOTHING = new Simple(SimpleKind.Is);

/** https://drafts.csswg.org/selectors/#grammar. Null when any selector of the list is invalid; or the limit that one is past. */
export function parseSelectorList(cursor: TokenCursor, context: SelectorContext): Selector[] | LimitName | null {
  const selectors: Selector[] = [];
  for (const part of cursor.splitAtCommas()) {
    const parser = new SelectorParser(context, null);
    const selector = parser.parseRuleSelector(part);
    if (!selector || parser.excess) return parser.excess;
    selectors.push(selector);
  }
  return selectors;
}

function add(a: number, b: number): number {
  const column = (unit: number): number => Math.min(1023, (Math.floor(a / unit) & 1023) + (Math.floor(b / unit) & 1023)) * unit;
  return column(ID) + column(CLASS) + column(TYPE);
}

function named(kind: SimpleKind, name: string): Simple {
  const simple = new Simple(kind);
  simple.name = name;
  simple.lowerName = kind === SimpleKind.Id || kind === SimpleKind.Class ? name : asciiLowercase(name);
  return simple;
}

/** All the rules that are nested in one share its list. */
const parentArguments = new WeakMap<readonly Selector[], Argument>();

function holdsAmpersand(cursor: TokenCursor): boolean {
  for (let ahead = 0; cursor.type(ahead) !== Token.EOF; ahead++) if (cursor.delimiter(ahead) === '&') return true;
  return false;
}

function isLastCompound(cursor: TokenCursor): boolean {
  const rest = cursor.range(cursor.index, cursor.end);
  while (!rest.isDone && rest.type() !== Token.WhiteSpace && COMBINATORS[rest.delimiter()] === undefined) rest.advance();
  return rest.isDone;
}

/** Parses one complex selector. */
class SelectorParser {
  /** The limit that it, or one of its arguments, is past. */
  excess: LimitName | null = null;
  private readonly context: SelectorContext;
  private readonly outer: SelectorParser | null;
  private readonly nesting: number;
  private forbidsHas: boolean;
  private specificity = 0;
  private size = 0;
  private compounds = 0;
  private argumentDepth = 0;
  private argumentCount = 0;
  private target: PseudoTarget | null = null;
  private mentionsParent = false;

  constructor(context: SelectorContext, outer: SelectorParser | null) {
    this.context = context;
    this.outer = outer;
    this.nesting = outer ? outer.nesting + 1 : 0;
    this.forbidsHas = outer?.forbidsHas ?? false;
  }

  /** https://drafts.csswg.org/css-nesting/#syntax */
  parseRuleSelector(cursor: TokenCursor): Selector | null {
    const isNested = this.context.parent !== null;
    const hasLeadingCombinator = COMBINATORS[cursor.delimiter()] !== undefined;
    const selector = this.parse(cursor, isNested);
    if (!selector || !isNested || (this.mentionsParent && !hasLeadingCombinator)) return selector;
    const parent: Compound = { simples: [this.parentSelector()], combinator: Combinator.Descendant, left: null };
    const attach = (compound: Compound): Compound => ({ ...compound, left: compound.left ? attach(compound.left) : parent });
    this.compounds++;
    this.size += 2;
    return this.isPastLimit() ? null : this.finish(attach(selector.subject));
  }

  private finish(subject: Compound): Selector {
    const { specificity, target, size } = this;
    return { subject, specificity, target, size, depth: this.compounds + this.argumentDepth, count: 1 + this.argumentCount };
  }

  private isPastLimit(): boolean {
    const { selectorDepth, selectorSize } = this.context.limits;
    if (this.nesting + this.compounds + this.argumentDepth > selectorDepth) this.excess ??= 'selectorDepth';
    else if (this.size > selectorSize) this.excess ??= 'selectorSize';
    return this.excess !== null;
  }

  private parse(cursor: TokenCursor, isRelative: boolean): Selector | null {
    let left: Compound | null = null;
    for (;;) {
      const written = COMBINATORS[cursor.delimiter()];
      if (written !== undefined) {
        if (!left && !isRelative) return null;
        cursor.next();
      }
      this.compounds++;
      const simples = this.isPastLimit() ? null : this.parseCompound(cursor);
      if (!simples || this.isPastLimit()) return null;
      left = { simples, combinator: written ?? Combinator.Descendant, left };
      const hadSpace = cursor.skipSpace();
      if (cursor.isDone) return this.finish(left);
      if (this.target || (!hadSpace && COMBINATORS[cursor.delimiter()] === undefined)) return null;
    }
  }

  private parseCompound(cursor: TokenCursor): Simple[] | null {
    const start = cursor.index;
    const simples: Simple[] = [];
    if (!this.parseType(cursor, simples)) return null;
    for (let into = simples; ; into = (this.target?.compound.simples as Simple[] | undefined) ?? simples) {
      const type = cursor.type();
      const delimiter = cursor.delimiter();
      if (this.isPastLimit()) return null;
      if (type === Token.Colon) {
        if (!this.parsePseudo(cursor, into)) return null;
        continue;
      }
      if (type !== Token.Hash && type !== Token.LeftSquareBracket && delimiter !== '.' && delimiter !== '&') break;
      const simple = this.target ? null : this.parseSubclass(cursor);
      if (!simple) return null;
      simples.push(simple);
    }
    const implied = simples.some(({ kind }) => kind === SimpleKind.Namespace) ? 1 : 0;
    this.size += simples.length - implied + (this.target?.compound.simples.length ?? 0) + 1;
    return cursor.index > start ? simples : null;
  }

  private parseType(cursor: TokenCursor, simples: Simple[]): boolean {
    const isWritten = cursor.type() === Token.Ident || cursor.delimiter() === '*' || cursor.delimiter() === '|';
    const declared = this.context.namespaces.get('') ?? null;
    // The subject of an argument takes the default namespace only with a type.
    const defaultNamespace = declared !== null && !isWritten && this.outer && isLastCompound(cursor) ? null : declared;
    const namespace = isWritten ? this.parseNamespacePrefix(cursor, defaultNamespace) : defaultNamespace;
    if (namespace === undefined) return false;
    if (cursor.type() === Token.Ident) {
      simples.push(named(SimpleKind.Type, cursor.takeValue()));
      this.count(TYPE);
    } else if (cursor.delimiter() === '*') cursor.advance();
    else if (isWritten) return false;
    if (namespace !== null) simples.push(Object.assign(new Simple(SimpleKind.Namespace), { namespace }));
    return true;
  }

  /** Undefined for a prefix that was never declared. */
  private parseNamespacePrefix(cursor: TokenCursor, unprefixed: string | null): string | null | undefined {
    if (cursor.delimiter() === '|') {
      cursor.advance();
      return '';
    }
    if (cursor.delimiter(1) !== '|' || cursor.delimiter(2) === '=') return unprefixed;
    const isAny = cursor.delimiter() === '*';
    const namespace = isAny ? null : cursor.type() === Token.Ident ? this.context.namespaces.get(cursor.value()) : undefined;
    cursor.index += 2;
    return namespace;
  }

  private parseSubclass(cursor: TokenCursor): Simple | null {
    if (cursor.type() === Token.LeftSquareBracket) return this.parseAttribute(cursor);
    if (cursor.delimiter() === '&') {
      cursor.advance();
      this.noteParent();
      return this.parentSelector();
    }
    const isId = cursor.type() === Token.Hash;
    if (!isId) cursor.advance();
    if (isId ? /^#(?:-?\d|-$)/.test(cursor.raw()) : cursor.type() !== Token.Ident) return null;
    const name = cursor.takeValue();
    this.count(isId ? ID : CLASS);
    return named(isId ? SimpleKind.Id : SimpleKind.Class, this.context.quirks ? asciiLowercase(name) : name);
  }

  private parseAttribute(cursor: TokenCursor): Simple | null {
    const inside = cursor.inside();
    cursor.advance();
    const namespace = this.parseNamespacePrefix(inside, '');
    if (namespace === undefined || inside.type() !== Token.Ident) return null;
    const simple = named(SimpleKind.Attribute, inside.value());
    simple.namespace = namespace;
    inside.next();
    this.count(CLASS);
    return parseAttributeComparison(inside, simple) ? simple : null;
  }

  private noteParent(): void {
    this.mentionsParent = true;
    this.outer?.noteParent();
  }

  private parentSelector(): Simple {
    const { parent } = this.context;
    if (parent === null || parent === 'scope') return new Simple(SimpleKind.Scope);
    let argument = parentArguments.get(parent);
    if (!argument) parentArguments.set(parent, (argument = argumentOf(parent.filter((selector) => !selector.target))));
    return this.withArgument(new Simple(SimpleKind.Is), argument, true);
  }

  private count(specificity: number): void {
    this.specificity = add(this.specificity, specificity);
  }

  private withArgument(simple: Simple, argument: Argument, addsSpecificity: boolean): Simple {
    simple.selectors = argument.subjects;
    simple.isCostly = argument.isCostly;
    this.size += argument.size;
    this.argumentCount += argument.count;
    this.argumentDepth = Math.max(this.argumentDepth, argument.depth);
    if (addsSpecificity) this.count(argument.specificity);
    return simple;
  }

  private parseArgument(cursor: TokenCursor, grammar: 'forgiving' | 'complex' | 'relative' | 'compound'): Selector[] | null {
    const selectors: Selector[] = [];
    let hasForgiven = false;
    for (const part of cursor.splitAtCommas()) {
      const parser = new SelectorParser(this.context, this);
      parser.forbidsHas ||= grammar === 'relative' || grammar === 'compound';
      const selector = parser.parse(part, grammar === 'relative');
      this.excess ??= parser.excess;
      if (this.excess) return null;
      if (selector && !(grammar === 'compound' && selector.subject.left)) selectors.push(selector);
      else if (grammar !== 'forgiving' || this.context.isStrict) return null;
      else hasForgiven = true;
    }
    if (hasForgiven && holdsAmpersand(cursor)) this.noteParent();
    return selectors;
  }

  private parseCompoundArgument(cursor: TokenCursor): Selector | null {
    const selectors = this.parseArgument(cursor, 'compound');
    return selectors?.length === 1 ? selectors[0] : null;
  }

  private parsePseudo(cursor: TokenCursor, into: Simple[]): boolean {
    cursor.advance();
    const isElement = cursor.type() === Token.Colon;
    if (isElement) cursor.advance();
    const argument = cursor.type() === Token.Function ? cursor.inside() : null;
    const name = cursor.keyword(argument ? Token.Function : Token.Ident);
    cursor.advance();
    if (isElement || (!argument && LEGACY_PSEUDO_ELEMENTS.has(name))) return this.parsePseudoElement(name, argument);
    const { target } = this;
    const simples = argument ? [this.parseFunction(name, argument)] : this.parsePseudoClass(name);
    for (const simple of simples) {
      if (!simple || (target && !mayPseudoClassFollow(lastPseudoOf(target), simple))) return false;
      into.push(target?.pseudo ? NOTHING : simple);
    }
    return true;
  }

  private parsePseudoClass(name: string): (Simple | null)[] {
    this.count(CLASS);
    const state = STATE_PSEUDO_CLASSES.get(name);
    if (state) return [Object.assign(named(SimpleKind.State, name), { state })];
    if (name === 'scope' && this.context.parent === 'scope') this.noteParent();
    const kinds = PLAIN_PSEUDO_CLASSES.get(name);
    return kinds?.map((kind) => Object.assign(new Simple(kind), { offset: 1, ofType: name.endsWith('type') })) ?? [null];
  }

  private parseFunction(name: string, argument: TokenCursor): Simple | null {
    if (name === 'is' || name === 'where' || name === 'not' || name === 'has') {
      if (name === 'has' && this.forbidsHas) return null;
      const selectors = this.parseArgument(argument, name === 'has' ? 'relative' : name === 'not' ? 'complex' : 'forgiving');
      const kind = name === 'has' ? SimpleKind.Has : name === 'not' ? SimpleKind.Not : SimpleKind.Is;
      return selectors && this.withArgument(new Simple(kind), argumentOf(selectors), name !== 'where');
    }
    this.count(CLASS);
    if (/^nth-(?:last-)?(?:child|of-type)$/.test(name)) return this.parseNth(name, argument);
    if (name === 'host' || name === '-webkit-any') {
      const selectors = this.parseArgument(argument, 'compound');
      if (!selectors || (name === 'host' && selectors.length > 1)) return null;
      return this.withArgument(new Simple(name === 'host' ? SimpleKind.Host : SimpleKind.Is), argumentOf(selectors), name === 'host');
    }
    const parts = argument.splitAtCommas();
    if (parts.some((part) => part.index + 1 !== part.end)) return null;
    if (name === 'dir' && parts.length === 1 && argument.type() === Token.Ident) return named(SimpleKind.Dir, argument.value());
    if ((name === 'state' && parts.length === 1) || name === 'active-view-transition-type') {
      return argument.type() === Token.Ident ? NOTHING : null;
    }
    if (name !== 'lang' || parts.some((part) => part.type() !== Token.Ident && part.type() !== Token.String)) return null;
    return named(SimpleKind.Lang, parts.map((part) => part.value()).join(','));
  }

  private parseNth(name: string, argument: TokenCursor): Simple | null {
    const formula = parseAnPlusB(argument);
    if (!formula) return null;
    const isFromEnd = name.includes('last');
    const ofType = name.endsWith('type');
    const simple = Object.assign(new Simple(isFromEnd ? SimpleKind.NthLast : SimpleKind.Nth), formula, { ofType });
    if (argument.accept('of')) {
      const selectors = ofType ? null : this.parseArgument(argument, 'complex');
      return selectors && this.withArgument(simple, argumentOf(selectors), true);
    }
    if (ofType || formula.step !== 0 || formula.offset !== 1) return simple;
    return new Simple(isFromEnd ? SimpleKind.LastChild : SimpleKind.FirstChild);
  }

  private parsePseudoElement(written: string, argument: TokenCursor | null): boolean {
    const name = PSEUDO_ELEMENT_ALIASES.get(written) ?? written;
    const target = this.outer ? null : this.pseudoTargetOf(name, argument);
    const previous = this.target;
    if (!target || (previous && !mayPseudoElementFollow(lastPseudoOf(previous), name))) return false;
    this.count(TYPE);
    if (!previous) this.target = target;
    else if (previous.kind !== 'pseudo-element' && !previous.pseudo) this.target = { ...previous, pseudo: name };
    // Deviation: a pseudo-element of any other pseudo-element, as in `::before::marker`, styles nothing.
    else this.target = { ...previous, pseudo: name, compound: { ...previous.compound, simples: [NOTHING] } };
    return true;
  }

  private pseudoTargetOf(name: string, argument: TokenCursor | null): PseudoTarget | null {
    const compound: Compound = { simples: [], combinator: Combinator.Descendant, left: null };
    if (argument && name === 'slotted') {
      const selector = this.parseCompoundArgument(argument);
      if (selector) this.withArgument(new Simple(SimpleKind.Is), argumentOf([selector]), true);
      return selector && { kind: 'slotted', names: [], compound: selector.subject, pseudo: null };
    }
    if (argument && name === 'part') {
      const names: string[] = [];
      for (; argument.type() === Token.Ident; argument.next()) names.push(argument.value());
      return argument.isDone && names.length > 0 ? { kind: 'part', names, compound, pseudo: null } : null;
    }
    if (argument && name === 'scroll-button') {
      const direction = argument.delimiter() || argument.keyword(Token.Ident);
      argument.next();
      const isValid = argument.isDone && SCROLL_BUTTON_ARGUMENT.test(direction);
      return isValid ? { kind: 'pseudo-element', names: [name, direction], compound, pseudo: null } : null;
    }
    const isKnown = !argument?.isDone && isKnownPseudoElement(name, argument !== null, this.context.isStrict ?? false);
    return isKnown ? { kind: 'pseudo-element', names: [name], compound, pseudo: null } : null;
  }
}
