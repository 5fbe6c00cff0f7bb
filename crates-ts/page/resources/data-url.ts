import { dataUriToBuffer } from 'data-uri-to-buffer';
import { RinchError } from '../../diagnostics/index.ts';
import type { Meter, Resource } from '../host.ts';

export const isDataUrl = (url: string): boolean => /^data:/i.test(url);

/** https://fetch.spec.whatwg.org/#data-urls, for a URL as `URL` serialises it. */
export function readDataUrl(url: string, meter?: Meter): Resource {
  // The least that it can come to: a byte is written in at most three characters.
  meter?.(Math.floor((url.length - url.indexOf(',') - 1) / 3));
  try {
    const { buffer, typeFull } = dataUriToBuffer(url.split('#', 1)[0]);
    return { bytes: new Uint8Array(buffer), contentType: typeFull };
  } catch (cause) {
    throw new RinchError('invalid-url', 'it is not a valid data: URL', { cause });
  }
}
