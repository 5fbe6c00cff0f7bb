// One line of JSON for each message. The first request is `attach`, with the app's token.
import type { Socket } from 'node:net';
import split from 'split2';

export const PROTOCOL_VERSION = 1;
/** In characters. A reply may hold a picture. */
export const LONGEST_REQUEST = 2 ** 18;
export const LONGEST_REPLY = 9 * 2 ** 20;

export interface DebugRequest {
  readonly id: number;
  /** `attach`, `close`, or a command of the inspect crate. */
  readonly command: string;
  readonly args: Record<string, unknown>;
}

export type DebugReply = { readonly id: number } & ({ readonly result: Record<string, unknown> } | { readonly error: string });

export function send(socket: Socket, message: DebugRequest | DebugReply): void {
  if (socket.writable) socket.write(`${JSON.stringify(message)}\n`);
}

/** Ends when the peer hangs up. A line that is too long, or is no JSON, throws. The next is read only when the last is dealt with. */
export function messagesFrom<Message>(socket: Socket, longest: number): AsyncIterable<Message> {
  const parse = (line: string): unknown => {
    if (line.length > longest) throw new RangeError('the message is too long');
    return JSON.parse(line);
  };
  const messages = socket.pipe(split('\n', parse, { maxLength: longest }));
  socket.on('error', (error) => messages.destroy(error));
  socket.on('close', () => messages.end());
  return messages;
}
