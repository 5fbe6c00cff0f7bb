import type { Meter } from '../host.ts';

/** Stops reading when the meter throws. */
export async function readStream(stream: AsyncIterable<Uint8Array>, meter: Meter): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of stream) {
    meter(chunk.length);
    chunks.push(chunk);
  }
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}
