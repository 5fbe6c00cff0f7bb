import type { Meter } from '../page/index.ts';

/** Stops reading when the meter throws. */
export async function readStream(stream: AsyncIterable<Uint8Array>, meter: Meter): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of stream) {
    meter(chunk.length);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
