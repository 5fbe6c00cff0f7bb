import { Parser, type Token, type TreeAdapterTypeMap } from 'parse5';
import { RunTokenizer } from './run-tokenizer.ts';

/** parse5's parser, fit for long and deep markup. */
export class HtmlParser<Types extends TreeAdapterTypeMap> extends Parser<Types> {
  private pendingEnds = 0;

  constructor(...values: ConstructorParameters<typeof Parser<Types>>) {
    super(...values);
    this.tokenizer = new RunTokenizer(this);
  }

  /** parse5 calls this again, last of all, for each open `template`. A loop spares the stack. */
  override onEof(token: Token.EOFToken): void {
    if (this.pendingEnds++ > 0) return;
    for (; this.pendingEnds > 0; this.pendingEnds--) super.onEof(token);
  }
}
