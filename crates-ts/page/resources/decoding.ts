import { isomorphicDecode, legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import sniffHtmlEncoding from 'html-encoding-sniffer';
import { MIMEType } from 'whatwg-mimetype';
import type { Resource } from '../host.ts';

/** https://html.spec.whatwg.org/#determining-the-character-encoding, with UTF-8 when nothing is declared. */
export function decodeHtml(bytes: Uint8Array): { text: string; encoding: string } {
  const encoding = sniffHtmlEncoding(bytes, { defaultEncoding: 'UTF-8' });
  return { text: legacyHookDecode(bytes, encoding.toLowerCase()), encoding };
}

/** https://drafts.csswg.org/css-syntax/#input-byte-stream */
export function decodeCss({ bytes, contentType }: Resource, documentEncoding: string, linkEncoding = ''): string {
  const sent = normalizeEncoding(MIMEType.parse(contentType ?? '')?.parameters.get('charset') ?? '');
  const label = /^@charset "([^";]*)";/.exec(isomorphicDecode(bytes.subarray(0, 1024)))?.[1] ?? '';
  const declared = normalizeEncoding(label);
  const own = declared ?? documentEncoding.toLowerCase();
  const linked = declared ? null : normalizeEncoding(linkEncoding);
  return legacyHookDecode(bytes, sent ?? linked ?? (own.startsWith('utf-16') ? 'utf-8' : own));
}

/** https://html.spec.whatwg.org/#fetch-a-classic-script */
export function decodeScript({ bytes }: Resource, fallbackEncoding: string): string {
  return legacyHookDecode(bytes, fallbackEncoding.toLowerCase());
}

/** https://www.w3.org/TR/xml/#charencoding */
export function decodeXml(bytes: Uint8Array): string {
  const label = /^<\?xml[^>]*encoding=["'](?!utf-16)([\w-]+)/i.exec(isomorphicDecode(bytes.subarray(0, 1024)))?.[1] ?? '';
  return legacyHookDecode(bytes, normalizeEncoding(label) ?? 'utf-8');
}
