/** What `document.cookie` reads and writes. They last as long as the page and are sent nowhere, so only expiry is heeded. */
export class CookieJar {
  private readonly cookies = new Map<string, { readonly text: string; readonly expiresAt: number }>();

  read(): string {
    return [...this.cookies.values()].filter(({ expiresAt }) => expiresAt > Date.now()).map(({ text }) => text).join('; ');
  }

  write(line: string): void {
    const [[name, value], ...rest] = line.split(';').map(splitPair);
    const attributes = new Map(rest.map(([key, text]) => [key.toLowerCase(), text]));
    const maxAge = Number.parseInt(attributes.get('max-age') ?? '', 10);
    const expiresAt = Number.isNaN(maxAge) ? Date.parse(attributes.get('expires') ?? '') : Date.now() + maxAge * 1000;
    this.cookies.set(name, { text: name === '' ? value : `${name}=${value}`, expiresAt: Number.isNaN(expiresAt) ? Infinity : expiresAt });
  }
}

function splitPair(text: string): [name: string, value: string] {
  const at = text.indexOf('=');
  return [text.slice(0, Math.max(0, at)).trim(), text.slice(at + 1).trim()];
}
