import { Lexer } from 'marked';
import { batch, signal } from 'rinch-ts/ui';

const blocksOf = (tokens) => tokens.filter(({ type }) => type !== 'space' && type !== 'def');

/** Markdown that arrives in pieces. Blocks that no later text can change are settled, and only the rest is parsed again. */
export class MarkdownStream {
  /** A signal for each block, which holds its token. */
  blocks = signal([]);
  isFinished = signal(false);
  /** How many characters the parser has been given. */
  charactersParsed = 0;
  /** The signals outlast a shorter parse, so a block that comes back keeps its nodes. */
  #known = [];
  #source = '';
  #tail = '';
  #settledCount = 0;
  #hasDefinitions = false;

  /** A text that is complete. */
  static of(text) {
    const stream = new MarkdownStream();
    stream.#show(stream.#parse(text));
    stream.isFinished.set(true);
    return stream;
  }

  append(piece) {
    const text = piece.replaceAll('\r', '');
    this.#source += text;
    this.#tail += text;
    batch(() => {
      if (text.includes('\n')) this.#settle();
      this.#show(this.#parse(this.#tail));
    });
  }

  /** A link's definition can change any block, so a text that has one is parsed once more, whole. */
  finish() {
    batch(() => {
      if (this.#hasDefinitions) {
        this.#settledCount = 0;
        this.#show(this.#parse(this.#source));
      }
      this.isFinished.set(true);
    });
  }

  /** Only whole lines count: "2" after a list is a paragraph, until it becomes "2. " and joins the list. */
  #settle() {
    const lines = this.#tail.slice(0, this.#tail.lastIndexOf('\n') + 1);
    const blocks = this.#parse(lines);
    // A block starts at the start of a line, and what follows it is white space, or definitions.
    const start = blocks.length > 1 ? lines.lastIndexOf(`\n${blocks.at(-1).raw}`) + 1 : 0;
    if (start === 0) return;
    this.#show(blocks.slice(0, -1));
    this.#settledCount += blocks.length - 1;
    this.#tail = this.#tail.slice(start);
  }

  #parse(text) {
    this.charactersParsed += text.length;
    const tokens = Lexer.lex(text);
    this.#hasDefinitions ||= Object.keys(tokens.links).length > 0;
    return blocksOf(tokens);
  }

  /** Puts these blocks after the settled ones. */
  #show(tokens) {
    tokens.forEach((token, offset) => (this.#known[this.#settledCount + offset] ??= signal(token)).set(token));
    const count = this.#settledCount + tokens.length;
    if (count !== this.blocks.peek().length) this.blocks.set(this.#known.slice(0, count));
  }
}
