/** https://html.spec.whatwg.org/#import-maps, without `scopes`. */
export class ImportMap {
  private readonly addresses = new Map<string, string>();

  add(json: string, baseUrl: string): void {
    const { imports = {} } = JSON.parse(json) as { imports?: Record<string, string> };
    for (const [key, address] of Object.entries(imports)) {
      const specifier = asUrl(key, baseUrl) ?? key;
      if (!this.addresses.has(specifier)) this.addresses.set(specifier, new URL(address, baseUrl).href);
    }
  }

  resolve(written: string, baseUrl: string): string {
    const url = asUrl(written, baseUrl);
    const specifier = url ?? written;
    const fits = (key: string): boolean => key === specifier || (key.endsWith('/') && specifier.startsWith(key));
    const [key] = [...this.addresses.keys()].filter(fits).sort((first, second) => second.length - first.length);
    if (key !== undefined) return this.addresses.get(key) + specifier.slice(key.length);
    if (url === null) throw new TypeError(`cannot import "${written}": start a path with "./" or "/", or name it in an import map`);
    return url;
  }
}

function asUrl(specifier: string, baseUrl: string): string | null {
  if (/^\.{0,2}\//.test(specifier)) return URL.canParse(specifier, baseUrl) ? new URL(specifier, baseUrl).href : null;
  return URL.canParse(specifier) ? new URL(specifier).href : null;
}
