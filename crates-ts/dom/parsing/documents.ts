import { Document, type DocumentOptions } from '../tree/document.ts';
import { parseHtmlInto } from './html.ts';

/** Text that was read from a file with no thought of its byte order mark still starts with one. */
const withoutByteOrderMark = (text: string): string => text.replace(/^\ufeff/, '');

export function parseDocument(html: string, options?: DocumentOptions): Document {
  const document = new Document(options);
  parseHtmlInto(document, withoutByteOrderMark(html));
  return document;
}
