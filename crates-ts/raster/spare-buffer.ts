const LARGEST_KEPT = 32 << 20;

/**
 * Keeps one large buffer for the next user of the same size. New memory costs more than painting it does: each page of it
 * faults, and every few buffers bring on a full collection.
 */
export class SpareBuffer {
  private spare: ArrayBuffer | null = null;

  /** All zeros. */
  take(byteLength: number): ArrayBuffer {
    const { spare } = this;
    if (spare?.byteLength !== byteLength) return new ArrayBuffer(byteLength);
    this.spare = null;
    new Uint8Array(spare).fill(0);
    return spare;
  }

  /** Nothing else may refer to it any more. */
  giveBack(buffer: ArrayBuffer): void {
    if (buffer.byteLength > 0 && buffer.byteLength <= LARGEST_KEPT) this.spare = buffer;
  }
}
