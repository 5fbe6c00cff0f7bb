const LONGEST_DATA_URL = 48;

/** A URL as diagnostics show it: short if it holds data, and without a user's name or password. */
export function describeAddress(address: string): string {
  if (address.startsWith('data:')) return address.length > LONGEST_DATA_URL ? `${address.slice(0, LONGEST_DATA_URL)}…` : address;
  if (!URL.canParse(address)) return address;
  const url = new URL(address);
  url.username = url.password = '';
  return url.href;
}
