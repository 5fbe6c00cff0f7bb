import { Event, type EventInit } from './event.ts';

export interface ErrorEventInit extends EventInit {
  message?: string;
  filename?: string;
  lineno?: number;
  colno?: number;
  error?: unknown;
}

/** https://html.spec.whatwg.org/#errorevent */
export class ErrorEvent extends Event {
  readonly message: string;
  readonly filename: string;
  readonly lineno: number;
  readonly colno: number;
  readonly error: unknown;

  constructor(type: string, init: ErrorEventInit = {}) {
    super(type, init);
    this.message = init.message ?? '';
    this.filename = init.filename ?? '';
    this.lineno = init.lineno ?? 0;
    this.colno = init.colno ?? 0;
    this.error = init.error;
  }
}

export class PopStateEvent extends Event {
  readonly state: unknown;

  constructor(type: string, init: EventInit & { state?: unknown } = {}) {
    super(type, init);
    this.state = init.state ?? null;
  }
}

export class HashChangeEvent extends Event {
  readonly oldURL: string;
  readonly newURL: string;

  constructor(type: string, init: EventInit & { oldURL?: string; newURL?: string } = {}) {
    super(type, init);
    this.oldURL = init.oldURL ?? '';
    this.newURL = init.newURL ?? '';
  }
}

type StorageFields = Record<'key' | 'oldValue' | 'newValue', string | null> & { url: string; storageArea: object | null };

export interface StorageEvent extends Readonly<StorageFields> {}

/** No other page shares a page's storage, so only programs fire this. */
export class StorageEvent extends Event {
  constructor(type: string, init: EventInit & Partial<StorageFields> = {}) {
    super(type, init);
    const { key = null, oldValue = null, newValue = null, url = '', storageArea = null } = init;
    Object.assign(this, { key, oldValue, newValue, url, storageArea });
  }
}
