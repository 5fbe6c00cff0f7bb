import type { Diagnostics, SourceLocation } from '../../diagnostics/index.ts';
import type { ParseContext } from '../properties/index.ts';
import type { TokenCursor } from '../syntax/token-cursor.ts';

/** Where a piece of CSS came from, and where its faults are reported. */
export interface SheetSource extends ParseContext {
  readonly file: string;
  /** The line of the file on which the CSS starts; 0 when unknown. */
  readonly firstLine: number;
  /** Null for CSS that no author wrote. */
  readonly diagnostics: Diagnostics | null;
}

const VENDOR_PREFIX = /(?:^|[\s:@(,])-(?:webkit|moz|ms|o|khtml)-|^mso-|^progid:/i;
const LONGEST_EXCERPT = 80;

export function locate(source: SheetSource, cursor: TokenCursor, token: number): SourceLocation {
  const { file, firstLine } = source;
  return firstLine > 0 ? { file, line: firstLine + cursor.tokens.lineOf(token) } : { file };
}

/** What is ignored for a vendor's prefix has a code of its own, as it was meant for another browser. */
export function reportIgnored(source: SheetSource, location: SourceLocation, code: string, what: string, css: string): void {
  const oneLine = css.replace(/\s+/g, ' ');
  const excerpt = oneLine.length > LONGEST_EXCERPT ? `${oneLine.slice(0, LONGEST_EXCERPT)}…` : oneLine;
  source.diagnostics?.report(VENDOR_PREFIX.test(css) ? 'css-vendor-prefix' : code, `ignored ${what} "${excerpt}"`, location);
}

export function resolveUrl(address: string, baseUrl: string): string | null {
  return URL.canParse(address, baseUrl) ? new URL(address, baseUrl).href : URL.canParse(address) ? new URL(address).href : null;
}
