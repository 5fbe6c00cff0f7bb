import { refuseOption } from '../../diagnostics/index.ts';
import type { Fetch } from '../../page/index.ts';
import { AddressPolicy } from './address-policy.ts';

export interface NetworkLimits {
  /** Hosts that may be reached whatever their address, as `localhost` or `localhost:3000`. */
  readonly allowHosts?: readonly string[];
  /** False allows `allowHosts` alone. */
  readonly allowPublic?: boolean;
  /** For each resource, redirects and body included, in milliseconds: 10,000 by default. */
  readonly timeout?: number;
  /** For each resource, after decompression: 25 MB by default. */
  readonly maxBytes?: number;
  /** Gives the addresses of a host name, in place of the system's resolver. */
  readonly resolve?: (host: string) => Promise<readonly string[]>;
}

export const DEFAULT_TIMEOUT = 10_000;
export const DEFAULT_MAX_BYTES = 25_000_000;
/** A longer timer would fire at once. */
const LONGEST_TIMEOUT = 2 ** 31 - 1;

/** A `fetch` for `openPage` that limits time and size, and reaches no private or loopback address unless its host is named. */
export function guardedFetch(limits: NetworkLimits = {}): Fetch {
  const { allowHosts = [], allowPublic = true, timeout = DEFAULT_TIMEOUT, maxBytes = DEFAULT_MAX_BYTES, resolve } = limits;
  if (!(timeout > 0 && maxBytes > 0)) refuseOption('"timeout" and "maxBytes" must be numbers above 0');
  const policy = new AddressPolicy(allowHosts, allowPublic);
  let client: Promise<Fetch> | undefined;
  return async (url) => {
    // The HTTP client is slow to load, and most pages never need it.
    client ??= import('./guarded-client.ts')
      .then(({ createClient }) => createClient(policy, Math.min(Math.ceil(timeout), LONGEST_TIMEOUT), maxBytes, resolve));
    return (await client)(url);
  };
}
