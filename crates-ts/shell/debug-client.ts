import { type Socket, connect } from 'node:net';
import { RinchError } from '../diagnostics/index.ts';
import { type DebugReply, LONGEST_REPLY, PROTOCOL_VERSION, messagesFrom, send } from './debug-protocol.ts';
import type { AppEntry, DebugRegistry } from './debug-registry.ts';

const PATIENCE = 30_000;

/** How long a reply is waited for. */
export interface Wait {
  /** In milliseconds. */
  readonly patience?: number;
  readonly cancelled?: AbortSignal;
}

/** A connection to an app's debug socket. */
export class DebugClient {
  /** As it was when the connection was made. */
  viewport = { width: 0, height: 0, scale: 1 };
  private readonly waiting = new Map<number, (reply: DebugReply | RinchError) => void>();
  private requests = 0;

  private constructor(private readonly socket: Socket) {
    void this.receive();
  }

  static async attach(registry: DebugRegistry, { id, token }: AppEntry, wait: Wait): Promise<DebugClient> {
    const client = new DebugClient(connect(registry.addressOf(id)));
    try {
      client.viewport = (await client.request('attach', { token, version: PROTOCOL_VERSION }, wait)) as DebugClient['viewport'];
      return client;
    } catch (error) {
      client.close();
      throw error;
    }
  }

  /** It fails with the code `app-gone` or `app-busy` if no reply comes. */
  request(command: string, args: Record<string, unknown>, { patience = PATIENCE, cancelled }: Wait): Promise<Record<string, unknown>> {
    if (this.socket.destroyed) return Promise.reject(appGone());
    const id = ++this.requests;
    return new Promise((resolve, reject) => {
      cancelled?.throwIfAborted();
      const giveUp = (): void => this.waiting.get(id)?.(appBusy(patience));
      const timer = setTimeout(giveUp, patience);
      cancelled?.addEventListener('abort', giveUp);
      this.waiting.set(id, (reply) => {
        clearTimeout(timer);
        this.waiting.delete(id);
        if ('result' in reply) resolve(reply.result);
        else reject(reply instanceof RinchError ? reply : new RinchError('command-failed', reply.error));
      });
      send(this.socket, { id, command, args });
    });
  }

  close(): void {
    this.socket.destroy();
  }

  private async receive(): Promise<void> {
    try {
      for await (const reply of messagesFrom<DebugReply>(this.socket, LONGEST_REPLY)) this.waiting.get(reply.id)?.(reply);
    } catch {
      // A broken connection is a closed one.
    }
    this.close();
    for (const answer of this.waiting.values()) answer(appGone());
  }
}

const appGone = (): RinchError => new RinchError('app-gone', 'the app has closed');

function appBusy(patience: number): RinchError {
  const advice = 'it is busy or stopped, and may yet do what was asked. Try wait_frame, or close_app';
  return new RinchError('app-busy', `the app gave no answer in ${patience / 1000} s: ${advice}`);
}
