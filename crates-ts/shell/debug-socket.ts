import { timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { type Socket, createServer } from 'node:net';
import { messageOf } from '../diagnostics/index.ts';
import { type PageSession, loadCommands } from '../inspect/index.ts';
import type { Page } from '../page/index.ts';
import { LoopDriver } from './debug-driver.ts';
import { type DebugReply, type DebugRequest, LONGEST_REQUEST, PROTOCOL_VERSION, messagesFrom, send } from './debug-protocol.ts';
import { DebugRegistry } from './debug-registry.ts';
import type { RunningApp } from './running-app.ts';

/** How long a connection may stay without showing the token. */
const TIME_TO_ATTACH = 10_000;

interface Debuggee {
  readonly app: RunningApp;
  readonly token: string;
  /** That of the page which the app shows now: `rinch open` shows another after each save. */
  session(): PageSession;
}

/** Lets the user's own tools drive the app until it closes. The socket keeps the process alive. */
export async function listenForDebugger(app: RunningApp): Promise<void> {
  const registry = new DebugRegistry();
  const entry = registry.newEntry(app.page.inspector.read(() => app.page.document.title));
  const address = registry.addressOf(entry.id);
  // Listing clears what other apps have left behind.
  const [{ PageSession }] = await Promise.all([loadCommands(), registry.list()]);
  const sessions = new WeakMap<Page, PageSession>();
  const session = (): PageSession => {
    if (!sessions.has(app.page)) sessions.set(app.page, new PageSession(new LoopDriver(app)));
    return sessions.get(app.page) as PageSession;
  };

  const sockets = new Set<Socket>();
  const server = createServer((socket) => {
    sockets.add(socket);
    void new Connection(socket, { app, token: entry.token, session }).serve().finally(() => sockets.delete(socket));
  });
  await once(server.listen(address), 'listening');
  const withdraw = (): void => registry.remove(entry.id);
  process.on('exit', withdraw);
  void app.closed.then(() => {
    process.off('exit', withdraw);
    withdraw();
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  registry.add(entry);
}

function isToken(given: unknown, token: string): boolean {
  const [a, b] = [Buffer.from(String(given)), Buffer.from(token)];
  return a.length === b.length && timingSafeEqual(a, b);
}

class Connection {
  /** Null until the client has shown the token. */
  private attached: PageSession | null = null;

  constructor(private readonly socket: Socket, private readonly debuggee: Debuggee) {}

  async serve(): Promise<void> {
    const { socket, debuggee: { app, token } } = this;
    const deadline = setTimeout(() => this.attached ?? socket.destroy(), TIME_TO_ATTACH);
    try {
      for await (const request of messagesFrom<DebugRequest>(socket, LONGEST_REQUEST)) {
        if (!this.attached && !(request.command === 'attach' && isToken(request.args.token, token))) break;
        if (request.command === 'close') app.close();
        else send(socket, await this.answer(request));
      }
    } catch {
      // A client that breaks the protocol loses its connection, and the app goes on.
    }
    clearTimeout(deadline);
    socket.destroy();
    // It fails only if the page has closed.
    await this.attached?.detach().catch(() => {});
  }

  private async answer({ id, command, args }: DebugRequest): Promise<DebugReply> {
    if (command === 'attach' && args.version !== PROTOCOL_VERSION) {
      return { id, error: "the app runs another version of rinch-ts: start the server from the app's own node_modules" };
    }
    try {
      const session = this.debuggee.session();
      if (session !== this.attached) await (this.attached = session).attach();
      if (command !== 'attach') return { id, result: await session.run(command, args) };
      const { width, height, scale } = this.debuggee.app.page.inspector.environment;
      return { id, result: { width, height, scale } };
    } catch (error) {
      return { id, error: messageOf(error) };
    }
  }
}
