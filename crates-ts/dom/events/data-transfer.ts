const FORMAT_ALIASES = new Map([['text', 'text/plain'], ['url', 'text/uri-list']]);

function typeOf(format: string): string {
  const type = String(format).toLowerCase();
  return FORMAT_ALIASES.get(type) ?? type;
}

/** Strings by media type; it holds no files. https://html.spec.whatwg.org/#the-datatransfer-interface */
export class DataTransfer {
  dropEffect = 'none';
  effectAllowed = 'none';
  readonly files: readonly never[] = [];
  private readonly strings = new Map<string, string>();

  get types(): readonly string[] {
    return [...this.strings.keys()];
  }

  getData(format: string): string {
    return this.strings.get(typeOf(format)) ?? '';
  }

  setData(format: string, data: string): void {
    this.clearData(format);
    this.strings.set(typeOf(format), String(data));
  }

  clearData(format?: string): void {
    if (format === undefined) this.strings.clear();
    else this.strings.delete(typeOf(format));
  }
}
