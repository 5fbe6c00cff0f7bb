import { type Diagnostics, LIMITS, type LimitName, type SourceLocation } from '../../diagnostics/index.ts';
import type { DeclarationFault } from '../properties/index.ts';

/** Something that parsing found, kept so that each document that uses the CSS can be told. */
export type Finding = (diagnostics: Diagnostics) => void;

const VENDOR_PREFIX = /(?:^|[\s:@(,])-(?:webkit|moz|ms|o|khtml)-|^mso-|progid:/i;
const LONGEST_EXCERPT = 80;

export function excerptOf(css: string): string {
  const oneLine = css.slice(0, LONGEST_EXCERPT * 64).replace(/\s+/g, ' ');
  return oneLine.length > LONGEST_EXCERPT ? `${oneLine.slice(0, LONGEST_EXCERPT)}…` : oneLine;
}

export function pastLimit(location: SourceLocation, limit: LimitName, what: string, css: string): Finding {
  const subject = `${what} "${excerptOf(css)}"`;
  return (diagnostics) => diagnostics.reportExcess(limit, subject, { ...location });
}

/** What is ignored for a vendor's prefix has a code of its own, as it was meant for another browser. */
export function ignored(location: SourceLocation, code: string, what: string, css: string): Finding {
  const message = `ignored ${what} "${excerptOf(css)}"`;
  const ownCode = VENDOR_PREFIX.test(css) ? 'css-vendor-prefix' : code;
  return (diagnostics) => diagnostics.report(ownCode, message, { ...location });
}

/** Gives a file that later fails to load a place in the CSS. */
export function mentioned(location: SourceLocation, url: string): Finding {
  return (diagnostics) => diagnostics.mention(url, { ...location });
}

export const isLimit = (fault: DeclarationFault): fault is LimitName => Object.hasOwn(LIMITS, fault);

/** For a declaration that a program gave. `where` ends the message. */
export function reportFault(diagnostics: Diagnostics, fault: DeclarationFault, name: string, value: string, where: string): void {
  const declaration = `"${name}: ${value.slice(0, LONGEST_EXCERPT)}"${where}`;
  if (isLimit(fault)) diagnostics.reportExcess(fault, declaration);
  else diagnostics.report(`css-${fault}`, `ignored ${declaration}`);
}
