// The `x11` package, which has no types, as far as the shell uses it. https://www.x.org/releases/current/doc/xproto/x11protocol.html
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Socket } from 'node:net';
import { RinchError } from '../../diagnostics/index.ts';

type Field = 'wid' | 'x' | 'y' | 'width' | 'height' | 'keycode' | 'buttons' | 'time' | 'mode' | 'detail' | 'state' | 'atom' | 'message_type'
  | 'requestor' | 'selection' | 'target' | 'property';

/** Which fields it has depends on its name. */
export type XEvent = { readonly name: string; readonly data: readonly number[] } & Readonly<Record<Field, number>>;

export interface XProperty {
  readonly type: number;
  readonly data: Buffer;
}

type Command = 'CreateWindow' | 'ChangeWindowAttributes' | 'MapWindow' | 'ResizeWindow' | 'ChangeProperty' | 'CreateGC' | 'PutImage'
  | 'OpenFont' | 'CreateGlyphCursor' | 'SetSelectionOwner' | 'ConvertSelection' | 'SendEvent';

interface Replies {
  InternAtom: number;
  GetProperty: XProperty;
  GetKeyboardMapping: number[][];
}

type Client = Record<Command | keyof Replies, (...values: unknown[]) => void> & NodeJS.EventEmitter & {
  readonly stream?: Socket;
  AllocID(): number;
  terminate(): void;
};

interface Setup {
  readonly screen: readonly { readonly root: number; readonly root_depth: number }[];
  readonly image_byte_order: number;
  readonly min_keycode: number;
  readonly max_keycode: number;
}

interface X11Package {
  createClient(options: object, done: (error: Error | undefined, setup: Setup) => void): Client;
  parseDisplay(name: string): { readonly host: string; readonly displayNum: string; readonly screenNum: string };
  readonly eventMask: Readonly<Record<string, number>>;
  readonly keySyms: Readonly<Record<string, { readonly code: number; readonly description: string | null }>>;
}

export const x11 = createRequire(import.meta.url)('x11') as X11Package;

const ATOMS = [
  'ATOM', 'CARDINAL', 'CLIPBOARD', 'INCR', 'RESOURCE_MANAGER', 'STRING', 'TARGETS', 'UTF8_STRING', 'WM_CLASS', 'WM_DELETE_WINDOW',
  'WM_NAME', 'WM_PROTOCOLS', '_NET_WM_NAME', 'RINCH_PASTE',
] as const;
export type Atoms = Readonly<Record<(typeof ATOMS)[number], number>>;

/** What one request can carry, less its header. */
export const MOST_REQUEST_BYTES = 0xffff * 4 - 28;
const LONGEST_PROPERTY = 2 ** 28;
const [REPLACE, APPEND] = [0, 2];

/** One connection to an X server. Once it has ended, requests do nothing and have no answer. */
export class XConnection {
  atoms = {} as Atoms;
  onEvent: (event: XEvent) => void = () => {};
  onDrain: () => void = () => {};
  readonly ended: Promise<void>;
  private isOpen = true;

  private constructor(private readonly client: Client, readonly setup: Setup, readonly root: number, readonly depth: number) {
    client.on('event', (event: XEvent) => this.onEvent(event)).on('drain', () => this.onDrain());
    this.ended = new Promise((resolve) => client.stream?.on('close', () => resolve()));
    void this.ended.then(() => (this.isOpen = false));
  }

  static async open(): Promise<XConnection> {
    const { DISPLAY: display } = process.env;
    if (!display) throw new RinchError('no-window', 'DISPLAY is not set');
    const { host, displayNum, screenNum } = x11.parseDisplay(display);
    // The package would go on to try a TCP port.
    if (host === '' && process.platform !== 'win32' && !existsSync(`/tmp/.X11-unix/X${displayNum}`)) {
      throw new RinchError('no-window', `no X server is at ${display}`);
    }
    const connection = await new Promise<XConnection>((resolve, reject) => {
      const client = x11.createClient({ display, shm: false, disableBigRequests: true }, (error, setup) => {
        if (error) return reject(error);
        const { root, root_depth: depth } = setup.screen[Number(screenNum)] ?? setup.screen[0];
        resolve(new XConnection(client, setup, root, depth));
      });
      // Later errors are of a socket, which then closes, or of another program's window, which may go at any time.
      client.on('error', reject);
    });
    const atoms = await Promise.all(ATOMS.map(async (name) => [name, await connection.ask('InternAtom', false, name)]));
    connection.atoms = Object.fromEntries(atoms) as Atoms;
    return connection;
  }

  /** Bytes that the server has yet to take. */
  get isBehind(): boolean {
    return this.client.stream?.writableNeedDrain ?? false;
  }

  newId(): number {
    return this.client.AllocID();
  }

  send(command: Command, ...values: unknown[]): void {
    if (this.isOpen) this.client[command](...values);
  }

  /** Null if there is no answer. */
  ask<Name extends keyof Replies>(request: Name, ...values: unknown[]): Promise<Replies[Name] | null> {
    const { client, client: { stream } } = this;
    return new Promise((resolve) => {
      if (!this.isOpen) return resolve(null);
      const answer = (error: unknown, reply?: Replies[Name]): void => {
        stream?.off('close', answer);
        resolve(error ? null : (reply ?? null));
      };
      stream?.setMaxListeners(0).on('close', answer);
      client[request](...values, answer);
    });
  }

  getProperty(window: number, property: number, deletes = false): Promise<XProperty | null> {
    return this.ask('GetProperty', Number(deletes), window, property, 0, 0, LONGEST_PROPERTY);
  }

  setBytes(window: number, property: number, type: number, bytes: Buffer): void {
    for (let at = 0; at === 0 || at < bytes.length; at += MOST_REQUEST_BYTES) {
      this.send('ChangeProperty', at === 0 ? REPLACE : APPEND, window, property, type, 8, bytes.subarray(at, at + MOST_REQUEST_BYTES));
    }
  }

  setAtoms(window: number, property: number, atoms: readonly number[]): void {
    this.send('ChangeProperty', REPLACE, window, property, this.atoms.ATOM, 32, atoms);
  }

  /** The server then destroys all that was made through it. */
  close(): void {
    if (this.isOpen) this.client.terminate();
    this.isOpen = false;
    this.client.stream?.unref();
  }
}
