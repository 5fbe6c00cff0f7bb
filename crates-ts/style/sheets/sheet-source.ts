import type { Limits, SourceLocation } from '../../diagnostics/index.ts';
import type { ParseContext } from '../properties/index.ts';
import type { CssText } from '../syntax/css-text.ts';
import type { TokenCursor } from '../syntax/token-cursor.ts';

/** Where a piece of CSS came from. */
export interface SheetSource extends ParseContext {
  readonly file: string;
  /** The line of the file on which the CSS starts; 0 when unknown. */
  readonly firstLine: number;
  /** The faults of CSS that no author wrote are not reported. */
  readonly isAuthored: boolean;
  readonly limits: Limits;
}

/** What the parts of a sheet that are parsed later need of it. */
export interface SheetText {
  readonly css: CssText;
  readonly source: SheetSource;
  /** By prefix. They are all known before the first style rule. */
  readonly namespaces: ReadonlyMap<string, string>;
}

export function locateOffset({ css, source: { file, firstLine } }: SheetText, offset: number): SourceLocation {
  return firstLine > 0 ? { file, line: firstLine + css.lineAt(offset) } : { file };
}

export function locate(source: SheetSource, cursor: TokenCursor, token: number): SourceLocation {
  const { file, firstLine } = source;
  return firstLine > 0 ? { file, line: firstLine + cursor.tokens.lineOf(token) } : { file };
}

export function resolveUrl(address: string, baseUrl: string): string | null {
  try {
    return new URL(address, baseUrl).href;
  } catch {
    // The base may be what is wrong.
    return URL.canParse(address) ? new URL(address).href : null;
  }
}
