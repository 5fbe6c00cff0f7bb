import { RinchError } from '../../diagnostics/index.ts';
import type { Meter, Resource } from '../host.ts';
import { readStream } from './read-stream.ts';

/** The part of the standard `fetch` that a page uses. */
export type Fetch = (url: string) => Promise<{
  readonly ok: boolean;
  readonly status: number;
  readonly url: string;
  readonly headers: { get(name: string): string | null };
  /** If it is a stream it is read in place of `arrayBuffer()`, and only as far as the page's limits allow. */
  readonly body?: unknown;
  arrayBuffer(): Promise<ArrayBufferLike>;
}>;

const isStream = (body: unknown): body is AsyncIterable<Uint8Array> => Symbol.asyncIterator in Object(body);

export async function download(url: URL, fetch: Fetch, meter: Meter): Promise<Resource> {
  url.hash = '';
  try {
    const response = await fetch(url.href);
    if (!response.ok) throw new RinchError('http-error', `the server answered ${response.status}`);
    const bytes = isStream(response.body) ? await readStream(response.body, meter) : new Uint8Array(await response.arrayBuffer());
    return { bytes, contentType: response.headers.get('content-type'), url: response.url || url.href };
  } catch (error) {
    // `fetch` says only "fetch failed", and keeps the reason as the cause.
    const cause = error instanceof TypeError && error.cause instanceof Error ? error.cause : error;
    if (cause instanceof RinchError) throw cause;
    throw new RinchError('network-error', (cause instanceof Error && cause.message) || String(cause), { cause });
  }
}
