import { toBase64 } from '@exodus/bytes/base64.js';
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { Event, EventTarget, fireEvent } from '../../dom/index.ts';

type Handler = ((event: Event) => unknown) | null;

/** https://w3c.github.io/FileAPI/#APIASynch, without progress. */
export class FileReader extends EventTarget {
  static readonly EMPTY = 0;
  static readonly LOADING = 1;
  static readonly DONE = 2;

  readyState: number = FileReader.EMPTY;
  result: string | ArrayBuffer | null = null;
  error: unknown = null;
  onload: Handler = null;
  onerror: Handler = null;
  onabort: Handler = null;
  onloadend: Handler = null;
  #reading: Promise<ArrayBuffer> | null = null;

  constructor() {
    super();
    for (const type of ['load', 'error', 'abort', 'loadend'] as const) this.addEventListener(type, (event) => this[`on${type}`]?.(event));
  }

  readAsArrayBuffer(blob: Blob): void {
    this.#read(blob, (buffer) => buffer);
  }

  readAsText(blob: Blob, encoding = 'utf-8'): void {
    this.#read(blob, (buffer) => legacyHookDecode(new Uint8Array(buffer), normalizeEncoding(encoding) ?? 'utf-8'));
  }

  readAsDataURL(blob: Blob): void {
    this.#read(blob, (buffer) => `data:${blob.type || 'application/octet-stream'};base64,${toBase64(new Uint8Array(buffer))}`);
  }

  abort(): void {
    if (this.#reading) this.#end('abort', { result: null });
  }

  #read(blob: Blob, convert: (buffer: ArrayBuffer) => string | ArrayBuffer): void {
    if (this.#reading) throw new DOMException('the reader is already reading', 'InvalidStateError');
    const reading = (this.#reading = blob.arrayBuffer());
    Object.assign(this, { readyState: FileReader.LOADING, result: null, error: null });
    reading.then(
      (buffer) => this.#reading === reading && this.#end('load', { result: convert(buffer) }),
      (error: unknown) => this.#reading === reading && this.#end('error', { error }),
    );
  }

  #end(type: string, outcome: object): void {
    this.#reading = null;
    Object.assign(this, { readyState: FileReader.DONE }, outcome);
    for (const each of [type, 'loadend']) fireEvent(this, new Event(each));
  }
}
