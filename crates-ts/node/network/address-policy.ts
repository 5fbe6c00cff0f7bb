import ipaddr from 'ipaddr.js';
import { RinchError, refuseOption } from '../../diagnostics/index.ts';

/** All else in IPv6 is special or unassigned, and some of it wraps an IPv4 address. */
const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');

export function isPublicAddress(address: string): boolean {
  const parsed = ipaddr.process(address);
  return parsed.range() === 'unicast' && (parsed instanceof ipaddr.IPv4 || parsed.match(GLOBAL_IPV6));
}

/** One spelling for each name or address. */
function canonicalHost(host: string): string {
  const bare = host.replace(/^\[|\]$|\.$/g, '');
  return ipaddr.isValid(bare) ? ipaddr.process(bare).toString() : bare;
}

/** As `host` or `host:port`. */
function parseNamedHost(text: string): string {
  // The URL parser drops a default port, so the port is taken apart from it.
  const [, host = '', port] = /^(\[[^\]]+\]|[^:/?#@*\s]+)(?::(\d+))?$/.exec(ipaddr.IPv6.isValid(text) ? `[${text}]` : text) ?? [];
  if (!URL.canParse(`http://${host}:${port ?? 80}`)) {
    refuseOption(`"${text}" is not a host: write it as example.com, localhost:3000 or [::1]:3000`);
  }
  const name = canonicalHost(new URL(`http://${host}`).hostname);
  return port === undefined ? name : `${name} ${Number(port)}`;
}

/** Which hosts and addresses may be connected to. */
export class AddressPolicy {
  private readonly named: ReadonlySet<string>;

  constructor(namedHosts: readonly string[], private readonly allowsPublic: boolean) {
    this.named = new Set(namedHosts.map(parseNamedHost));
  }

  /** Asked before any look-up, which would itself tell a name server the name. */
  checkHost(host: string, port: number): void {
    if (!this.allowsPublic && !this.isNamed(host, port)) throw new RinchError('host-not-allowed', `${host} is not among the allowed hosts`);
  }

  /** Those of a host's addresses that are allowed; it throws if there is none. */
  filter(host: string, port: number, addresses: readonly string[]): readonly string[] {
    const allowed = addresses.filter((each) => this.isNamed(host, port) || this.isNamed(each, port) || isPublicAddress(each));
    if (allowed.length > 0) return allowed;
    const subject = addresses[0] === host ? `${host} is` : `${host} leads to ${addresses[0]},`;
    throw new RinchError('private-address', `${subject} a private, loopback or reserved address`);
  }

  private isNamed(host: string, port: number): boolean {
    const name = canonicalHost(host);
    return this.named.has(name) || this.named.has(`${name} ${port}`);
  }
}
