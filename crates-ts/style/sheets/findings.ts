import type { Diagnostics, SourceLocation } from '../../diagnostics/index.ts';

/** Something that parsing found, kept so that each document that uses the CSS can be told. */
export type Finding = (diagnostics: Diagnostics) => void;

const VENDOR_PREFIX = /(?:^|[\s:@(,])-(?:webkit|moz|ms|o|khtml)-|^mso-|progid:/i;
const LONGEST_EXCERPT = 80;

/** What is ignored for a vendor's prefix has a code of its own, as it was meant for another browser. */
export function ignored(location: SourceLocation, code: string, what: string, css: string): Finding {
  const oneLine = css.replace(/\s+/g, ' ');
  const message = `ignored ${what} "${oneLine.length > LONGEST_EXCERPT ? `${oneLine.slice(0, LONGEST_EXCERPT)}…` : oneLine}"`;
  const ownCode = VENDOR_PREFIX.test(css) ? 'css-vendor-prefix' : code;
  return (diagnostics) => diagnostics.report(ownCode, message, { ...location });
}

/** Gives a file that later fails to load a place in the CSS. */
export function mentioned(location: SourceLocation, url: string): Finding {
  return (diagnostics) => diagnostics.mention(url, { ...location });
}
