import type { SourceLocation } from '../../diagnostics/index.ts';
import type { ParseContext } from '../properties/index.ts';
import type { TokenCursor } from '../syntax/token-cursor.ts';

/** Where a piece of CSS came from. */
export interface SheetSource extends ParseContext {
  readonly file: string;
  /** The line of the file on which the CSS starts; 0 when unknown. */
  readonly firstLine: number;
  /** The faults of CSS that no author wrote are not reported. */
  readonly isAuthored: boolean;
}

export function locate(source: SheetSource, cursor: TokenCursor, token: number): SourceLocation {
  const { file, firstLine } = source;
  return firstLine > 0 ? { file, line: firstLine + cursor.tokens.lineOf(token) } : { file };
}

export function resolveUrl(address: string, baseUrl: string): string | null {
  return URL.canParse(address, baseUrl) ? new URL(address, baseUrl).href : URL.canParse(address) ? new URL(address).href : null;
}
