import { lookup } from 'node:dns/promises';
import { isIP, type LookupFunction } from 'node:net';
import { arrayBuffer } from 'node:stream/consumers';
import { Agent, buildConnector, fetch, type Response } from 'undici';
import { RinchError } from '../../diagnostics/index.ts';
import type { Fetch } from '../../page/index.ts';
import type { AddressPolicy } from './address-policy.ts';

export type Resolver = (host: string) => Promise<readonly string[]>;

const CONNECTIONS_PER_ORIGIN = 16;
const HEADERS = { 'user-agent': 'rinch-ts' };

const systemResolver: Resolver = async (host) => (await lookup(host, { all: true })).map(({ address }) => address);

/** Every connection passes here, those of redirects too, and goes to the very addresses that were checked. */
function guardedConnector(policy: AddressPolicy, resolve: Resolver, timeout: number): buildConnector.connector {
  const addressesFor = async ({ hostname, port, protocol }: buildConnector.Options): Promise<readonly string[]> => {
    const portNumber = Number(port) || (protocol === 'https:' ? 443 : 80);
    policy.checkHost(hostname, portNumber);
    return policy.filter(hostname, portNumber, isIP(hostname) ? [hostname] : await resolve(hostname));
  };
  return (options, done) => {
    addressesFor(options)
      .then((addresses) => buildConnector({ lookup: answerWith(addresses), timeout })(options, done))
      .catch((error: Error) => done(error, null));
  };
}

function answerWith(addresses: readonly string[]): LookupFunction {
  const answers = addresses.map((address) => ({ address, family: isIP(address) }));
  return (_host, { all }, done) => process.nextTick(() => (all ? done(null, answers) : done(null, answers[0].address, answers[0].family)));
}

export function createClient(policy: AddressPolicy, timeout: number, maxBytes: number, resolve = systemResolver): Fetch {
  const dispatcher = new Agent({ connect: guardedConnector(policy, resolve, timeout), connections: CONNECTIONS_PER_ORIGIN });
  return async (address) => {
    const signal = AbortSignal.timeout(timeout);
    const fail = (error: unknown): never => {
      if (signal.aborted) throw new RinchError('timeout', `it did not arrive within ${timeout / 1000} s`, { cause: error });
      throw error instanceof TypeError && error.cause instanceof RinchError ? error.cause : error;
    };
    const response = await fetch(address, { dispatcher, signal, headers: HEADERS }).catch(fail);
    const { ok, status, url, headers } = response;
    // Nobody reads the body of a failure, and it would hold its connection.
    if (!ok) await response.body?.cancel().catch(() => {});
    const body = limitedBody(response, maxBytes, fail);
    return { ok, status, url, headers, body, arrayBuffer: () => arrayBuffer(body) };
  };
}

/** Counts the bytes after decompression. */
async function* limitedBody({ body }: Response, maxBytes: number, fail: (error: unknown) => never): AsyncGenerator<Uint8Array> {
  let size = 0;
  try {
    for await (const chunk of body ?? []) {
      size += chunk.length;
      if (size > maxBytes) throw new RinchError('too-large', `it is larger than the limit of ${maxBytes} bytes`);
      yield chunk;
    }
  } catch (error) {
    fail(error);
  }
}
