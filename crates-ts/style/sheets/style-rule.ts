import type { SourceLocation } from '../../diagnostics/index.ts';
import type { PlainKey } from '../selectors/plain-selectors.ts';
import { parseSelectorList } from '../selectors/selector-parser.ts';
import type { Selector } from '../selectors/selector.ts';
import { TokenCursor } from '../syntax/token-cursor.ts';
import { DeclarationBlock } from './declaration-block.ts';
import { type SheetText, locateOffset } from './sheet-source.ts';

/** Offsets into a sheet, whose text is read when it is first needed. Nesting is flattened: `&` is replaced in the selectors. */
export class StyleRule {
  readonly type = 'style';
  private declarations: DeclarationBlock | null = null;

  /** A plain list of selectors comes with the key of each, and any other comes parsed. */
  constructor(
    private readonly sheet: SheetText, private readonly start: number, private readonly preludeEnd: number,
    private readonly blockStart: number, private readonly blockEnd: number,
    readonly plainKeys: readonly PlainKey[] | null, private parsed: readonly Selector[] | null,
  ) {}

  get selectors(): readonly Selector[] {
    if (this.parsed) return this.parsed;
    const { namespaces, source: { quirks, limits } } = this.sheet;
    return (this.parsed = parseSelectorList(this.prelude(), { namespaces, quirks, limits, parent: null }) as Selector[]);
  }

  /** As written. For declarations directly in a nested at-rule, the start of that rule. */
  get selectorText(): string {
    return this.prelude().trimmed().rest();
  }

  /** The same, but perhaps with space and comments at its end. */
  get writtenPrelude(): string {
    return this.sheet.css.text.slice(this.start, this.preludeEnd);
  }

  get quirks(): boolean {
    return this.sheet.source.quirks;
  }

  get block(): DeclarationBlock {
    return (this.declarations ??= new DeclarationBlock(this.sheet, this.blockStart, this.blockEnd));
  }

  locate(): SourceLocation {
    return locateOffset(this.sheet, this.start);
  }

  private prelude(): TokenCursor {
    return TokenCursor.within(this.sheet.css, this.start, this.preludeEnd);
  }
}
