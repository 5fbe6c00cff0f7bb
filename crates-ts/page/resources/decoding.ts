import { isomorphicDecode, legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import sniffHtmlEncoding from 'html-encoding-sniffer';
import { MIMEType } from 'whatwg-mimetype';
import type { Resource } from '../host.ts';

/** https://html.spec.whatwg.org/#determining-the-character-encoding, with UTF-8 when nothing is declared. */
export function decodeHtml(bytes: Uint8Array): { text: string; encoding: string } {
  const encoding = sniffHtmlEncoding(bytes, { defaultEncoding: 'UTF-8' });
  return { text: legacyHookDecode(bytes, encoding.toLowerCase()), encoding };
}

/** A file in UTF-16 has a byte order mark, so one without is not in the UTF-16 of its page. */
const withoutUtf16 = (encoding: string): string => encoding.toLowerCase().replace(/^utf-16.*/, 'utf-8');

/** https://drafts.csswg.org/css-syntax/#input-byte-stream */
export function decodeCss({ bytes, contentType }: Resource, documentEncoding: string, linkEncoding = ''): string {
  const sent = contentType === null ? null : normalizeEncoding(MIMEType.parse(contentType)?.parameters.get('charset') ?? '');
  const label = /^@charset "([^";]*)";/.exec(isomorphicDecode(bytes.subarray(0, 1024)))?.[1] ?? '';
  const declared = normalizeEncoding(label);
  const linked = declared ? null : normalizeEncoding(linkEncoding);
  return legacyHookDecode(bytes, sent ?? linked ?? withoutUtf16(declared ?? documentEncoding));
}

/** https://html.spec.whatwg.org/#fetch-a-classic-script */
export function decodeScript({ bytes }: Resource, fallbackEncoding: string): string {
  return legacyHookDecode(bytes, withoutUtf16(fallbackEncoding));
}

/** https://www.w3.org/TR/xml/#charencoding. XML allows nothing before its declaration, but templates leave blank lines there. */
export function decodeXml(bytes: Uint8Array): string {
  const label = /^\s*<\?xml[^>]*encoding=["'](?!utf-16)([\w-]+)/i.exec(isomorphicDecode(bytes.subarray(0, 1024)))?.[1] ?? '';
  return legacyHookDecode(bytes, normalizeEncoding(label) ?? 'utf-8').replace(/^\s+(?=<\?xml\s)/, '');
}
