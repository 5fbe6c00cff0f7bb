// https://www.x.org/releases/current/doc/xorg-docs/icccm/icccm.html#Peer_to_Peer_Communication_by_Means_of_Selections
import { XConnection, type XEvent, x11 } from './connection.ts';

/** For each answer of the program that owns the clipboard, in milliseconds. */
const PATIENCE = 1000;
const NOW = 0;
const NEW_VALUE = 0;

/** The `CLIPBOARD` selection, as text. */
export class X11Clipboard {
  /** What this window offers; null while another owns the clipboard. */
  private offered: string | null = null;
  /** The answers to a read that have not been taken yet; null while there is no read. */
  private answers: XEvent[] | null = null;
  private onAnswer = (): void => {};

  constructor(private readonly connection: XConnection, private readonly window: number) {}

  write(text: string): void {
    this.offered = text;
    this.connection.send('SetSelectionOwner', this.window, this.connection.atoms.CLIPBOARD, NOW);
  }

  async read(): Promise<string | null> {
    if (this.offered !== null) return this.offered;
    const { STRING, UTF8_STRING } = this.connection.atoms;
    try {
      const bytes = await this.convert(UTF8_STRING);
      return bytes === 'refused' ? textOf(await this.convert(STRING), 'latin1') : textOf(bytes, 'utf8');
    } finally {
      this.answers = null;
    }
  }

  handle(event: XEvent): void {
    const isNewPart = event.name === 'PropertyNotify' && event.atom === this.connection.atoms.RINCH_PASTE && event.state === NEW_VALUE;
    if (event.name === 'SelectionClear') this.offered = null;
    else if (event.name === 'SelectionRequest') this.serve(event);
    else if (event.name === 'SelectionNotify' || isNewPart) {
      this.answers?.push(event);
      this.onAnswer();
    }
  }

  private serve({ requestor, selection, target, time, property: asked }: XEvent): void {
    const { connection, connection: { atoms: { TARGETS, STRING, UTF8_STRING } }, offered } = this;
    let property = asked || target;
    if (offered === null) property = 0;
    else if (target === TARGETS) connection.setAtoms(requestor, property, [TARGETS, UTF8_STRING, STRING]);
    else if (target === UTF8_STRING) connection.setBytes(requestor, property, target, Buffer.from(offered));
    else if (target === STRING) connection.setBytes(requestor, property, target, toLatin1(offered));
    else property = 0;
    connection.send('SendEvent', requestor, 0, 0, { name: 'SelectionNotify', time, requestor, selection, target, property });
  }

  /** Null if the owner falls silent. */
  private async convert(target: number): Promise<Buffer | 'refused' | null> {
    const { connection, connection: { atoms: { CLIPBOARD, INCR, RINCH_PASTE } }, window } = this;
    this.answers = [];
    connection.send('ConvertSelection', window, CLIPBOARD, target, RINCH_PASTE, NOW);
    const notice = await this.next('SelectionNotify');
    if (!notice) return null;
    if (notice.property === 0) return 'refused';
    const first = await connection.getProperty(window, RINCH_PASTE, true);
    if (first?.type !== INCR) return first?.data ?? null;
    // A long text comes in parts, of which the last is empty.
    const parts: Buffer[] = [];
    while (await this.next('PropertyNotify')) {
      const part = await connection.getProperty(window, RINCH_PASTE, true);
      if (!part || part.data.length === 0) return part && Buffer.concat(parts);
      parts.push(part.data);
    }
    return null;
  }

  private async next(name: string): Promise<XEvent | null> {
    for (;;) {
      const answer = this.answers?.shift();
      if (answer?.name === name) return answer;
      if (answer) continue;
      const hasCome = await new Promise<boolean>((resolve) => {
        const timeout = setTimeout(resolve, PATIENCE, false).unref();
        this.onAnswer = () => {
          clearTimeout(timeout);
          resolve(true);
        };
      });
      if (!hasCome) return null;
    }
  }
}

export interface OwnedClipboard {
  readonly clipboard: X11Clipboard;
  close(): void;
}

/** On a connection of its own, for a window that is not of this back end. */
export async function openX11Clipboard(): Promise<OwnedClipboard> {
  const connection = await XConnection.open();
  const window = connection.newId();
  connection.send('CreateWindow', window, connection.root, 0, 0, 1, 1, 0, 0, 0, 0, { eventMask: x11.eventMask.PropertyChange });
  const clipboard = new X11Clipboard(connection, window);
  connection.onEvent = (event) => clipboard.handle(event);
  return { clipboard, close: () => connection.close() };
}

const textOf = (bytes: Buffer | 'refused' | null, encoding: BufferEncoding): string | null =>
  (Buffer.isBuffer(bytes) ? bytes.toString(encoding) : null);

export const toLatin1 = (text: string): Buffer => Buffer.from(text.replace(/[\u0100-\u{10ffff}]/gu, '?'), 'latin1');
