import { timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { type Socket, createServer } from 'node:net';
import { type PageSession, loadCommands } from '../inspect/index.ts';
import { type DebuggedApp, LoopDriver } from './debug-driver.ts';
import { type DebugRequest, LONGEST_REQUEST, PROTOCOL_VERSION, messagesFrom, send } from './debug-protocol.ts';
import { DebugRegistry } from './debug-registry.ts';

/** How long a connection may stay without showing the token. */
const TIME_TO_ATTACH = 10_000;

/** Lets the user's own tools drive the app until its page closes. The socket keeps the process alive. */
export async function listenForDebugger(app: DebuggedApp): Promise<void> {
  const registry = new DebugRegistry();
  const entry = registry.newEntry(app.title);
  const address = registry.addressOf(entry.id);
  const closing = new AbortController();
  app.page.onClose(() => closing.abort());
  const { signal } = closing;
  const [{ PageSession }] = await Promise.all([loadCommands(), registry.list()]);
  if (signal.aborted) return;

  const session = new PageSession(new LoopDriver(app));
  const sockets = new Set<Socket>();
  const server = createServer((socket) => {
    sockets.add(socket);
    void serve(socket, entry.token, session, app).finally(() => sockets.delete(socket));
  });
  const withdraw = (): void => registry.remove(entry.id);
  process.on('exit', withdraw);
  signal.addEventListener('abort', () => {
    process.off('exit', withdraw);
    withdraw();
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  await once(server.listen(address), 'listening');
  if (!signal.aborted) registry.add(entry);
}

function isToken(given: unknown, token: string): boolean {
  const [a, b] = [Buffer.from(String(given)), Buffer.from(token)];
  return a.length === b.length && timingSafeEqual(a, b);
}

async function serve(socket: Socket, token: string, session: PageSession, app: DebuggedApp): Promise<void> {
  const deadline = setTimeout(() => socket.destroy(), TIME_TO_ATTACH);
  let isAttached = false;
  try {
    for await (const { id, command, args } of messagesFrom<DebugRequest>(socket, LONGEST_REQUEST)) {
      if (isAttached) {
        if (command === 'close') return void app.close();
        send(socket, await session.run(command, args).then((result) => ({ id, result }), (error: Error) => ({ id, error: error.message })));
        continue;
      }
      if (command !== 'attach' || !isToken(args.token, token)) return;
      if (args.version !== PROTOCOL_VERSION) {
        send(socket, { id, error: "the app runs another version of rinch-ts: start the server from the app's own node_modules" });
        continue;
      }
      clearTimeout(deadline);
      isAttached = true;
      await session.attach();
      const { width, height, scale } = app.page.inspector.environment;
      send(socket, { id, result: { width, height, scale } });
    }
  } catch {
    // A client that breaks the protocol loses its connection, and the app goes on.
  } finally {
    clearTimeout(deadline);
    socket.destroy();
    // It fails only if the page has closed.
    if (isAttached) await session.detach().catch(() => {});
  }
}
