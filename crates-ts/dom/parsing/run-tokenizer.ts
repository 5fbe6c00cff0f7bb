import { InsertionMode, type Parser, type Token, Tokenizer, type TreeAdapterTypeMap } from 'parse5';

// Each run ends before any character that the state, or the preprocessor, treats specially.
const TEXT = /[^<&\r\0]+/y;
const RAW_TEXT = /[^<\r\0]+/y;
const SPACES = /[\t\n\f ]+/y;
const DOUBLE_QUOTED = /[^"&\r\0]+/y;
const SINGLE_QUOTED = /[^'&\r\0]+/y;
const NAME = /[a-z\d-]+/y;

const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const SPACE = 0x20;
const AMPERSAND = 0x26;
const LESS_THAN = 0x3c;

/** In these, white space after a word is treated as the word is, and so needs no token of its own. */
const FLOWING_MODES = new Set([InsertionMode.IN_BODY, InsertionMode.IN_CELL, InsertionMode.TEXT]);

const isLowerCase = (character: number): boolean => character >= 0x61 && character <= 0x7a;

/**
 * parse5 goes round its state machine for each character, and makes a token of each word. This takes the ordinary characters
 * that follow one in a single step. It needs the whole input at once.
 */
export class RunTokenizer<Types extends TreeAdapterTypeMap> extends Tokenizer {
  constructor(private readonly parser: Parser<Types>) {
    super(parser.options, parser);
    this.inForeignNode = parser.tokenizer.inForeignNode;
  }

  protected override _stateData(character: number): void {
    super._stateData(character);
    if (character !== LESS_THAN && character !== AMPERSAND) this.takeText(character, TEXT);
  }

  protected override _stateRawtext(character: number): void {
    super._stateRawtext(character);
    if (character !== LESS_THAN) this.takeText(character, RAW_TEXT);
  }

  protected override _stateScriptData(character: number): void {
    super._stateScriptData(character);
    if (character !== LESS_THAN) this.takeText(character, RAW_TEXT);
  }

  protected override _stateRcdata(character: number): void {
    super._stateRcdata(character);
    if (character !== LESS_THAN && character !== AMPERSAND) this.takeText(character, TEXT);
  }

  protected override _stateAttributeValueDoubleQuoted(character: number): void {
    const { state } = this;
    super._stateAttributeValueDoubleQuoted(character);
    if (this.state === state && character > 0) this.extendOver(DOUBLE_QUOTED);
  }

  protected override _stateAttributeValueSingleQuoted(character: number): void {
    const { state } = this;
    super._stateAttributeValueSingleQuoted(character);
    if (this.state === state && character > 0) this.extendOver(SINGLE_QUOTED);
  }

  protected override _stateTagName(character: number): void {
    if (isLowerCase(character)) (this.currentToken as Token.TagToken).tagName += this.takeName();
    else super._stateTagName(character);
  }

  protected override _stateAttributeName(character: number): void {
    if (isLowerCase(character)) this.currentAttr.name += this.takeName();
    else super._stateAttributeName(character);
  }

  /** parse5 steps back over the character after a lone `&`, and would count a line that ends there twice. */
  protected override _stateCharacterReference(): void {
    this.preprocessor.retreat(0);
    super._stateCharacterReference();
  }

  private takeText(first: number, words: RegExp): void {
    if (first === SPACE || first === LINE_FEED) this.extendOver(SPACES);
    else if (first > SPACE && FLOWING_MODES.has(this.parser.insertionMode)) this.extendOver(words);
  }

  /** Lengthens the stretch of input that parse5 will add to its token. */
  private extendOver(run: RegExp): void {
    const { preprocessor } = this;
    const { html, pos } = preprocessor;
    run.lastIndex = pos + 1;
    if (html.charCodeAt(pos) === CARRIAGE_RETURN || !run.test(html)) return;
    const end = run.lastIndex;
    for (let index = pos + 1; index < end; index++) if (html.charCodeAt(index) === LINE_FEED) preprocessor.line++;
    preprocessor.pos = end - 1;
    this.runEnd = end;
  }

  /** From the present character on. */
  private takeName(): string {
    const { preprocessor } = this;
    const { html, pos } = preprocessor;
    NAME.lastIndex = pos;
    NAME.test(html);
    preprocessor.pos = NAME.lastIndex - 1;
    return html.slice(pos, NAME.lastIndex);
  }
}
